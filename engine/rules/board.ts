import { COLS, MAX_COLS, MAX_ROWS, ROWS } from "../config/vocabulary.ts";
import type { Position } from "../events/types.ts";

/** No symbol: an empty cell, a column without a tarot. */
export const NONE = 255;

/** For each column, the tarot that stands in it: none yet. */
export function noTarots(): number[] {
  return [NONE, NONE, NONE, NONE, NONE];
}

/** Events share these, so that a list of cells costs one array. */
const POSITIONS: readonly Position[] = Array.from({ length: MAX_COLS * MAX_ROWS }, (_, at) =>
  Object.freeze({ col: Math.floor(at / MAX_ROWS), row: at % MAX_ROWS }),
);

/** Of four cells from `first`, those that hold the symbol, as bits. */
const matchFour = (quads: DataView, first: number, symbol: number): number => {
  const differences = quads.getInt32(first, true) ^ Math.imul(symbol, 0x01010101);
  // A byte keeps its top bit only where nothing is taken from it. The product gathers those four bits.
  const tops = ((0x80808080 | 0) - differences) & 0x80808080;
  return (Math.imul(tops, 0x00204081) >>> 28) << first;
};

/** The rules' grid. A cell is its index in position order, and a symbol its index in the config. */
export class Board {
  cols = COLS;
  rows = ROWS;
  readonly symbols = new Uint8Array(MAX_COLS * MAX_ROWS);
  private readonly quads = new DataView(this.symbols.buffer);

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
    const { symbols, size } = this;
    for (let cell = 0; cell < size; cell++) if (symbols[cell] === symbol) cells.push(cell);
    return cells;
  }

  /** The cells that hold a symbol, as bits. For a full 5×3 grid only. It compares four cells at a time. */
  bitsOf(symbol: number): number {
    const { quads } = this;
    const first = matchFour(quads, 0, symbol) | matchFour(quads, 4, symbol);
    return (first | matchFour(quads, 8, symbol) | matchFour(quads, 12, symbol)) & 0x7fff;
  }

  fillColumn(col: number, symbol: number): void {
    for (let row = 0; row < this.rows; row++) this.symbols[this.cellAt(col, row)] = symbol;
  }

  /** Adds an empty column on the right and an empty row at the bottom. */
  grow(): void {
    const { cols, rows, symbols } = this;
    this.cols++;
    this.rows++;
    // Backwards, as every cell moves to a later place.
    for (let col = cols, cell = this.size - 1; col >= 0; col--) {
      for (let row = rows; row >= 0; row--, cell--) {
        symbols[cell] = col < cols && row < rows ? symbols[col * rows + row]! : NONE;
      }
    }
  }
}
