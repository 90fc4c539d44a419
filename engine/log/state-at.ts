import { DEFAULT_GAME } from "../games/built-in.ts";
import { requireLog } from "../input/require-log.ts";
import { seek, type History } from "../state/seek.ts";
import type { State } from "../state/state.ts";
import { vocabularyOf, type OfGame } from "./games.ts";

/** The general state after event `position`, or the log's start for 0. Without a position, the state at its end. */
export function generalStateAt(log: History & { readonly header: Partial<OfGame> }, position?: number): State {
  requireLog(log);
  const { manifest, config = DEFAULT_GAME.config } = log.header;
  return seek(log, vocabularyOf({ manifest, config }), position);
}

/** A state as the library and `show --json` give it. That of a version 1 log keeps its released shape. */
export function shownStateOf({ manifest }: Pick<OfGame, "manifest">, state: State): object {
  return manifest ? state : DEFAULT_GAME.shownState!(state);
}
