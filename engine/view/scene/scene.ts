import type { Position } from "../../declare/position.ts";
import type { Art, Face, Shape } from "./shapes.ts";

/** A symbol, a tall card or a cover, on its cell. A card's cell is its top one. */
export interface Piece extends Position {
  art: Art;
  /** From its place at rest, in cells. */
  dx: number;
  dy: number;
  scaleX: number;
  scaleY: number;
  rotation: number;
  alpha: number;
  /** What its colours are multiplied by. */
  tint?: string;
  /** The colour of its frame, while it is held. */
  held?: string;
  heldAlpha?: number;
  /** The values that it carries, such as a prize. */
  label?: string;
  labelAlpha?: number;
}

/** How keyframes have moved something from its place at rest. `dx` and `dy` are in cells. */
export interface Stance {
  readonly dx: number;
  readonly dy: number;
  readonly scale: number;
  readonly rotation: number;
  readonly alpha: number;
  readonly tint: string;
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

/** A meter, as a tube beside the grid. */
export interface Gauge {
  readonly name: string;
  readonly label: string;
  readonly colour: string;
  /** The colour of what fills it. */
  readonly fill: string;
  /** Written over it. */
  readonly note: string;
  goal: number | null;
  value: number;
  /** From 0 to 1. */
  filled: number;
  /** Whether its goal is written, and marked off in steps. */
  detailed: boolean;
  glow: number;
}

/** A value under its label, beside the grid. */
export interface Readout {
  /** The value's, or null for the spins that are left. A view's own has none. */
  readonly name?: string | null;
  readonly label: string;
  readonly colour: string;
  readonly content: Face | string;
  scale: number;
}

export interface Banner {
  readonly title: string;
  detail: string;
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
  /** As in a GridSize. */
  insets: readonly number[];
  tone: string;
  title: string;
  subtitle: string;
  /** In the stage's units: no words are smaller. */
  smallest?: number;
  shake: { x: number; y: number };
  /** Of the whole grid, about its middle. */
  stance?: Stance;
  /** Whether the user's own frame is round it. */
  framed?: true;
  pieces: Piece[];
  /** Over the pieces, in the board's units. */
  marks: Shape[];
  /** Under the marks, in groups by name, so that an effect can draw one anew. */
  underlay: Record<string, Shape[]>;
  gauges: Gauge[];
  readouts: Readout[];
  /** The first of the values that have a label. */
  chosen: (Medallion & { readonly name: string }) | null;
  multiplier: Medallion | null;
  /** What the free spins have won so far. */
  total: number | null;
  /** The settled spin's win. */
  win: { amount: number; scale: number } | null;
  caption: { text: string; alpha: number } | null;
  banner: Banner | null;
  /** Over all else, in the stage's units. */
  popups: Shape[];
  /** What stood round the grid in the last event's frame, while this one is only `t` of the way from it. */
  leaving?: { readonly scene: Scene; readonly t: number };
}

export interface SceneOptions {
  readonly overlays?: readonly string[];
  readonly highlight?: readonly Position[];
  readonly selected?: Position | null;
  /** How many images each of the user's sequences has, by its name. */
  readonly sequences?: ReadonlyMap<string, number>;
  /** Fades in place of movement, and no particles or shaking. */
  readonly reducedMotion?: boolean;
  /** Of the picture on the screen, in CSS pixels. It keeps labels readable. */
  readonly width?: number;
}

export function pieceOf(art: Art, { col, row }: Position): Piece {
  return { art, col, row, dx: 0, dy: 0, scaleX: 1, scaleY: 1, rotation: 0, alpha: 1 };
}

export function medallionOf(label: string, colour: string, content: Face | string): Medallion {
  return { label, colour, content, scale: 1, alpha: 1, docked: 1 };
}

export function rowsOf({ art }: Piece): number {
  return art.kind === "card" ? art.rows : 1;
}

export function standsOn(piece: Piece, { col, row }: Position): boolean {
  return col === piece.col && row >= piece.row && row < piece.row + rowsOf(piece);
}
