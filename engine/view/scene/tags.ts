import type { Position } from "../../declare/position.ts";
import { boardOf, CELL, STAGE, type GridSize } from "./layout.ts";
import { fitted, LARGEST_FLOOR, lettersIn, READABLE_PIXELS } from "./legible.ts";
import { INK, type Posed } from "./marks.ts";
import { sprite, type Point, type Shape } from "./shapes.ts";

/** In the board's units. */
const SMALLEST = 11;

/** The overlays' labels, in the tool's own letters. They grow as cells shrink, so that they stay readable. */
export class Tags {
  readonly #size: number;

  /** `width` is the stage's on the screen, in CSS pixels. */
  constructor({ cols, rows }: GridSize, width: number) {
    const { scale } = boardOf({ cols: Math.ceil(cols), rows: Math.ceil(rows) });
    this.#size = Math.round(Math.max(SMALLEST, Math.min((READABLE_PIXELS * STAGE.w) / width, LARGEST_FLOOR) / scale));
  }

  /** How many fit across a cell. */
  get letters(): number {
    return lettersIn(CELL - 14, this.#size);
  }

  at(point: Point, text: string, fill: string, colour = INK, pose?: Posed): Shape {
    return sprite({ kind: "pill", text, size: this.#size, colour, fill, plain: true }, point, pose);
  }

  topLeft({ col, row }: Position, words: string, fill: string, colour?: string, pose?: Posed): Shape {
    const text = fitted(words, this.letters);
    const { x, y } = this.#inset(text);
    return this.at({ x: col * CELL + x, y: row * CELL + y }, text, fill, colour, pose);
  }

  bottomRight({ col, row }: Position, text: string, fill: string, colour?: string): Shape {
    const { x, y } = this.#inset(text);
    return this.at({ x: (col + 1) * CELL - x, y: (row + 1) * CELL - y }, text, fill, colour);
  }

  /** From a cell's corner to the middle of a tag in it. */
  #inset(text: string): Point {
    return { x: 7 + this.#size * (0.33 + 0.27 * text.length), y: 7 + this.#size * 0.68 };
  }
}
