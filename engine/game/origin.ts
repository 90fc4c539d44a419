import type { Turn } from "../events/turns.ts";
import type { ArcanaEvent } from "../events/types.ts";
import type { Log } from "../log/log.ts";

/**
 * A game's events remember it, so that a matcher which is given any few of them can show their grid and write their
 * replay. The mark is not enumerable: no copy, comparison or file sees it. A WeakMap would crawl past 2 million events.
 */
const ORIGIN = Symbol("origin");

interface Origin {
  readonly log: Log;
}

export function markOrigin(turn: Turn, origin: Origin): Turn {
  const mark = { value: origin };
  for (const event of turn) Object.defineProperty(event, ORIGIN, mark);
  return turn;
}

/** The log of the game that played this very event, if one did. */
export function originOf(event: ArcanaEvent): Log | undefined {
  return (event as { readonly [ORIGIN]?: Origin })[ORIGIN]?.log;
}
