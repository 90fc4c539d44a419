import type { Position } from "../../../engine/events/types.ts";
import type { Point, Rect } from "./shapes.ts";

/** Everything around the grid is placed in these units, whatever the size of the canvas. */
export const STAGE = { w: 960, h: 540 } as const;
/** The side of a cell in the board's own units, in which everything on the grid is placed. */
export const CELL = 100;
export const STAGE_COLOUR = "#0f0a17";

const ROOM = { w: 680, h: 396, centre: { x: STAGE.w / 2, y: 288 } };

export interface GridSize {
  readonly cols: number;
  readonly rows: number;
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
  const row = Math.floor(((point.y - y) / h) * size.rows);
  return col >= 0 && col < size.cols && row >= 0 && row < size.rows ? { col, row } : null;
}
