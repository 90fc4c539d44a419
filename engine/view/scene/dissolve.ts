import type { Shape } from "./shapes.ts";

/** Where a shape is and what it shows, whatever its size and strength. */
function keyOf(shape: Shape): string {
  return JSON.stringify(shape.kind === "sprite" ? [shape.art, shape.x, shape.y] : { ...shape, alpha: undefined });
}

export function faded<Thing extends { readonly alpha?: number }>(thing: Thing, by: number): Thing {
  return { ...thing, alpha: (thing.alpha ?? 1) * by };
}

/** A sequence or a keyframed image is shown just as its animator made it. */
function isAnimated(shape: Shape): boolean {
  return shape.kind === "sprite" && shape.art.kind === "frame";
}

function isBackdrop(shape: Shape): boolean {
  return shape.kind === "sprite" && shape.art.kind === "backdrop";
}

/** `t` of the way from some shapes to others. Those that both have stay as they are in `to`. */
export function dissolved(from: readonly Shape[], to: readonly Shape[], t: number): Shape[] {
  const [had, has] = [new Set(from.map(keyOf)), new Set(to.map(keyOf))];
  const leaving = from.filter((shape) => !isAnimated(shape) && !has.has(keyOf(shape)));
  return [
    // A backdrop hides all that is behind it, so the new one fades in over the old.
    ...leaving.filter(isBackdrop),
    ...to.map((shape) => (isAnimated(shape) || had.has(keyOf(shape)) ? shape : faded(shape, t))),
    ...leaving.filter((shape) => !isBackdrop(shape)).map((shape) => faded(shape, 1 - t)),
  ];
}
