// The one way in which anything fades from one event's frame to the next one's.
import { lerp } from "./curves.ts";
import type { Shape } from "./shapes.ts";

interface Fading {
  readonly alpha?: number;
}

function faded<Thing extends Fading>(thing: Thing, by: number): Thing {
  return { ...thing, alpha: (thing.alpha ?? 1) * by };
}

/** How to tell the things of two frames apart, and what becomes of one that both have. */
interface Likeness<Thing> {
  keyOf(thing: Thing): string;
  between?(earlier: Thing, later: Thing, t: number): Thing;
  /** Whether it is left as it is, because something else brings it in. */
  isExempt?(thing: Thing): boolean;
}

/** `t` of the way from some things to others: the later ones, with what is new fading in, and what has gone fading out. */
export function dissolved<Thing extends Fading>(
  earlier: readonly Thing[],
  later: readonly Thing[],
  t: number,
  { keyOf, between, isExempt }: Likeness<Thing>,
): { staying: Thing[]; leaving: Thing[] } {
  const unmatched = new Map<string, Thing[]>();
  for (const thing of earlier) {
    const key = keyOf(thing);
    unmatched.set(key, [...(unmatched.get(key) ?? []), thing]);
  }
  const staying = later.map((thing) => {
    const was = unmatched.get(keyOf(thing))?.shift();
    if (!was) return isExempt?.(thing) ? thing : faded(thing, t);
    return between?.(was, thing, t) ?? thing;
  });
  return { staying, leaving: [...unmatched.values()].flat().map((thing) => faded(thing, 1 - t)) };
}

/** Where a shape is and what it shows, whatever its size and strength. */
function keyOf(shape: Shape): string {
  return JSON.stringify(shape.kind === "sprite" ? [shape.art, shape.x, shape.y] : { ...shape, alpha: undefined });
}

function between(earlier: Shape, later: Shape, t: number): Shape {
  const alpha = lerp(earlier.alpha ?? 1, later.alpha ?? 1, t);
  if (earlier.kind !== "sprite" || later.kind !== "sprite")
    return alpha === (later.alpha ?? 1) ? later : { ...later, alpha };
  return {
    ...later,
    alpha,
    scaleX: lerp(earlier.scaleX, later.scaleX, t),
    scaleY: lerp(earlier.scaleY, later.scaleY, t),
  };
}

function isOfArt(shape: Shape, kind: "backdrop" | "frame"): boolean {
  return shape.kind === "sprite" && shape.art.kind === kind;
}

/** Those that are `drawnIn` get no fade of ours. Nor does a sequence or a keyframed image: it is as its animator made it. */
export function dissolvedShapes(
  earlier: readonly Shape[],
  later: readonly Shape[],
  t: number,
  drawnIn?: ReadonlySet<Shape>,
): Shape[] {
  const isExempt = (shape: Shape): boolean => isOfArt(shape, "frame") || drawnIn?.has(shape) === true;
  const still = earlier.filter((shape) => !isOfArt(shape, "frame"));
  const { staying, leaving } = dissolved(still, later, t, { keyOf, between, isExempt });
  // A backdrop hides all that is behind it, so the old one stays whole under the new.
  const isBackdrop = (shape: Shape): boolean => isOfArt(shape, "backdrop");
  const under = leaving.filter(isBackdrop).map((shape) => ({ ...shape, alpha: 1 }));
  return [...under, ...staying, ...leaving.filter((shape) => !isBackdrop(shape))];
}
