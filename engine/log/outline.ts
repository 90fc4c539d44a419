import type { Stage, Win } from "../declare/perform.ts";
import { FieldError } from "../input/errors.ts";

/** A stage that keeps nothing but the grid's size. That is all that operations need to refuse what cannot be. */
export class Outline implements Stage {
  heights: readonly number[] = [];

  get cols(): number {
    return this.heights.length;
  }

  heightOf(col: number): number {
    return this.heights[col] ?? 0;
  }

  resize(heights: readonly number[]): void {
    this.heights = heights;
  }

  /** A manifest may pay from a field of any number, and a sum of huge ones could not be shown. */
  addWin({ payout }: Win): void {
    if (!Number.isSafeInteger(payout)) throw new FieldError([], "a payout passes 2⁵³−1 here.");
  }

  isHeld(): boolean {
    return false;
  }

  place(): void {}
  move(): void {}
  hold(): void {}
  attach(): void {}
  mark(): void {}
  unmark(): void {}
  setMeter(): void {}
  setValue(): void {}
  setSpinsLeft(): void {}
}
