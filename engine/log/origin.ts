import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { AnyLog } from "./log.ts";

/**
 * A game's events remember it, so that a matcher which is given any few of them can show their grid and write their
 * replay. The mark is not enumerable: no copy, comparison or file sees it. A WeakMap would crawl past 2 million events.
 */
const ORIGIN = Symbol("origin");

interface Origin {
  readonly game: Ruleset;
  readonly vocabulary: Vocabulary;
  readonly log: AnyLog;
}

export function markOrigin(turn: Turn, origin: Origin): Turn {
  const mark = { value: origin };
  for (const event of turn) Object.defineProperty(event, ORIGIN, mark);
  return turn;
}

/** The game that played this very event, if one did. */
export function originOf(event: AnyEvent): Origin | undefined {
  return (event as { readonly [ORIGIN]?: Origin })[ORIGIN];
}
