import type { Position } from "../../declare/position.ts";
import { between, phase } from "./curves.ts";
import { centreOf } from "./layout.ts";
import {
  sprite,
  type Lettering,
  type OutlineStyle,
  type Point,
  type Pose,
  type Shape,
  type SpriteShape,
} from "./shapes.ts";

export const INK = "#150e20";
export const PALE = "#d9cdb8";

export type Posed = Partial<Pose> & { scale?: number };

export function outline(cell: Position, colour: string, style: OutlineStyle, pose?: Posed): Shape {
  return sprite({ kind: "outline", colour, style, rows: 1 }, centreOf(cell), pose);
}

/** Around a symbol that is so many rows tall, from its top cell. */
export function tallOutline(
  { col, row }: Position,
  rows: number,
  colour: string,
  style: OutlineStyle,
  pose?: Posed,
): Shape {
  return sprite({ kind: "outline", colour, style, rows }, centreOf({ col, row: row + (rows - 1) / 2 }), pose);
}

export function halo(cell: Position, colour: string, pose?: Posed): Shape {
  return sprite({ kind: "halo", colour }, centreOf(cell), pose);
}

/** Words of the game's own, on a dark plate. */
export function plate(text: string, at: Point, colour: string, size: number, pose?: Posed): Shape {
  return sprite({ kind: "pill", text, size, colour, fill: INK, border: colour }, at, pose);
}

/** The first `part` of a line through these points. */
export function traced(points: readonly Point[], part: number): Point[] {
  const reach = phase(part) * (points.length - 1);
  const whole = Math.floor(reach);
  const tip = reach > whole ? [between(points[whole]!, points[whole + 1]!, reach - whole)] : [];
  return [...points.slice(0, whole + 1), ...tip];
}

export function text(x: number, y: number, lettering: Lettering, alpha = 1): SpriteShape {
  return sprite({ kind: "text", ...lettering }, { x, y }, { alpha });
}
