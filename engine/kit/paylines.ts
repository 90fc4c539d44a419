import { MOST_CELLS, type Grid } from "../define/raw.ts";

export type Paylines = readonly (readonly number[])[];

const LINES_PER_SET = 32;

/** Up to 32 paylines as they lie on a grid, to be tested all at once. A set of lines is bits. */
export class LineSet {
  /** The line that bit 0 stands for. */
  readonly first: number;
  /** The cells of each line. A line ends where it leaves the grid. */
  readonly paths: readonly (readonly number[])[];
  /** By cell, the lines that pass through it. */
  readonly through = new Int32Array(MOST_CELLS);

  constructor(first: number, paylines: Paylines, grid: Grid) {
    this.first = first;
    this.paths = paylines.map((rows) => pathOf(rows, grid));
    this.paths.forEach((path, line) => {
      for (const cell of path) this.through[cell]! |= 1 << line;
    });
  }
}

function pathOf(rows: readonly number[], grid: Grid): number[] {
  const cells: number[] = [];
  for (let col = 0; col < grid.cols && rows[col]! < grid.rows; col++) cells.push(grid.cellAt(col, rows[col]!));
  return cells;
}

export function lineSetsOf(paylines: Paylines, grid: Grid): LineSet[] {
  const sets: LineSet[] = [];
  for (let first = 0; first < paylines.length; first += LINES_PER_SET) {
    sets.push(new LineSet(first, paylines.slice(first, first + LINES_PER_SET), grid));
  }
  return sets;
}
