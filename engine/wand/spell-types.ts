import { manaOf, type Action, type TagAnalysis } from "./tags.ts";

export const SPELL_TYPES = [
  "Simple Cast",
  "Precision Cast",
  "Rapid Fire",
  "Twin Cast",
  "Scatter Cast",
  "Mono-Element",
  "Combo Chain",
  "Heavy Barrage",
  "Chaos Cast",
] as const;

export type SpellType = (typeof SPELL_TYPES)[number];

export interface Modifiers {
  readonly multicast: number;
  /** Also multiplies the cast's result. */
  readonly damageMultiplier: number;
  readonly speedMultiplier: number;
  readonly delayMultiplier: number;
  readonly spread: boolean;
}

/** The type of a cast of one action or more. */
export function classify(actions: readonly Action[], analysis: TagAnalysis, modifiers: Modifiers): SpellType {
  if (actions.length === 1) return classifySingle(modifiers);
  if (actions.length === 2) return "Twin Cast";
  if (analysis.primaryCount === actions.length) return "Mono-Element";
  if (analysis.isDiverse) return "Combo Chain";
  return manaOf(actions) > 50 ? "Heavy Barrage" : "Chaos Cast";
}

function classifySingle(modifiers: Modifiers): SpellType {
  if (modifiers.multicast >= 3) return modifiers.spread ? "Scatter Cast" : "Rapid Fire";
  if (modifiers.multicast === 2) return "Twin Cast";
  if (modifiers.damageMultiplier > 1.2 || modifiers.speedMultiplier > 1.2) return "Precision Cast";
  return modifiers.delayMultiplier < 0.8 ? "Rapid Fire" : "Simple Cast";
}
