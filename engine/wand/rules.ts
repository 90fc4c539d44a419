import type { Card, Threshold } from "./deck.ts";
import type { Joker } from "./jokers.ts";

/** A named set of tags, discovered by the first cast that holds them all. */
export interface TagPattern {
  readonly name: string;
  readonly tags: readonly string[];
}

/** Everything that a wand can hold or find. */
export interface WandRules<AnyJoker = Joker> {
  readonly cards: readonly Card[];
  readonly jokers: readonly AnyJoker[];
  readonly thresholds: readonly Threshold[];
  readonly patterns: readonly TagPattern[];
}

export const WAND_LIMITS = {
  /** Entries in each of the rules' lists, and cards in a deck. */
  entries: 1000,
  jokersHeld: 100,
  thresholds: 20,
  /** Tags on one card, action, pattern or condition. */
  tags: 32,
  conditions: 16,
  /** A joker's or a threshold's amount. */
  amount: 1_000_000,
  /** As many as a saved journal or a log's header can hold, within the readers' limit on entries. */
  discoveries: 50_000,
} as const;
