// The entry `arcana-engine/timeline`. Whatever is exported here keeps working in every later release.
export { createPlayer, schedule } from "./library.ts";
export type { Clip, Cues, Player, PlayerOptions, Playing, Tick } from "./types.ts";
