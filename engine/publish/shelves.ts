import type { Stratum } from "../rules/exact.ts";
import { total } from "../rules/total.ts";

/** Rounds that are alike: of one stratum, with the same features, and with wins within a factor of two. */
interface Shelf {
  readonly stratum: Stratum | undefined;
  readonly features: readonly string[];
  /** How many such rounds were met. */
  seen: number;
  /** The first of them, and their payouts in hundredths of a bet. */
  readonly rounds: number[];
  readonly payouts: number[];
}

/** A shelf, and the share of all rounds that are like its own. */
export interface Share {
  readonly shelf: Shelf;
  readonly chance: number;
}

/** The rounds of a stratum, or plain rounds, sorted onto shelves as they are met. */
export class Stock {
  readonly stratum: Stratum | undefined;
  /** The number of its first round. */
  readonly from: number;
  seen = 0;
  private readonly shelves = new Map<string, Shelf>();
  private readonly mostKept: number;
  private readonly bandWidth: number;

  /** `books` is how many will be picked, of all stocks together. */
  constructor(stratum: Stratum | undefined, from: number, books: number) {
    this.stratum = stratum;
    this.from = from;
    this.mostKept = books;
    // Each shelf needs a book, so a few books get a few wide shelves.
    this.bandWidth = books >= 1_000 ? 1 : books >= 200 ? 3 : Infinity;
  }

  get shares(): Share[] {
    const { stratum, seen } = this;
    return [...this.shelves.values()].map((shelf) => ({ shelf, chance: ((stratum?.chance ?? 1) * shelf.seen) / seen }));
  }

  /** Takes its next round. */
  add(features: readonly string[], payout: number): void {
    const key = `${payout === 0 ? "none" : Math.floor(Math.log2(payout) / this.bandWidth)} ${features.join()}`;
    let shelf = this.shelves.get(key);
    if (!shelf) this.shelves.set(key, (shelf = { stratum: this.stratum, features, seen: 0, rounds: [], payouts: [] }));
    if (shelf.seen++ < this.mostKept) {
      shelf.rounds.push(this.from + this.seen);
      shelf.payouts.push(payout);
    }
    this.seen++;
  }
}

/**
 * How many books each shelf gives: one at least, and otherwise by the root of its chance, so that what is rare gets far
 * more than its share. There must be no more shelves than books, and no fewer rounds.
 */
export function allot(shares: readonly Share[], books: number): number[] {
  const countsAt = (scale: number): number[] =>
    shares.map(({ shelf, chance }) =>
      Math.min(shelf.rounds.length, Math.max(1, Math.floor(scale * Math.sqrt(chance)))),
    );
  const counts = countsAt(2 ** largestWhere(0, 64, (power) => total(countsAt(2 ** power), Number) <= books));
  for (let at = 0, left = books - total(counts, Number); left > 0; at = (at + 1) % counts.length) {
    if (counts[at]! === shares[at]!.shelf.rounds.length) continue;
    counts[at]!++;
    left--;
  }
  return counts;
}

/** By halving, for a test that holds up to some point. */
export function largestWhere(low: number, high: number, holds: (value: number) => boolean): number {
  for (let step = 0; step < 50; step++) {
    const middle = (low + high) / 2;
    if (holds(middle)) low = middle;
    else high = middle;
  }
  return low;
}
