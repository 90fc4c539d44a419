/** One part of a cast: a card played, say. */
export interface Action {
  /** Names the action in the cast's event. No rule reads it. */
  readonly id?: string;
  readonly tags: readonly string[];
  readonly manaCost?: number;
}

export interface TagAnalysis {
  /** How many actions hold each tag. */
  readonly tagCounts: Readonly<Record<string, number>>;
  readonly totalTags: number;
  /** How many distinct tags there are. */
  readonly diversity: number;
  /** The most frequent tag. A tie goes to the first seen. */
  readonly primaryTag: string | null;
  readonly primaryCount: number;
  /** Three or more actions share a tag. */
  readonly isTagHeavy: boolean;
  readonly isMonoTag: boolean;
  /** There are three or more distinct tags. */
  readonly isDiverse: boolean;
  /** There is exactly one action, and it has two or more tags. */
  readonly isMultiTag: boolean;
}

export type TagCounts = ReadonlyMap<string, number>;

/** How many of the holders have each tag, in the order first seen. A tag repeated on one holder counts once. */
export function countTags(holders: readonly Pick<Action, "tags">[]): TagCounts {
  const counts = new Map<string, number>();
  for (const { tags } of holders) {
    for (const tag of tags.length > 1 ? new Set(tags) : tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  }
  return counts;
}

/**
 * Counts as a JSON object. Its keys are sorted, so that a log has the same bytes whatever reordered them on the way,
 * and defined rather than assigned, so that "__proto__" is a tag like any other.
 */
function tagCountsObject(counts: Iterable<readonly [string, number]>): Record<string, number> {
  return Object.fromEntries([...counts].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** How many actions hold the tag. A plain lookup would find "constructor" in every cast. */
export function countOf({ tagCounts }: TagAnalysis, tag: string): number {
  return Object.hasOwn(tagCounts, tag) ? tagCounts[tag]! : 0;
}

export function analyzeTags(actions: readonly Action[]): TagAnalysis {
  const counts = countTags(actions);
  let totalTags = 0;
  let primaryTag: string | null = null;
  let primaryCount = 0;
  for (const [tag, count] of counts) {
    totalTags += count;
    if (count <= primaryCount) continue;
    primaryTag = tag;
    primaryCount = count;
  }
  return {
    tagCounts: tagCountsObject(counts),
    totalTags,
    diversity: counts.size,
    primaryTag,
    primaryCount,
    isTagHeavy: primaryCount >= 3,
    isMonoTag: counts.size === 1,
    isDiverse: counts.size >= 3,
    isMultiTag: actions.length === 1 && counts.size >= 2,
  };
}

export function manaOf(actions: readonly Action[]): number {
  return actions.reduce((mana, { manaCost = 0 }) => mana + manaCost, 0);
}
