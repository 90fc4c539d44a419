import type { Scalar } from "../declare/operations.ts";
import { cellsOn, formatPosition, formatSize, isOn, positionAt, type Position } from "../declare/position.ts";
import { unknown } from "../input/suggest.ts";
import { NONE, type Grid } from "./grid.ts";

/**
 * The grid, for a rule to read. It changes only through `spin.emit` and `spin.land`, so it cannot part from the log.
 * It gives the same object for a cell each time, so `===` and `includes` work on its cells.
 */
export interface Board {
  readonly cols: number;
  /** Of the tallest column. */
  readonly rows: number;
  /** All of them, in position order: column by column, from the top. */
  readonly cells: readonly Position[];
  /** 0 for a column that is not there. */
  heightOf(col: number): number;
  /** Throws where the grid has no such cell. */
  cellAt(col: number, row: number): Position;
  /** Null where the cell is empty, or off the grid. */
  symbolAt(cell: Position): string | null;
  /** The cells that hold a symbol, or with null the empty ones, in position order. */
  cellsOf(symbol: string | null): Position[];
  isHeld(cell: Position): boolean;
  /** What `attach` put on the cell's symbol. */
  valueAt(cell: Position, name: string): Scalar | undefined;
}

export class GridBoard implements Board {
  protected readonly grid: Grid;
  private readonly ids: readonly string[];
  private readonly indexes: ReadonlyMap<string, number>;

  constructor(grid: Grid, ids: readonly string[]) {
    this.grid = grid;
    this.ids = ids;
    this.indexes = new Map(ids.map((id, index) => [id, index]));
  }

  get cols(): number {
    return this.grid.cols;
  }

  get rows(): number {
    return this.grid.rows;
  }

  get cells(): readonly Position[] {
    return cellsOn(this.grid);
  }

  heightOf(col: number): number {
    return this.grid.heightOf(col);
  }

  cellAt(col: number, row: number): Position {
    if (isOn(this.grid, { col, row })) return positionAt(col, row);
    throw new RangeError(`${formatPosition({ col, row })} is off the ${formatSize(this.grid)} grid.`);
  }

  symbolAt(cell: Position): string | null {
    return this.ids[this.grid.symbols[this.placeOf(cell)]!] ?? null;
  }

  cellsOf(symbol: string | null): Position[] {
    return this.grid.positionsOf(this.grid.cellsOf(this.indexOf(symbol)));
  }

  isHeld(cell: Position): boolean {
    const { extras } = this.grid;
    return extras.size > 0 && extras.get(this.placeOf(cell))?.held === true;
  }

  valueAt(cell: Position, name: string): Scalar | undefined {
    return this.grid.extras.get(this.placeOf(cell))?.values?.[name];
  }

  /** A symbol as the raw board holds it. */
  indexOf(symbol: string | null): number {
    const index = symbol === null ? NONE : this.indexes.get(symbol);
    if (index === undefined) throw new RangeError(unknown("symbol", String(symbol), this.ids));
    return index;
  }

  /** A cell as the raw board counts it, or -1. */
  protected placeOf(cell: Position): number {
    return isOn(this.grid, cell) ? this.grid.cellAt(cell.col, cell.row) : -1;
  }
}
