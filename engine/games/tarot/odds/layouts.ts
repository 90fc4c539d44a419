import { NONE, type Stratum, type Wheel } from "../../../define/raw.ts";
import type { TarotSpin } from "../base/spin.ts";
import { CHANCE_SCALE, COLS, TRIGGER_COLUMNS } from "../constants.ts";

/** All that the odds depend on. */
export type Slot = Pick<TarotSpin, "rules" | "triggers">;

/** In a layout, any tarot that has no feature and was not asked for by name. There can be too many to list each. */
export const OTHER_TAROT = -2;

/** One way in which the paid spin's tarots can land. */
export interface Layout {
  /** For each column a tarot, OTHER_TAROT or NONE. */
  readonly tarots: readonly number[];
  readonly chance: number;
  /** What it triggers, and on how many columns. */
  readonly feature: string | undefined;
  readonly columns: number;
}

/** Rounds that are sampled together: those of one feature on two columns, or on more, or those with no feature. */
export interface TarotStratum extends Stratum {
  readonly threeOrMore: boolean;
}

export function isIn({ feature, threeOrMore }: Pick<TarotStratum, "feature" | "threeOrMore">, layout: Layout): boolean {
  return layout.feature === feature && layout.columns > TRIGGER_COLUMNS === threeOrMore;
}

export function chanceOn(wheel: Wheel, outcome: number): number {
  const weight = wheel.weights[wheel.outcomes.indexOf(outcome)] ?? 0;
  return weight === 0 ? 0 : weight / wheel.lookup.length;
}

export function hasFeature({ triggers }: Slot, symbol: number): boolean {
  return triggers.some(({ tarot }) => tarot === symbol);
}

/** The number of ways to choose each number of the five columns. */
const COLUMN_SETS = [1, 5, 10, 10, 5, 1];

/** Every layout that can land. The tarots that have a feature are told apart, and so is `named`. */
export function layoutsOf(slot: Slot, named?: number): Layout[] {
  const { rules } = slot;
  const kinds = new Map<number, number>([[NONE, 1]]);
  for (const tarot of rules.tarots.outcomes) {
    const kind = tarot === named || hasFeature(slot, tarot) ? tarot : OTHER_TAROT;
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
      layouts.push({ tarots, chance: chanceOfColumns * chanceOfTarots, ...triggerOf(slot, tarots) });
  };
  extend([], 0, 1);
  return layouts;
}

function triggerOf({ triggers }: Slot, tarots: readonly number[]): Pick<Layout, "feature" | "columns"> {
  for (const { feature, tarot } of triggers) {
    const columns = tarots.filter((landed) => landed === tarot).length;
    if (columns >= TRIGGER_COLUMNS) return { feature: feature.id, columns };
  }
  return { feature: undefined, columns: 0 };
}
