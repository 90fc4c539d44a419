import type { WandFact } from "./events.ts";
import type { SpellType } from "./spell-types.ts";

/** `id` is the tag, the spell type or the pattern's name. */
export type Discovery =
  | { readonly kind: "tag_threshold"; readonly id: string; readonly threshold: number }
  | { readonly kind: "spell_type"; readonly id: SpellType }
  | { readonly kind: "tag_pattern"; readonly id: string };

export type DiscoveryKind = Discovery["kind"];

export const KIND_NAMES: Readonly<Record<DiscoveryKind, string>> = {
  tag_threshold: "Tag threshold",
  spell_type: "Spell type",
  tag_pattern: "Tag pattern",
};

type DiscoveryFact = WandFact<"TagThresholdDiscovered" | "SpellTypeDiscovered" | "TagPatternDiscovered">;

export function isDiscoveryEvent<Event extends { readonly type: string }>(
  event: Event,
): event is Event & DiscoveryFact {
  return ["TagThresholdDiscovered", "SpellTypeDiscovered", "TagPatternDiscovered"].includes(event.type);
}

export function discoveryOf(event: DiscoveryFact): Discovery {
  switch (event.type) {
    case "TagThresholdDiscovered":
      return { kind: "tag_threshold", id: event.tag, threshold: event.threshold };
    case "SpellTypeDiscovered":
      return { kind: "spell_type", id: event.spellType };
    case "TagPatternDiscovered":
      return { kind: "tag_pattern", id: event.pattern };
  }
}

/** Equal for the same discovery, and only then: the id, which may be any text, comes last. */
export function keyOf(discovery: Discovery): string {
  return `${discovery.kind}:${discovery.kind === "tag_threshold" ? discovery.threshold : ""}:${discovery.id}`;
}

export function displayNameOf(discovery: Discovery): string {
  return discovery.kind === "tag_threshold" ? `${discovery.id} x${discovery.threshold}` : discovery.id;
}

/** Without a threshold, any threshold of the tag will do. */
export function hasDiscovered(
  discoveries: readonly Discovery[],
  kind: DiscoveryKind,
  id: string,
  threshold?: number,
): boolean {
  return discoveries.some(
    (found) =>
      found.kind === kind &&
      found.id === id &&
      (found.kind !== "tag_threshold" || threshold === undefined || found.threshold === threshold),
  );
}

/** The first list, then what only the second has. */
export function mergeDiscoveries<Find extends Discovery>(first: readonly Find[], second: readonly Find[]): Find[] {
  const known = new Set(first.map(keyOf));
  return [...first, ...second.filter((find) => !known.has(keyOf(find)))];
}
