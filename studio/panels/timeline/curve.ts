import type { Curve, NamedEasing } from "../../../engine/declare/index.ts";
import { InputError, readNumber } from "../../../engine/input/index.ts";
import { CUE_FIELDS, CUE_LIMITS } from "../../../engine/timeline/index.ts";

export type Handle = 0 | 1;

/** What a curve starts as: the named easing that it replaces, as nearly as two handles can give it. */
export const CURVE_LIKE: Readonly<Record<NamedEasing, Curve>> = {
  linear: [0.25, 0.25, 0.75, 0.75],
  in: [0.33, 0, 0.67, 0],
  out: [0.33, 1, 0.67, 1],
  "in-out": [0.65, 0, 0.35, 1],
  back: [0.34, 1.56, 0.64, 1],
  elastic: [0.1, 1.9, 0.25, 0.9],
};

export function handleOf(curve: Curve, handle: Handle): { x: number; y: number } {
  return handle === 0 ? { x: curve[0], y: curve[1] } : { x: curve[2], y: curve[3] };
}

/** To two decimals, which is finer than the eye can tell, and reads well in a file. */
export function withHandle(curve: Curve, handle: Handle, x: number, y: number): Curve {
  const within = (value: number, least: number, most: number): number =>
    Math.round(Math.max(least, Math.min(value, most)) * 100) / 100 || 0;
  const point = [within(x, 0, 1), within(y, -CUE_LIMITS.overshoot, CUE_LIMITS.overshoot)] as const;
  return handle === 0 ? [...point, curve[2], curve[3]] : [curve[0], curve[1], ...point];
}

/** Four numbers, bare or as CSS or JSON has them. */
export function parseCurve(text: string): Curve {
  const inner = text.trim().replace(/^(cubic-bezier)?\s*[([]|[)\]];?$/gi, "");
  const curve = CUE_FIELDS.easing.safeParse(
    inner
      .trim()
      .split(/\s*,\s*|\s+/)
      .map(readNumber),
  ).data;
  if (typeof curve === "object") return curve;
  const { overshoot } = CUE_LIMITS;
  throw new InputError(
    `A curve is x1, y1, x2, y2, with each x from 0 to 1 and each y from -${overshoot} to ${overshoot}, not “${text}”.`,
  );
}
