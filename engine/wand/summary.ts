import { displayNameOf, mergeDiscoveries, type Discovery } from "./discoveries.ts";
import type { WandRules } from "./rules.ts";
import { SPELL_TYPES } from "./spell-types.ts";
import { countTags } from "./tags.ts";

export type JournalEntry = Discovery & { readonly displayName: string };

export interface JournalSummary {
  readonly counts: {
    readonly total: number;
    readonly tagThresholds: number;
    readonly spellTypes: number;
    readonly tagPatterns: number;
  };
  /** The share of what can be found that has been, from 0 to 1. */
  readonly completion: number;
  /** Like the next two, newest first. */
  readonly tagThresholds: readonly JournalEntry[];
  readonly spellTypes: readonly JournalEntry[];
  readonly tagPatterns: readonly JournalEntry[];
  readonly undiscovered: readonly JournalEntry[];
}

/** Everything that can be found under the rules. */
export function catalogueOf({ cards, thresholds, patterns }: WandRules<unknown>): Discovery[] {
  return [
    ...[...countTags(cards).keys()].flatMap((id) =>
      thresholds.map(({ count }): Discovery => ({ kind: "tag_threshold", id, threshold: count })),
    ),
    ...SPELL_TYPES.map((id): Discovery => ({ kind: "spell_type", id })),
    ...patterns.map(({ name }): Discovery => ({ kind: "tag_pattern", id: name })),
  ];
}

export function entryOf(discovery: Discovery): JournalEntry {
  return { ...discovery, displayName: displayNameOf(discovery) };
}

/** A find made under other rules is never lost: it counts as one more that can be found. */
export function summarize(rules: WandRules<unknown>, discoveries: readonly Discovery[]): JournalSummary {
  const everything = mergeDiscoveries(discoveries, catalogueOf(rules));
  const newestFirst = discoveries.map(entryOf).reverse();
  const tagThresholds = newestFirst.filter(({ kind }) => kind === "tag_threshold");
  const spellTypes = newestFirst.filter(({ kind }) => kind === "spell_type");
  const tagPatterns = newestFirst.filter(({ kind }) => kind === "tag_pattern");
  return {
    counts: {
      total: discoveries.length,
      tagThresholds: tagThresholds.length,
      spellTypes: spellTypes.length,
      tagPatterns: tagPatterns.length,
    },
    completion: discoveries.length / everything.length,
    tagThresholds,
    spellTypes,
    tagPatterns,
    undiscovered: everything.slice(discoveries.length).map(entryOf),
  };
}
