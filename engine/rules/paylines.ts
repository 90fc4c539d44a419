import type { Config } from "../config/schema.ts";
import { SHORTEST_RUN } from "../config/symbols.ts";
import { ROWS } from "../config/vocabulary.ts";

/** The cells that decide whether a line can pay, those of the first three columns, as bits. */
const OPENING = 2 ** (SHORTEST_RUN * ROWS) - 1;

/** A config's paylines, as sets of cells. */
export class Paylines {
  readonly count: number;
  private readonly cells: Int32Array;
  /** For each 32 lines, the answer of `startingWithin` to every set of opening cells. */
  private readonly starts: Int32Array;

  constructor(paylines: Config["paylines"]) {
    this.count = paylines.length;
    this.cells = Int32Array.from(paylines, (rows) =>
      rows.reduce((set, row, col) => set | (1 << (col * ROWS + row)), 0),
    );
    this.starts = new Int32Array(Math.ceil(this.count / 32) * (OPENING + 1));
    this.cells.forEach((cells, line) => {
      for (let set = 0; set <= OPENING; set++) {
        if ((cells & OPENING & ~set) === 0) this.starts[(line >> 5) * (OPENING + 1) + set]! |= 1 << (line % 32);
      }
    });
  }

  /** As bits. */
  cellsOf(line: number): number {
    return this.cells[line]!;
  }

  /** Of the 32 lines from `from`, a multiple of 32, those whose first three cells are all in the set. As bits. */
  startingWithin(set: number, from: number): number {
    return this.starts[(from >> 5) * (OPENING + 1) + (set & OPENING)]!;
  }
}
