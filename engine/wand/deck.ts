import { countTags, type TagCounts } from "./tags.ts";

export interface Card {
  readonly id: string;
  readonly name?: string;
  readonly tags: readonly string[];
}

/** `count` cards of one tag add `bonusPercent` to every cast that holds the tag. */
export interface Threshold {
  readonly count: number;
  readonly bonusPercent: number;
}

/** A threshold that one tag of the deck has reached. */
export interface Bonus {
  readonly tag: string;
  readonly threshold: number;
  readonly bonusPercent: number;
}

/** A deck, counted. */
export interface DeckAnalysis {
  readonly size: number;
  readonly tagCounts: TagCounts;
  readonly bonuses: readonly Bonus[];
}

export const DEFAULT_THRESHOLDS: readonly Threshold[] = [3, 5, 7, 9].map((count) => ({ count, bonusPercent: 5 }));

export function analyzeDeck(cards: readonly Card[], thresholds: readonly Threshold[]): DeckAnalysis {
  const tagCounts = countTags(cards);
  const bonuses = [...tagCounts].flatMap(([tag, held]) =>
    thresholds
      .filter(({ count }) => count <= held)
      .map(({ count, bonusPercent }) => ({ tag, threshold: count, bonusPercent })),
  );
  return { size: cards.length, tagCounts, bonuses };
}

/** The bonuses that one deck has and the other lacks. */
export function bonusesOnlyIn(deck: DeckAnalysis, other: DeckAnalysis): Bonus[] {
  return deck.bonuses.filter(({ tag, threshold }) => (other.tagCounts.get(tag) ?? 0) < threshold);
}
