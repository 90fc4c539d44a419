import type { Position } from "../../declare/position.ts";
import { lerp } from "./curves.ts";
import type { Point, Rect } from "./shapes.ts";

/** Everything around the grid is placed in these units, whatever the size of the canvas. */
export const STAGE = { w: 960, h: 540 } as const;
/** Words that are wider than this are shortened or squeezed. */
export const LONGEST_LINE = STAGE.w - 60;
/** The side of a cell in the board's own units, in which everything on the grid is placed. */
export const CELL = 100;
export const STAGE_COLOUR = "#0f0a17";

/** The most that the grid may take. */
export const ROOM = { w: 680, h: 396, centre: { x: STAGE.w / 2, y: 288 } };

export interface GridSize {
  readonly cols: number;
  /** Of the tallest column. */
  readonly rows: number;
  /** How far each column starts below the top, in cells. A short column stands in the middle. */
  readonly insets?: readonly number[];
}

export function gridSizeOf(grid: readonly (readonly unknown[])[]): Required<GridSize> {
  const rows = Math.max(...grid.map(({ length }) => length));
  return { cols: grid.length, rows, insets: grid.map(({ length }) => (rows - length) / 2) };
}

/** A column's inset. Between two columns, it goes evenly from one's to the other's. */
export function insetAt({ insets = [] }: GridSize, col: number): number {
  const within = Math.max(0, Math.min(insets.length - 1, col));
  return lerp(insets[Math.floor(within)] ?? 0, insets[Math.ceil(within)] ?? 0, within % 1);
}

/** How many rows high the room for the grid is. What is sized by it keeps its size on the screen. */
export function zoomOf({ cols, rows }: GridSize): number {
  return Math.ceil(Math.max(rows, (cols * ROOM.h) / ROOM.w));
}

/** Where the grid is on the stage, and how many stage units make one board unit. */
export function boardOf({ cols, rows }: GridSize): Rect & { readonly scale: number } {
  const side = Math.min(ROOM.w / cols, ROOM.h / rows);
  const [w, h] = [cols * side, rows * side];
  return { x: ROOM.centre.x - w / 2, y: ROOM.centre.y - h / 2, w, h, scale: side / CELL };
}

export function centreOf({ col, row }: Position): Point {
  return { x: (col + 0.5) * CELL, y: (row + 0.5) * CELL };
}

/** The cell under a point of the stage. */
export function cellAt(size: GridSize, point: Point): Position | null {
  const { x, y, w, h } = boardOf(size);
  const col = Math.floor(((point.x - x) / w) * size.cols);
  const inset = insetAt(size, col);
  const row = Math.floor(((point.y - y) / h) * size.rows - inset);
  return col >= 0 && col < size.cols && row >= 0 && row < size.rows - 2 * inset ? { col, row } : null;
}
