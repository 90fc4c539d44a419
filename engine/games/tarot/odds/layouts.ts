import { CHANCE_SCALE, COLS, type Feature } from "../config/vocabulary.ts";
import { NONE } from "../rules/board.ts";
import type { Wheel } from "../rules/draws.ts";
import type { Rulebook } from "../rules/rulebook.ts";
import { TRIGGER_COLUMNS } from "../rules/trigger.ts";

/** In a layout, any tarot that has no feature and was not asked for by name. There can be too many to list each. */
export const OTHER_TAROT = -2;

/** One way in which the paid spin's tarots can land. */
export interface Layout {
  /** For each column a tarot, OTHER_TAROT or NONE. */
  readonly tarots: readonly number[];
  readonly chance: number;
  /** What it triggers, and on how many columns. */
  readonly feature: Feature | undefined;
  readonly columns: number;
}

/** Rounds that are sampled together: those of one feature on two columns, or on more, or those with no feature. */
export interface Stratum {
  readonly feature: Feature | undefined;
  readonly threeOrMore: boolean;
}

export function isIn({ feature, threeOrMore }: Stratum, layout: Layout): boolean {
  return layout.feature === feature && layout.columns > TRIGGER_COLUMNS === threeOrMore;
}

export function chanceOn(wheel: Wheel, outcome: number): number {
  const weight = wheel.weights[wheel.outcomes.indexOf(outcome)] ?? 0;
  return weight === 0 ? 0 : weight / wheel.lookup.length;
}

export function hasFeature(rules: Rulebook, symbol: number): boolean {
  return rules.triggers.some(({ tarot }) => tarot === symbol);
}

/** The number of ways to choose each number of the five columns. */
const COLUMN_SETS = [1, 5, 10, 10, 5, 1];

/** Every layout that can land. The tarots that have a feature are told apart, and so is `named`. */
export function layoutsOf(rules: Rulebook, named?: number): Layout[] {
  const kinds = new Map<number, number>([[NONE, 1]]);
  for (const tarot of rules.tarots.outcomes) {
    const kind = tarot === named || hasFeature(rules, tarot) ? tarot : OTHER_TAROT;
    kinds.set(kind, (kinds.get(kind) ?? 0) + chanceOn(rules.tarots, tarot));
  }
  const landing = rules.tarotChance / CHANCE_SCALE;
  const layouts: Layout[] = [];
  const extend = (tarots: readonly number[], count: number, chanceOfTarots: number): void => {
    if (chanceOfTarots === 0 || count > rules.tarotCounts.outcomes.length) return;
    if (tarots.length < COLS) {
      for (const [kind, chance] of kinds)
        extend([...tarots, kind], count + Number(kind !== NONE), chanceOfTarots * chance);
      return;
    }
    const chanceOfColumns =
      count === 0 ? 1 - landing : (landing * chanceOn(rules.tarotCounts, count)) / COLUMN_SETS[count]!;
    if (chanceOfColumns > 0)
      layouts.push({ tarots, chance: chanceOfColumns * chanceOfTarots, ...triggerOf(rules, tarots) });
  };
  extend([], 0, 1);
  return layouts;
}

function triggerOf(rules: Rulebook, tarots: readonly number[]): Pick<Layout, "feature" | "columns"> {
  for (const { feature, tarot } of rules.triggers) {
    const columns = tarots.filter((landed) => landed === tarot).length;
    if (columns >= TRIGGER_COLUMNS) return { feature, columns };
  }
  return { feature: undefined, columns: 0 };
}
