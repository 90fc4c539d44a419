import type { Tier } from "../../declare/manifest.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Face {
  readonly symbolId: string;
  readonly tier: Tier;
  /** In its picture's units: no lettering in it is smaller. */
  readonly smallest?: number;
}

export interface Lettering {
  readonly text: string;
  readonly size: number;
  readonly colour: string;
  /** The tool's plain letters, in place of the game's. */
  readonly plain?: boolean;
  readonly spacing?: number;
  readonly glow?: string;
  /** The width that it is squeezed into, if need be. */
  readonly room?: number;
}

/** One image of a symbol's animation. */
export interface Playing {
  readonly sequence: string;
  readonly frame: number;
}

/** A picture, described. Equal descriptions give equal pixels, so each is painted once. */
export type Art =
  | { readonly kind: "backdrop" | "halo" | "spark" | "medallion"; readonly colour: string }
  | { readonly kind: "tile" | "cover" | "anchor" | "casing" }
  | ({ readonly kind: "symbol" | "emblem"; readonly labelled?: true; readonly playing?: Playing } & Face)
  | ({ readonly kind: "half"; readonly angle: number } & Face)
  | ({ readonly kind: "card"; readonly rows: number; readonly playing?: Playing } & Face)
  | { readonly kind: "outline"; readonly colour: string; readonly rows: number; readonly style: OutlineStyle }
  | ({ readonly kind: "text" } & Lettering)
  | ({ readonly kind: "pill"; readonly fill: string; readonly border?: string } & Lettering)
  /** One of the user's images. A `large` one has the room of the grid, in the stage's units. */
  | { readonly kind: "frame"; readonly sequence: string; readonly progress: number; readonly large?: true };

export type OutlineStyle = "solid" | "dashed" | "glowing" | "ring" | "held";

export interface Pose extends Point {
  readonly scaleX: number;
  readonly scaleY: number;
  readonly rotation: number;
  readonly alpha: number;
  /** What its colours are multiplied by. */
  readonly tint?: string;
}

interface Ink {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly alpha?: number;
}

export interface Rect extends Point {
  readonly w: number;
  readonly h: number;
}

export type SpriteShape = { readonly kind: "sprite"; readonly art: Art } & Pose;
export type DrawnShape =
  | ({ readonly kind: "rect"; readonly radius: number } & Rect & Ink)
  | ({ readonly kind: "path"; readonly points: readonly Point[] } & Ink);
export type Shape = SpriteShape | DrawnShape;

/** A picture, centred on a point. */
export function sprite(art: Art, { x, y }: Point, pose: Partial<Pose> & { scale?: number } = {}): SpriteShape {
  const { scale = 1, scaleX = scale, scaleY = scale, rotation = 0, alpha = 1, tint } = pose;
  return { kind: "sprite", art, x, y, scaleX, scaleY, rotation, alpha, ...(tint && { tint }) };
}

export function rect(area: Rect, radius: number, ink: Ink): Extract<DrawnShape, { kind: "rect" }> {
  return { kind: "rect", ...area, radius, ...ink };
}

export function path(points: readonly Point[], ink: Ink): DrawnShape {
  return { kind: "path", points, ...ink };
}

export function grown({ x, y, w, h }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, w: w + 2 * by, h: h + 2 * by };
}
