export type Grid = string[][];
export interface Cell {
  col: number;
  row: number;
}

/** In position order. */
export const cellsOf = (grid: Grid): Cell[] => grid.flatMap((column, col) => column.map((_, row) => ({ col, row })));
export const at = (grid: Grid, { col, row }: Cell): string | undefined => grid[col]?.[row];
export const same = (a: Cell) => (b: Cell) => a.col === b.col && a.row === b.row;
export const byPosition = (a: Cell, b: Cell) => a.col - b.col || a.row - b.row;
export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
