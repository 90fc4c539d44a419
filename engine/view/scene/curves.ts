import type { Point } from "./shapes.ts";

export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

export function between(from: Point, to: Point, t: number): Point {
  return { x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) };
}

/** How far `t` is through the part from `start` to `end`: 0 before it, and 1 after. */
export function phase(t: number, start = 0, end = 1): number {
  return Math.min(1, Math.max(0, (t - start) / (end - start)));
}

/** Rises from 0 to 1 and comes back. Exactly 0 at both ends. */
export function swell(t: number): number {
  return t <= 0 || t >= 1 ? 0 : Math.sin(Math.PI * t);
}

/** A number from 0 to 1 that looks random and depends only on its keys, so that particles need no state. */
export function scatter(...keys: number[]): number {
  let hash = 0x9e3779b9;
  for (const key of keys) {
    hash = Math.imul(hash ^ key, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return (hash >>> 0) / 2 ** 32;
}
