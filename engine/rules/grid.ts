import { LIMITS } from "../declare/limits.ts";
import type { Scalar } from "../declare/operations.ts";
import { positionAt, type Position, type Size } from "../declare/position.ts";

/** No symbol: an empty cell. */
export const NONE = 255;
/** Below the end of a column that is shorter than the tallest. */
export const ABSENT = 254;

export const MOST_CELLS = LIMITS.side ** 2;

/** What a symbol carries with it, wherever it moves. */
export interface Extras {
  readonly held?: boolean;
  readonly values?: Readonly<Record<string, Scalar>>;
}

/** The raw board. A cell is `col × rows + row`, and a symbol its index in the config. */
export class Grid implements Size {
  cols = 0;
  /** Of the tallest column. */
  rows = 0;
  /** Only where the columns differ. */
  heights: readonly number[] | undefined = undefined;
  readonly symbols = new Uint8Array(MOST_CELLS);
  /** By cell. Most games leave it empty, and then pay nothing for it. */
  readonly extras = new Map<number, Extras>();
  /** Whether an operation has changed it in this round, so that the next must set it back. */
  touched = false;

  constructor(heights: readonly number[]) {
    this.reset(heights);
  }

  get size(): number {
    return this.cols * this.rows;
  }

  heightOf(col: number): number {
    return col >= 0 && col < this.cols ? (this.heights?.[col] ?? this.rows) : 0;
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
    return positionAt(this.colOf(cell), this.rowOf(cell));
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

  fillColumn(col: number, symbol: number): void {
    for (let row = 0; row < this.rows; row++) this.symbols[this.cellAt(col, row)] = symbol;
  }

  /** Empty, and of this size. */
  reset(heights: readonly number[]): void {
    let rows = 0;
    let cells = 0;
    for (const height of heights) {
      rows = Math.max(rows, height);
      cells += height;
    }
    this.cols = heights.length;
    this.rows = rows;
    this.heights = cells < this.size ? [...heights] : undefined;
    if (this.extras.size > 0) this.extras.clear();
    this.sweep();
    this.touched = false;
  }

  /** Empties every cell that is not held. */
  sweep(): void {
    const { symbols, extras, size, heights } = this;
    if (extras.size === 0) {
      for (let cell = 0; cell < size; cell++) symbols[cell] = NONE;
    } else {
      for (const [cell, { held }] of extras) if (!held) extras.delete(cell);
      for (let cell = 0; cell < size; cell++) if (!extras.has(cell)) symbols[cell] = NONE;
    }
    heights?.forEach((height, col) => symbols.fill(ABSENT, this.cellAt(col, height), this.cellAt(col + 1, 0)));
  }

  /** Every cell keeps its column and row. New ones are empty. */
  resize(heights: readonly number[]): void {
    const { rows, cols } = this;
    const extras = this.extras.size > 0 ? new Map(this.extras) : undefined;
    before.set(this.symbols);
    this.reset(heights);
    this.touched = true;
    for (let col = 0; col < Math.min(cols, this.cols); col++) {
      for (let row = 0; row < Math.min(rows, heights[col]!); row++) {
        const from = col * rows + row;
        if (before[from] !== ABSENT) this.symbols[this.cellAt(col, row)] = before[from]!;
        if (extras?.has(from)) this.extras.set(this.cellAt(col, row), extras.get(from)!);
      }
    }
  }
}

/** The symbols before a resize. Shared between calls. */
const before = new Uint8Array(MOST_CELLS);
