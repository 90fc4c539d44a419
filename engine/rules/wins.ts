import { LIMITS } from "../config/vocabulary.ts";

/** Marks a ways win, in place of a payline. */
export const NO_LINE = -1;

export interface Win {
  symbol: number;
  run: number;
  line: number;
  ways: number;
  /** In line bets. */
  pay: number;
}

/** One spin's wins, in the order of their events. Each is written over in the next spin, so paying allocates nothing. */
export class Wins {
  count = 0;
  /** In line bets. */
  total = 0;
  private readonly slots = Array.from({ length: LIMITS.paylines }, (): Win => ({
    symbol: 0,
    run: 0,
    line: 0,
    ways: 0,
    pay: 0,
  }));

  at(index: number): Readonly<Win> {
    return this.slots[index]!;
  }

  clear(): void {
    this.count = 0;
    this.total = 0;
  }

  /** A win of 0 is no win. */
  add(symbol: number, run: number, line: number, ways: number, pay: number): void {
    if (pay === 0) return;
    const win = this.slots[this.count++]!;
    win.symbol = symbol;
    win.run = run;
    win.line = line;
    win.ways = ways;
    win.pay = pay;
    this.total += pay;
  }
}
