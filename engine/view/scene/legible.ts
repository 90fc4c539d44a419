import { STAGE } from "./layout.ts";
import type { Shape } from "./shapes.ts";

export const READABLE_PIXELS = 11;
/** In the stage's units. Larger labels would run into each other. */
const LARGEST_FLOOR = 20;

/** The size of the smallest readable letters, in the stage's units, where the stage is so many pixels wide. */
export function smallestLettersAt(width: number): number {
  return Math.min(LARGEST_FLOOR, Math.ceil((READABLE_PIXELS * STAGE.w) / width));
}

/** Words that would be too small grow, and are squeezed if they would then be wider than `room`. */
export function legible(shape: Shape, smallest: number | undefined, room?: number): Shape {
  if (smallest === undefined || shape.kind !== "sprite" || shape.art.kind !== "text") return shape;
  if (shape.art.size >= smallest) return shape;
  return { ...shape, art: { ...shape.art, size: smallest, spacing: 0, ...(room && { room }) } };
}
