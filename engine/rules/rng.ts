import { LIMITS } from "../declare/limits.ts";
import { InputError } from "../input/errors.ts";
import { checkWhole } from "./faults.ts";
import { isBiased, Stream } from "./stream.ts";

/** The game's generator, for use outside it. It yields the stream of one spin. */
export class RNG {
  readonly #stream = new Stream();

  constructor(seed: number, round = 1, spin = 0) {
    checkWhole("seed", seed, 0, LIMITS.seed);
    checkWhole("round", round, 1, Number.MAX_SAFE_INTEGER);
    checkWhole("spin", spin, 0, LIMITS.seed);
    this.#stream.seed(seed, round, spin);
  }

  /** From 0 to 2³²−1. */
  nextUint32(): number {
    return this.#stream.next() >>> 0;
  }

  /** From 0 up to, but not including, 1. */
  nextFloat(): number {
    return this.nextUint32() / 2 ** 32;
  }

  /** From `min` to `max`, both included. They are less than 2³² apart. */
  nextInt(min: number, max: number): number {
    checkWhole("min", min, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    checkWhole("max", max, min, min + LIMITS.seed);
    const n = max - min + 1;
    let bits = this.nextUint32();
    while (isBiased(bits, n)) bits = this.nextUint32();
    return min + Number((BigInt(bits) * BigInt(n)) >> 32n);
  }

  /** One of `items`: uniformly, or by whole-number `weights`. */
  choice<T>(items: readonly T[], weights: readonly number[] = items.map(() => 1)): T {
    if (weights.length !== items.length) throw new InputError(`weights: must have one entry for each of the items.`);
    weights.forEach((weight, at) => checkWhole(`weights[${at}]`, weight, 0, LIMITS.seed));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    checkWhole("the items' total weight", total, 1, 2 ** 32);
    let left = this.nextInt(0, total - 1);
    return items[weights.findIndex((weight) => (left -= weight) < 0)]!;
  }

  /** A shuffled copy, by Fisher–Yates from the end. */
  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.nextInt(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other]!, shuffled[last]!];
    }
    return shuffled;
  }
}
