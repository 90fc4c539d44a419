import type { Position } from "../../../define/index.ts";
import type { TarotConfig } from "../config/fields.ts";
import { COLS, ROWS } from "../constants.ts";

export const LINES_PER_SET = 32;

// V8 folds a file's own constants into its code, but loads an imported one at every use.
const HEIGHT = ROWS;
const COLUMN = 2 ** ROWS - 1;
const OPENING = 2 ** (3 * ROWS) - 1;

/** Up to 32 paylines, tested all at once. Sets of lines and of cells are bits. */
export class LineSet {
  /** The line that bit 0 stands for. */
  readonly first: number;
  /** By a set of cells of the first three columns, the lines that stay within it. */
  private readonly openings: Int32Array;
  /** By a column and a set of its rows, the lines that cross it there. */
  private readonly crossings: Int32Array;

  constructor(first: number, lines: TarotConfig["paylines"]) {
    const linesWhere = (holds: (rows: readonly number[]) => boolean): number =>
      lines.reduce((set, rows, line) => (holds(rows) ? set | (1 << line) : set), 0);
    this.first = first;
    this.crossings = Int32Array.from({ length: COLS << ROWS }, (_, at) =>
      linesWhere((rows) => ((at >>> rows[at >>> ROWS]!) & 1) === 1),
    );
    this.openings = Int32Array.from(
      { length: OPENING + 1 },
      (_, cells) => this.crossing(cells, 0) & this.crossing(cells, 1) & this.crossing(cells, 2),
    );
  }

  /** The lines whose first three cells are all among these. */
  opening(cells: number): number {
    return this.openings[cells & OPENING]!;
  }

  /** The lines whose cell in a column is among these. */
  crossing(cells: number, col: number): number {
    return this.crossings[(col << HEIGHT) | ((cells >>> (col * HEIGHT)) & COLUMN)]!;
  }
}

export function lineSetsOf(paylines: TarotConfig["paylines"]): LineSet[] {
  return Array.from({ length: Math.ceil(paylines.length / LINES_PER_SET) }, (_, at) => {
    const first = at * LINES_PER_SET;
    return new LineSet(first, paylines.slice(first, first + LINES_PER_SET));
  });
}

/** By line and then by run, the cells of a win. Events share these. */
export function lineCellsOf(paylines: TarotConfig["paylines"]): (readonly Position[])[][] {
  return paylines.map((rows) => {
    const cells = rows.map((row, col) => Object.freeze({ col, row }));
    return Array.from({ length: COLS + 1 }, (_, run) => Object.freeze(cells.slice(0, run)));
  });
}
