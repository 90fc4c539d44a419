import type { Stage, Win } from "../declare/perform.ts";
import type { Position } from "../declare/position.ts";
import { FieldError } from "../input/errors.ts";

/** A stage that keeps the grid's shape and no symbols. That is all that it takes to refuse what cannot be. */
export class Outline implements Stage {
  heights: readonly number[] = [];
  /** Those that one tall symbol fills, as bits. */
  tallColumns = 0;

  get cols(): number {
    return this.heights.length;
  }

  heightOf(col: number): number {
    return this.heights[col] ?? 0;
  }

  resize(heights: readonly number[]): void {
    this.heights = heights;
    this.tallColumns = 0;
  }

  place(cells: readonly Position[], _symbols: unknown, tall: boolean): void {
    if (this.tallColumns !== 0) for (const { col } of cells) this.tallColumns &= ~(1 << col);
    if (!tall || cells.length === 0) return;
    const { col } = cells[0]!;
    if (cells.length === this.heightOf(col) && cells.every((cell) => cell.col === col)) this.tallColumns |= 1 << col;
  }

  move(from: readonly Position[], to: readonly Position[]): void {
    if (this.tallColumns !== 0) this.place([...from, ...to], [], false);
  }

  /** A manifest may pay from a field of any number, and a sum of huge ones could not be shown. */
  addWin({ payout }: Win): void {
    if (!Number.isSafeInteger(payout)) throw new FieldError([], "a payout passes 2⁵³−1 here.");
  }

  isHeld(): boolean {
    return false;
  }

  hold(): void {}
  attach(): void {}
  mark(): void {}
  unmark(): void {}
  setMeter(): void {}
  setValue(): void {}
  setSpinsLeft(): void {}
}
