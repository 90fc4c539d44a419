import type { ArcanaEvent, Position } from "./types.ts";

export function samePosition(a: Position, b: Position): boolean {
  return a.col === b.col && a.row === b.row;
}

/** The cells that an event speaks of, in position order, on a grid of so many rows. */
export function cellsOf(event: ArcanaEvent, rows: number): readonly Position[] {
  if ("cells" in event) return event.cells;
  if ("row" in event) return [{ col: event.col, row: event.row }];
  if ("col" in event) return cellsIn(event.col, event.col, 0, rows - 1);
  if ("columns" in event) return event.columns.flatMap((col) => cellsIn(col, col, 0, rows - 1));
  if ("minCol" in event) return cellsIn(event.minCol, event.maxCol, event.minRow, event.maxRow);
  if (event.type !== "GridExpanded") return [];
  const [lastCol, lastRow] = [event.cols - 1, event.rows - 1];
  return cellsIn(0, lastCol, 0, lastRow).filter(({ col, row }) => col === lastCol || row === lastRow);
}

function cellsIn(minCol: number, maxCol: number, minRow: number, maxRow: number): Position[] {
  const cells: Position[] = [];
  for (let col = minCol; col <= maxCol; col++) for (let row = minRow; row <= maxRow; row++) cells.push({ col, row });
  return cells;
}
