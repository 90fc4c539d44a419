import { FieldError, type FieldPath } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { validate } from "../input/validate.ts";
import { countDeck } from "./caster.ts";
import { mergeDiscoveries, type Discovery } from "./discoveries.ts";
import type { WandRules } from "./rules.ts";
import { wandStateSchema } from "./schema.ts";
import type { WandState } from "./state.ts";

/** What a wand starts with: the ids of its cards and jokers, or the whole state of an earlier wand. */
export type WandStart = Partial<WandState>;

type Catalogue = WandRules<{ readonly id: string }>;

const startSchema = wandStateSchema.partial();

/** The state that a `{deck, jokers}` value stands for. The thresholds that its deck reaches count as discovered. */
export function startingWand(rules: Catalogue, value: unknown): WandState {
  const { deck = [], jokers = [], discoveries = [] } = validate(startSchema, value);
  checkHeld(rules, { deck, jokers, discoveries });
  const reached = countDeck(rules, deck).bonuses.map(({ tag, threshold }): Discovery => ({
    kind: "tag_threshold",
    id: tag,
    threshold,
  }));
  return { deck, jokers, discoveries: mergeDiscoveries(discoveries, reached) };
}

/** Throws unless the rules have every card and joker that is held. */
export function checkHeld(rules: Catalogue, { deck, jokers }: WandState, path: FieldPath = []): void {
  checkIds("card", deck, rules.cards, [...path, "deck"]);
  checkIds("joker", jokers, rules.jokers, [...path, "jokers"]);
}

function checkIds(kind: string, ids: readonly string[], entries: Catalogue["jokers"], path: FieldPath): void {
  const known = entries.map(({ id }) => id);
  const at = ids.findIndex((id) => !known.includes(id));
  if (at >= 0) throw new FieldError([...path, at], unknown(kind, ids[at]!, known));
}
