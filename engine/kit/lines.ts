import type { Payer } from "./payer.ts";
import { LineWon } from "./wins.ts";

/** Each payline pays once: the better of its leading wilds alone, and the run of its first other symbol. */
export class LinePays {
  private readonly payer: Payer;
  private readonly paylines: readonly (readonly number[])[];
  /** The cells of every line, one line after another, and where each line ends among them. */
  private paths = new Uint8Array(0);
  private readonly ends: Int32Array;
  /** The grid that they were traced on. A feature may resize it. */
  private cols = 0;
  private rows = 0;

  constructor(payer: Payer) {
    const { paylines } = payer.spin.config;
    if (!paylines) throw new RangeError("payLines needs a config with paylines.");
    this.payer = payer;
    this.paylines = paylines;
    this.ends = new Int32Array(paylines.length);
  }

  pay(): number {
    const { grid, table } = this.payer;
    if (grid.cols !== this.cols || grid.rows !== this.rows) this.trace();
    const { paths, ends } = this;
    const { symbols } = grid;
    const { wild, least } = table;
    let won = 0;
    for (let line = 0, start = 0; line < ends.length; start = ends[line++]!) {
      const end = ends[line]!;
      let at = start;
      while (at < end && symbols[paths[at]!] === wild) at++;
      const wilds = at - start;
      const symbol = at < end ? symbols[paths[at++]!]! : wild;
      while (at < end && (symbols[paths[at]!] === symbol || symbols[paths[at]!] === wild)) at++;
      if (wilds > 0 || at - start >= least[symbol]!) won += this.payLine(line, start, wilds, symbol, at - start);
    }
    return won;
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
      this.ends[line] = cells.length;
    });
    this.paths = Uint8Array.from(cells);
    this.cols = grid.cols;
    this.rows = grid.rows;
  }
}
