import { LIMITS } from "../declare/limits.ts";
import type { Scalar } from "../declare/operations.ts";
import { positionAt, type Position, type Size } from "../declare/position.ts";

/** No symbol: an empty cell. */
export const NONE = 255;
/** Below the end of a column that is shorter than the tallest. */
const ABSENT = 254;

export const MOST_CELLS = LIMITS.side ** 2;

/** What a symbol carries with it, wherever it moves. */
export interface Extras {
  readonly held?: boolean;
  readonly values?: Readonly<Record<string, Scalar>>;
}

const FOUR_EMPTY = Math.imul(NONE, 0x01010101);

/** Of four bytes, 1 in each that is 0, and 0 in the others. */
const zeroBytes = (quad: number): number => (~(((quad & 0x7f7f7f7f) + 0x7f7f7f7f) | quad) >>> 7) & 0x01010101;

/** The raw board. A cell is `col × rows + row`, and a symbol its index in the config. */
export class Grid implements Size {
  cols = 0;
  /** Of the tallest column. */
  rows = 0;
  /** Only where the columns differ. */
  heights: readonly number[] | undefined = undefined;
  readonly symbols = new Uint8Array(MOST_CELLS);
  /** The same, to be read and written four cells at a time. */
  readonly quads = new DataView(this.symbols.buffer);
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

  cellsOf(symbol: number): number[] {
    const { symbols, size } = this;
    let count = 0;
    for (let cell = 0; cell < size; cell++) {
      // With no branch, which could not be foreseen.
      found[count] = cell;
      count += +(symbols[cell] === symbol);
    }
    const cells = new Array<number>(count);
    for (let at = 0; at < count; at++) cells[at] = found[at]!;
    return cells;
  }

  /** How many cells hold a symbol. It compares four at a time, and each byte of `counts` keeps its own count. */
  countOf(symbol: number): number {
    const { quads, size } = this;
    const four = Math.imul(symbol, 0x01010101);
    const last = (size - 1) & ~3;
    // What lies beyond the grid is shifted out.
    let counts = zeroBytes(quads.getInt32(last, true) ^ four) << (8 * (last + 4 - size));
    for (let cell = 0; cell < last; cell += 4) counts = (counts + zeroBytes(quads.getInt32(cell, true) ^ four)) | 0;
    return Math.imul(counts, 0x01010101) >>> 24;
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
      for (let cell = 0; cell < size; cell += 4) this.quads.setInt32(cell, FOUR_EMPTY);
    } else {
      for (const [cell, { held }] of extras) if (!held) extras.delete(cell);
      for (let cell = 0; cell < size; cell++) if (!extras.has(cell)) symbols[cell] = NONE;
    }
    heights?.forEach((height, col) => symbols.fill(ABSENT, this.cellAt(col, height), this.cellAt(col + 1, 0)));
  }

  /** No cell is held any longer. */
  releaseAll(): void {
    if (this.extras.size === 0) return;
    for (const [cell, extras] of this.extras) this.extras.set(cell, { ...extras, held: false });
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

// Shared between calls: the cells that a search has found, and the symbols before a resize.
const found = new Uint8Array(MOST_CELLS);
const before = new Uint8Array(MOST_CELLS);
