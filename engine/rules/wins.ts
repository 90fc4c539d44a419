import { LIMITS } from "../config/vocabulary.ts";

/** Marks a ways win, in place of a payline. */
export const NO_LINE = -1;

/** One spin's wins, in the order of their events. Parallel arrays, reused, so that paying allocates nothing. */
export class Wins {
  count = 0;
  private sum = 0;
  readonly symbols = new Uint8Array(LIMITS.paylines);
  readonly runs = new Uint8Array(LIMITS.paylines);
  readonly lines = new Int8Array(LIMITS.paylines);
  readonly ways = new Float64Array(LIMITS.paylines);
  /** In line bets. */
  readonly pays = new Float64Array(LIMITS.paylines);

  clear(): void {
    this.count = 0;
    this.sum = 0;
  }

  /** A win of 0 is no win. */
  add(symbol: number, run: number, line: number, ways: number, pay: number): void {
    if (pay === 0) return;
    const at = this.count++;
    this.symbols[at] = symbol;
    this.runs[at] = run;
    this.lines[at] = line;
    this.ways[at] = ways;
    this.pays[at] = pay;
    this.sum += pay;
  }

  /** In line bets. */
  total(): number {
    return this.sum;
  }
}
