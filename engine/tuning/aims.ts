// How near some figures are to their targets.
import type { Reading } from "./measurement.ts";
import type { Target } from "./targets.ts";

/** A target, once it is known how well it can be measured. */
export interface Aim extends Target {
  /** A result meets it within this. */
  readonly tolerance: number;
  /** The search aims within this, which leaves the rest of the tolerance to the sampling's error. */
  readonly window: number;
  readonly isExact: boolean;
  /** Whether the usual tolerance would have taken too many rounds. */
  readonly isWidened: boolean;
}

/** In the search's choices, a change that is larger by this must be e times as likely to land. */
const SIZE_WORTH_A_RISK = 0.07;

/** Misses are compared in points, and those of odds and of the deviation in twentieths of their target. */
function scaleOf({ kind, value }: Aim): number {
  return kind === "odds" || kind === "deviation" ? value / 20 : 0.01;
}

/** One figure for an amount of each target. */
export function lengthOf(aims: readonly Aim[], amountOf: (at: number) => number): number {
  let squares = 0;
  for (let at = 0; at < aims.length; at++) squares += (amountOf(at) / scaleOf(aims[at]!)) ** 2;
  return Math.sqrt(squares);
}

export function missOf(aims: readonly Aim[], readings: readonly Reading[], at: number): number {
  return Math.abs(readings[at]!.value - aims[at]!.value);
}

/** 0 where every figure is in its window. */
export function distanceOf(aims: readonly Aim[], readings: readonly Reading[]): number {
  return lengthOf(aims, (at) => Math.max(0, missOf(aims, readings, at) - aims[at]!.window));
}

export function noiseOf(aims: readonly Aim[], readings: readonly Reading[]): number {
  return lengthOf(aims, (at) => readings[at]!.error95);
}

/** Whether every figure comes within this part of its interval of its window. */
export function mayLand(aims: readonly Aim[], readings: readonly Reading[], part: number): boolean {
  return aims.every(({ window }, at) => missOf(aims, readings, at) <= window + part * readings[at]!.error95);
}

/** Of changes that may land, the one with the lowest price is tried first: its size, less the log of its chance. */
export function priceOf(aims: readonly Aim[], readings: readonly Reading[], size: number): number {
  let price = size / SIZE_WORTH_A_RISK;
  aims.forEach(({ window }, at) => {
    const { error95 } = readings[at]!;
    const spread = Math.hypot(window, error95 / 2);
    if (error95 > 0) price += (missOf(aims, readings, at) / spread) ** 2 / 2 + Math.log(spread / window);
  });
  return price;
}
