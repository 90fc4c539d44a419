// The public library. Whatever is exported here keeps working in every later release.
export type { Position } from "./declare/position.ts";
export type { AnyGame } from "./define/definition.ts";
export { createGame, type Game, type GameOptions, type RoundOptions } from "./game/game.ts";
export { cutLog, diffLogs, extendConfig, matchPattern, readLog, stateAt, verifyLog, writeLog } from "./game/library.ts";
export type { Log, LogDiff, LogHeader, Verdict } from "./game/types.ts";
export type { Force } from "./games/tarot/base/forcing.ts";
export { presets } from "./games/tarot/config/presets.ts";
export type * from "./games/tarot/named-events.ts";
export { spinResultOf, type SpinResult } from "./games/tarot/spin-result.ts";
export type { Cell, GameState, WinLine } from "./games/tarot/state.ts";
export type { ArcanaEvent, Config, ConfigPart, EventOf, EventType } from "./games/tarot/types.ts";
export { InputError } from "./input/errors.ts";
export {
  checkLogs,
  conformPort,
  coverageOf,
  findFailure,
  rerunLog,
  shrinkLog,
  type Invariant,
} from "./regression/library.ts";
export { RNG } from "./rules/rng.ts";
