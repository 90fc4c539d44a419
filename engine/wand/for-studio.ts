// What the studio uses of this folder.
export { analyzeDeck, type Card } from "./deck.ts";
export {
  discoveryOf,
  displayNameOf,
  isDiscoveryEvent,
  keyOf,
  KIND_NAMES,
  mergeDiscoveries,
  type Discovery,
} from "./discoveries.ts";
export type { Joker } from "./jokers.ts";
export { parseJournal, writeJournal } from "./journal.ts";
export type { WandRules } from "./rules.ts";
export { discoverySchema } from "./schema.ts";
export { EMPTY_WAND, type WandState } from "./state.ts";
export { catalogueOf } from "./summary.ts";
export { countTags } from "./tags.ts";
