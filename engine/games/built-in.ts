// How the tools reach the built-in games. Of this folder they import only this and `built-in-views.ts`.
import type { Ruleset } from "../define/raw.ts";
import { reelsRules } from "./reels/game.ts";
import { tarotRules } from "./tarot/game.ts";

export type { ReelGame } from "./reels/game.ts";
export type { ForceConfig as DefaultGamesOtherForce } from "./tarot/base/forcing.ts";
export type { Tarot as DefaultGame } from "./tarot/game.ts";

/** The game of every version 1 log, and the one that is played where no other is named. */
export const DEFAULT_GAME: Ruleset = tarotRules;

export const BUILT_IN_GAMES: readonly Ruleset[] = [tarotRules, reelsRules];

export function builtInGame(id: string | undefined): Ruleset | undefined {
  return BUILT_IN_GAMES.find((game) => game.id === id);
}
