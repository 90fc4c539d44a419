import { safe, toPercent, type Effect } from "./arithmetic.ts";
import type { DeckAnalysis } from "./deck.ts";
import type { Modifiers, SpellType } from "./spell-types.ts";
import { countOf, manaOf, type Action, type TagAnalysis } from "./tags.ts";

/** What a joker sees. Every joker sees the same. */
export interface CastContext {
  readonly actions: readonly Action[];
  readonly modifiers: Modifiers;
  readonly tagAnalysis: TagAnalysis;
  readonly spellType: SpellType;
  readonly deck: DeckAnalysis;
  readonly jokersHeld: number;
}

/** The numbers that a JSON joker can test, or scale its effect by. */
export const MEASURES = {
  actions: ({ actions }) => actions.length,
  diversity: ({ tagAnalysis }) => tagAnalysis.diversity,
  totalTags: ({ tagAnalysis }) => tagAnalysis.totalTags,
  primaryCount: ({ tagAnalysis }) => tagAnalysis.primaryCount,
  actionsWithTag: ({ tagAnalysis }, tag) => countOf(tagAnalysis, tag),
  mana: ({ actions }) => manaOf(actions),
  multicast: ({ modifiers }) => modifiers.multicast,
  damagePercent: ({ modifiers }) => toPercent(modifiers.damageMultiplier),
  deckSize: ({ deck }) => deck.size,
  deckDiversity: ({ deck }) => deck.tagCounts.size,
  cardsWithTag: ({ deck }, tag) => deck.tagCounts.get(tag) ?? 0,
  cardsWithPrimaryTag: ({ deck, tagAnalysis: { primaryTag } }) =>
    primaryTag === null ? 0 : (deck.tagCounts.get(primaryTag) ?? 0),
  activeBonuses: ({ deck }) => deck.bonuses.length,
  jokersHeld: ({ jokersHeld }) => jokersHeld,
} satisfies Record<string, (context: CastContext, tag: string) => number>;

export type Measure = keyof typeof MEASURES;

/** The measures that need a `tag` beside them. */
export const TAG_MEASURES: readonly Measure[] = ["actionsWithTag", "cardsWithTag"];
export const FLAGS = ["isTagHeavy", "isMonoTag", "isDiverse", "isMultiTag"] as const;
export const RARITIES = ["Common", "Uncommon", "Rare", "Legendary"] as const;

type Condition =
  | { readonly test: "flag"; readonly flag: (typeof FLAGS)[number] }
  | { readonly test: "spellType"; readonly oneOf: readonly SpellType[] }
  | { readonly test: "hasTags" | "lacksTags"; readonly tags: readonly string[] }
  | {
      readonly test: "count";
      readonly of: Measure;
      readonly tag?: string;
      readonly atLeast?: number;
      readonly atMost?: number;
    };

export interface JokerLabel {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly rarity: (typeof RARITIES)[number];
}

/** A joker as JSON. It fires when all of its conditions hold and its effect changes something. */
export interface Joker extends JokerLabel {
  readonly message: string;
  readonly when: readonly Condition[];
  readonly effect: {
    readonly flat?: number;
    /** 30 is ×1.3. */
    readonly bonusPercent?: number;
    readonly repeats?: number;
    /** Multiplies each of the three amounts. */
    readonly per?: Measure;
    readonly tag?: string;
  };
}

export interface Reaction {
  readonly message: string;
  readonly effect: Effect;
}

/** A joker that brings its own code. */
export interface CodedJoker extends JokerLabel {
  readonly react: (context: CastContext) => Reaction | undefined;
}

export function reactionOf(joker: Joker | CodedJoker, context: CastContext): Reaction | undefined {
  if ("react" in joker) return joker.react(context);
  for (const condition of joker.when) if (!holds(condition, context)) return undefined;
  const { flat = 0, bonusPercent = 0, repeats = 0, per, tag } = joker.effect;
  const times = per === undefined ? 1 : Math.floor(measure(per, tag, context));
  if (times === 0) return undefined;
  const percent = safe(Math.max(0, 100 + bonusPercent * times));
  return { message: joker.message, effect: { flat: safe(flat * times), percent, repeats: safe(repeats * times) } };
}

function holds(condition: Condition, context: CastContext): boolean {
  switch (condition.test) {
    case "flag":
      return context.tagAnalysis[condition.flag];
    case "spellType":
      return condition.oneOf.includes(context.spellType);
    case "hasTags":
      return condition.tags.every((tag) => countOf(context.tagAnalysis, tag) > 0);
    case "lacksTags":
      return condition.tags.every((tag) => countOf(context.tagAnalysis, tag) === 0);
    case "count": {
      const count = measure(condition.of, condition.tag, context);
      return count >= (condition.atLeast ?? 0) && count <= (condition.atMost ?? Infinity);
    }
  }
}

function measure(name: Measure, tag: string | undefined, context: CastContext): number {
  return MEASURES[name](context, tag ?? "");
}
