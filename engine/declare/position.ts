import { LIMITS } from "./limits.ts";

/** A place in the grid. Both count from 0, and row 0 is on top. */
export interface Position {
  readonly col: number;
  readonly row: number;
}

/** A grid's size. Its columns may differ in height. */
export interface Size {
  readonly cols: number;
  /** 0 for a column that is not there. */
  heightOf(col: number): number;
}

/** Events share these, so that a list of cells costs one array. */
const POSITIONS: readonly Position[] = Array.from({ length: LIMITS.side ** 2 }, (_, at) =>
  Object.freeze({ col: Math.floor(at / LIMITS.side), row: at % LIMITS.side }),
);

/** The one object that stands for a cell of the largest grid, so that `===` and `includes` work on cells. */
export function positionAt(col: number, row: number): Position {
  return POSITIONS[col * LIMITS.side + row]!;
}

export function samePosition(a: Position, b: Position): boolean {
  return a.col === b.col && a.row === b.row;
}

export function formatPosition({ col, row }: Position): string {
  return `(${col},${row})`;
}

export function sizeOf(heights: readonly number[]): Size {
  return { cols: heights.length, heightOf: (col) => heights[col] ?? 0 };
}

export function heightsOf(size: Size): number[] {
  return Array.from({ length: size.cols }, (_, col) => size.heightOf(col));
}

/** The height of each column, from one height for all or from one each. */
export function spreadHeights(cols: number, rows: number | readonly number[]): number[] {
  if (typeof rows !== "number") return [...rows];
  const heights: number[] = [];
  while (heights.length < cols) heights.push(rows);
  return heights;
}

/** In position order: column by column, from the top. */
export function cellsOn(size: Size): Position[] {
  const cells: Position[] = [];
  for (let col = 0; col < size.cols; col++) {
    for (let row = 0; row < size.heightOf(col); row++) cells.push(positionAt(col, row));
  }
  return cells;
}

export function isOn(size: Size, { col, row }: Position): boolean {
  return Number.isInteger(col) && Number.isInteger(row) && row >= 0 && row < size.heightOf(col);
}

/** "5×3", or "3-4-5-4-3" where the columns differ. */
export function formatSize(size: Size): string {
  const heights = heightsOf(size);
  return new Set(heights).size === 1 ? `${heights.length}×${heights[0]}` : heights.join("-");
}
