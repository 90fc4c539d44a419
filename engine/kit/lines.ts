import type { Payer } from "./payer.ts";
import { NO_SYMBOL, SYMBOL_SLOTS } from "./paytable.ts";
import { LineWon } from "./wins.ts";

/** Most lines are ruled out by so many of their cells, with no branch. */
const HEAD = 3;

/** Each payline pays once: the better of its leading wilds alone, and the run of its first other symbol. */
export class LinePays {
  private readonly payer: Payer;
  private readonly paylines: readonly (readonly number[])[];
  /** The cells of every line, one line after another, and where each line ends among them. */
  private paths = new Uint8Array(0);
  private readonly ends: Int32Array;
  private readonly heads: Uint8Array;
  /** By symbol, one bit, and for the wild all: cells that make a run have a bit in common. Symbols may share theirs. */
  private readonly bits = new Int32Array(SYMBOL_SLOTS);
  /** The bits of the symbols that pay for so short a run. */
  private readonly paysForOne: number;
  private readonly paysForTwo: number;
  /** The grid that they were traced on. A feature may resize it. */
  private cols = 0;
  private rows = 0;

  constructor(payer: Payer) {
    const { paylines } = payer.spin.config;
    if (!paylines) throw new RangeError("payLines needs a config with paylines.");
    this.payer = payer;
    this.paylines = paylines;
    this.ends = new Int32Array(paylines.length);
    this.heads = new Uint8Array(HEAD * paylines.length);
    const { table } = payer;
    for (const symbol of table.ordinary) this.bits[symbol] = 1 << symbol;
    if (table.wild !== NO_SYMBOL) this.bits[table.wild] = ~0;
    const bitsPaying = (run: number): number =>
      payer.spin.ids.reduce((set, _, symbol) => (table.payOf(symbol, run) > 0 ? set | this.bits[symbol]! : set), 0);
    this.paysForOne = bitsPaying(1);
    this.paysForTwo = bitsPaying(2);
  }

  pay(): number {
    const { grid } = this.payer;
    if (grid.cols !== this.cols || grid.rows !== this.rows) this.trace();
    const { heads, bits, paysForOne, paysForTwo } = this;
    const { symbols } = grid;
    let won = 0;
    for (let line = 0, at = 0; at < heads.length; line++, at += HEAD) {
      const first = bits[symbols[heads[at]!]!]!;
      const second = bits[symbols[heads[at + 1]!]!]!;
      const third = bits[symbols[heads[at + 2]!]!]!;
      if ((first & (paysForOne | (second & (paysForTwo | third)))) !== 0) won += this.walk(line);
    }
    return won;
  }

  private walk(line: number): number {
    const { paths, ends, payer } = this;
    const { symbols } = payer.grid;
    const { wild } = payer.table;
    const start = line === 0 ? 0 : ends[line - 1]!;
    const end = ends[line]!;
    if (start === end) return 0;
    let at = start;
    while (at < end && symbols[paths[at]!] === wild) at++;
    const wilds = at - start;
    const symbol = at < end ? symbols[paths[at++]!]! : wild;
    while (at < end && (symbols[paths[at]!] === symbol || symbols[paths[at]!] === wild)) at++;
    return this.payLine(line, start, wilds, symbol, at - start);
  }

  private payLine(line: number, start: number, wilds: number, symbol: number, run: number): number {
    const { payer, paths } = this;
    const { table, grid, cells, spin } = payer;
    let boost = 1;
    for (let col = 0; col < run; col++) {
      cells[col] = paths[start + col]!;
      if (grid.symbols[cells[col]!] === table.wild) boost = table.wildMultiplier;
    }
    const alone = wilds > 0 ? table.payOf(table.wild, wilds) : 0;
    const together = run >= table.least[symbol]! ? table.payOf(symbol, run) * boost : 0;
    if (alone === 0 && together === 0) return 0;
    const isAlone = alone > together;
    const paid = isAlone ? table.wild : symbol;
    const count = isAlone ? wilds : run;
    const payout = payer.pay(LineWon, paid, isAlone ? alone : together, count);
    if (spin.log) {
      const tail = !isAlone && boost > 1 ? { wildMultiplier: boost } : undefined;
      payer.record(LineWon, { line, symbol: spin.ids[paid], count }, count, payout, tail);
    }
    return payout;
  }

  /** A line ends where it leaves the grid. */
  private trace(): void {
    const { grid } = this.payer;
    const cells: number[] = [];
    this.paylines.forEach((rows, line) => {
      for (let col = 0; col < grid.cols && rows[col]! < grid.rows; col++) cells.push(grid.cellAt(col, rows[col]!));
      const start = this.ends[line - 1] ?? 0;
      for (let col = 0; col < HEAD; col++) this.heads[HEAD * line + col] = cells[start + col] ?? 0;
      this.ends[line] = cells.length;
    });
    this.paths = Uint8Array.from(cells);
    this.cols = grid.cols;
    this.rows = grid.rows;
  }
}
