import { COLS, MAX_COLS, MAX_ROWS, ROWS } from "../config/vocabulary.ts";
import type { Position } from "../events/types.ts";

/** No symbol: an empty cell, a column without a tarot. */
export const NONE = 255;

/** Events share these, so that a list of cells costs one array. */
const POSITIONS: readonly Position[] = Array.from({ length: MAX_COLS * MAX_ROWS }, (_, at) =>
  Object.freeze({ col: Math.floor(at / MAX_ROWS), row: at % MAX_ROWS }),
);

/** The rules' grid. A cell is its index in position order, and a symbol its index in the config. */
export class Board {
  cols = COLS;
  rows = ROWS;
  readonly symbols = new Uint8Array(MAX_COLS * MAX_ROWS);

  get size(): number {
    return this.cols * this.rows;
  }

  cellAt(col: number, row: number): number {
    return col * this.rows + row;
  }

  colOf(cell: number): number {
    return (cell / this.rows) | 0;
  }

  rowOf(cell: number): number {
    return cell % this.rows;
  }

  positionOf(cell: number): Position {
    return POSITIONS[this.colOf(cell) * MAX_ROWS + this.rowOf(cell)]!;
  }

  positionsOf(cells: readonly number[]): Position[] {
    return cells.map((cell) => this.positionOf(cell));
  }

  holds(col: number, row: number, symbol: number): boolean {
    return col >= 0 && col < this.cols && row >= 0 && row < this.rows && this.symbols[this.cellAt(col, row)] === symbol;
  }

  cellsOf(symbol: number): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.size; cell++) if (this.symbols[cell] === symbol) cells.push(cell);
    return cells;
  }

  fillColumn(col: number, symbol: number): void {
    for (let row = 0; row < this.rows; row++) this.symbols[this.cellAt(col, row)] = symbol;
  }

  /** Adds an empty column on the right and an empty row at the bottom. */
  grow(): void {
    const { cols, rows } = this;
    const old = this.symbols.slice(0, this.size);
    this.cols++;
    this.rows++;
    this.symbols.fill(NONE);
    for (let col = 0; col < cols; col++)
      this.symbols.set(old.subarray(col * rows, (col + 1) * rows), this.cellAt(col, 0));
  }
}
