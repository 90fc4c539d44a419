// Where each credit of some rounds came from, as the workers give it to the PAR sheet.
import type { SampledRound } from "./sample.ts";

/** A part of a game: 0 for its base game, and from 1 its features, in order. */
export type PartNumber = number;

/** What is counted. A `count` of 0 is none. */
export type Item =
  | { readonly kind: "pay"; readonly part: PartNumber; readonly symbol: number; readonly count: number }
  | { readonly kind: "prize"; readonly part: PartNumber; readonly event: string }
  | { readonly kind: "trigger"; readonly part: PartNumber; readonly count: number }
  | { readonly kind: "part" | "triggers"; readonly part: PartNumber }
  | { readonly kind: "bin"; readonly bin: number }
  /** `unknown` is what a round wins beside its exact parts. */
  | { readonly kind: "won" | "wand" | "cap" | "unknown" };

/** Of an amount that each round has, and of its square. */
export interface Sums {
  readonly sum: number;
  readonly squares: number;
}

export interface Entry {
  readonly item: Item;
  /** In how many rounds. */
  readonly seen: number;
  readonly times: Sums;
  readonly credits: Sums;
  /** The sum of a pay's or a prize's credits before any multiplier. */
  readonly listed: number;
}

/** Each round is weighted: by 1 in a sample, and by its chance where every outcome is played. */
export interface Audit {
  readonly rounds: number;
  readonly weight: number;
  /** By `keyOf`. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** The sums of the round's win to the powers 1 to 4. */
  readonly powers: readonly number[];
  /** The first round with the largest win, and the number and weight of all that won as much. */
  readonly largest: SampledRound & { readonly seen: number; readonly weight: number };
}

export function keyOf(item: Item): string {
  return JSON.stringify(item, ["kind", "part", "symbol", "event", "count", "bin"]);
}

/** `later` is of the rounds that follow those of `earlier`. The sums are not whole, so the order matters. */
export function addAudits(earlier: Audit, later: Audit): Audit {
  const entries = new Map(earlier.entries);
  for (const [key, entry] of later.entries) {
    const had = entries.get(key);
    entries.set(key, had ? addEntries(had, entry) : entry);
  }
  const [first, second] = [earlier.largest, later.largest];
  const both = { ...first, seen: first.seen + second.seen, weight: first.weight + second.weight };
  return {
    rounds: earlier.rounds + later.rounds,
    weight: earlier.weight + later.weight,
    entries,
    powers: earlier.powers.map((sum, at) => sum + later.powers[at]!),
    largest: first.win === second.win ? both : first.win > second.win ? first : second,
  };
}

function addEntries(had: Entry, { item, seen, times, credits, listed }: Entry): Entry {
  const add = (a: Sums, b: Sums): Sums => ({ sum: a.sum + b.sum, squares: a.squares + b.squares });
  return {
    item,
    seen: had.seen + seen,
    times: add(had.times, times),
    credits: add(had.credits, credits),
    listed: had.listed + listed,
  };
}
