import bezier from "bezier-easing";

const OVERSHOOT = 1.70158;

/** Each maps 0 to 0 and 1 to 1. `back` and `elastic` overshoot on the way. */
const CURVES = {
  linear: (t: number) => t,
  in: (t: number) => t ** 3,
  out: (t: number) => 1 - (1 - t) ** 3,
  "in-out": (t: number) => (t < 0.5 ? 4 * t ** 3 : 1 - 4 * (1 - t) ** 3),
  back: (t: number) => 1 + (OVERSHOOT + 1) * (t - 1) ** 3 + OVERSHOOT * (t - 1) ** 2,
  elastic: (t: number) => 1 - 2 ** (-10 * t) * Math.cos((t * 20 * Math.PI) / 3),
} as const;

export type NamedEasing = keyof typeof CURVES;
export const EASINGS = Object.keys(CURVES) as [NamedEasing, ...NamedEasing[]];

/** Two handles, as CSS's `cubic-bezier` takes them. */
export type Curve = readonly [x1: number, y1: number, x2: number, y2: number];
export type Easing = NamedEasing | Curve;

export function ease(easing: Easing, t: number): number {
  if (t <= 0) return 0;
  if (t >= 1) return 1;
  return typeof easing === "string" ? CURVES[easing](t) : bezier(...easing)(t);
}
