import type { Effect } from "./arithmetic.ts";
import type { Bonus } from "./deck.ts";
import type { SpellType } from "./spell-types.ts";
import type { Action, TagAnalysis } from "./tags.ts";

interface BonusChange extends Bonus {
  /** The deck's cards with the tag, after the change. */
  readonly count: number;
}

/** Each event's own fields. */
export interface WandEventFields {
  CardAdded: { readonly card: string };
  CardRemoved: { readonly card: string };
  JokerAdded: { readonly joker: string };
  JokerRemoved: { readonly joker: string };
  BonusActivated: BonusChange;
  BonusDeactivated: BonusChange;
  /** With its JokerTriggered events, it holds every term of the result. */
  SpellCast: {
    readonly spellType: SpellType;
    readonly tagAnalysis: TagAnalysis;
    readonly actions: readonly Action[];
    readonly base: number;
    readonly damageMultiplier: number;
    /** The deck's bonuses that apply to this cast. */
    readonly bonuses: readonly Bonus[];
    /** Their sum as one multiplier: 110 is ×1.1. */
    readonly deckPercent: number;
    readonly result: number;
  };
  JokerTriggered: {
    readonly joker: string;
    /** Its place among the jokers held, which tells duplicates apart. */
    readonly index: number;
    readonly message: string;
    readonly effect: Effect;
  };
  TagThresholdDiscovered: { readonly tag: string; readonly threshold: number; readonly count: number };
  SpellTypeDiscovered: { readonly spellType: SpellType };
  TagPatternDiscovered: { readonly pattern: string; readonly tags: readonly string[] };
}

type WandEventType = keyof WandEventFields;

/** An event without its place in a log. */
export type WandFact<Type extends WandEventType = WandEventType> = {
  [T in Type]: { readonly type: T } & WandEventFields[T];
}[Type];

export type WandEvent<Type extends WandEventType = WandEventType> = WandFact<Type> & {
  readonly seq: number;
  /** The `seq` of the event that led to this one. A command has none. */
  readonly cause?: number;
};

export interface WandRecorder {
  /** Returns the event's `seq`. */
  record(type: WandEventType, cause: number | undefined, fields: WandEventFields[WandEventType]): number;
}
