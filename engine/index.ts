// The public library. Whatever is exported here keeps working in every later release.
export { extendConfig, type ConfigPart } from "./config/layers.ts";
export { presets } from "./config/presets.ts";
export type { Config } from "./config/schema.ts";
export type { Force } from "./events/force.ts";
export type * from "./events/types.ts";
export { createGame, type Game, type GameOptions, type RoundOptions } from "./game/game.ts";
export { InputError } from "./input/errors.ts";
export { cutLog } from "./log/cut.ts";
export type { LogHeader } from "./log/header.ts";
export type { Log } from "./log/log.ts";
export { readLog } from "./log/read.ts";
export { verifyLog, type Verdict } from "./log/verify.ts";
export { writeLog } from "./log/write.ts";
export { matchPattern } from "./pattern/search.ts";
export { RNG } from "./rules/rng.ts";
export { stateAt } from "./state/seek.ts";
export { spinResultOf, type SpinResult } from "./state/spin-result.ts";
export type { Cell, GameState, WinLine } from "./state/state.ts";
