import type { Position } from "../../../engine/events/types.ts";
import type { Overlay } from "../overlays.ts";
import type { Art, Face, Shape } from "./shapes.ts";

/** A symbol, a tall card or a cover, on its cell. A card's cell is the top one of its column. */
export interface Piece extends Position {
  art: Art;
  /** From its place at rest, in cells. */
  dx: number;
  dy: number;
  scaleX: number;
  scaleY: number;
  rotation: number;
  alpha: number;
}

/** A round badge beside the grid. */
export interface Medallion {
  label: string;
  colour: string;
  content: Face | string;
  scale: number;
  alpha: number;
  /** 0 over the middle of the grid, and 1 in its own place. */
  docked: number;
}

export interface Banner {
  readonly title: string;
  readonly detail: string;
  readonly colour: string;
  readonly face: Face | null;
  /** From 0 to 1, as it opens. */
  readonly open: number;
  readonly alpha: number;
}

/** One frame, as plain data. It starts as the state at rest, and each effect in play then changes it. */
export interface Scene {
  /** Fractions while the grid changes size. */
  cols: number;
  rows: number;
  tone: string;
  title: string;
  subtitle: string;
  shake: { x: number; y: number };
  pieces: Piece[];
  /** Over the pieces, in the board's units. */
  marks: Shape[];
  /** Of the Lovers: how far each anchor has landed, and how far their box is drawn. */
  anchors: (Position & { landed: number })[];
  box: { minCol: number; maxCol: number; minRow: number; maxRow: number; drawn: number } | null;
  /** `filled` is the part of the bar that is red. */
  reap: {
    value: number;
    filled: number;
    threshold: number | null;
    next: string;
    detailed: boolean;
    glow: number;
  } | null;
  chosen: Medallion | null;
  multiplier: Medallion | null;
  /** What the free spins have won so far. */
  total: number | null;
  /** The settled spin's win. */
  win: { amount: number; scale: number } | null;
  caption: { text: string; alpha: number } | null;
  banner: Banner | null;
  /** Over all else, in the stage's units. */
  popups: Shape[];
}

export interface SceneOptions {
  readonly overlays?: readonly Overlay[];
  readonly highlight?: readonly Position[];
  readonly selected?: Position | null;
  /** Fades in place of movement, and no particles or shaking. */
  readonly reducedMotion?: boolean;
  /** Of the picture on the screen, in CSS pixels. It sizes the overlays' labels. */
  readonly width?: number;
}

export function pieceOf(art: Art, { col, row }: Position): Piece {
  return { art, col, row, dx: 0, dy: 0, scaleX: 1, scaleY: 1, rotation: 0, alpha: 1 };
}

export function medallionOf(label: string, colour: string, content: Face | string): Medallion {
  return { label, colour, content, scale: 1, alpha: 1, docked: 1 };
}
