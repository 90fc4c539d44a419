import { InputError } from "../input/errors.ts";

/** What one joker does to a cast. */
export interface Effect {
  /** Added to the base. */
  readonly flat: number;
  /** A multiplier in whole percent: 130 is ×1.3, and 100 changes nothing. */
  readonly percent: number;
  readonly repeats: number;
}

export function toPercent(multiplier: number): number {
  return Math.round(multiplier * 100);
}

/** ⌊(base + flat) × multipliers × (1 + repeats)⌋, exactly, so that the order of the effects cannot matter. */
export function resultOf(base: number, effects: readonly Effect[]): number {
  let amount = base;
  let casts = 1;
  let numerator = 1;
  let denominator = 1;
  for (const { flat, percent, repeats } of effects) {
    amount += flat;
    casts += repeats;
    if (percent === 100) continue;
    numerator *= percent;
    denominator *= 100;
  }
  numerator *= amount * casts;
  if (!Number.isSafeInteger(numerator) || !Number.isSafeInteger(denominator)) return largeResultOf(base, effects);
  return (numerator - (numerator % denominator)) / denominator;
}

function largeResultOf(base: number, effects: readonly Effect[]): number {
  const amount = effects.reduce((sum, { flat }) => sum + BigInt(flat), BigInt(base));
  const casts = effects.reduce((sum, { repeats }) => sum + BigInt(repeats), 1n);
  const percents = effects.reduce((product, { percent }) => product * BigInt(percent), 1n);
  const result = Number((amount * casts * percents) / 100n ** BigInt(effects.length));
  return safe(result);
}

/** The amount, unless a number can no longer hold it exactly. */
export function safe(amount: number): number {
  if (Number.isSafeInteger(amount)) return amount;
  throw new InputError("the cast would take an amount past 2⁵³−1, the most that stays exact.");
}
