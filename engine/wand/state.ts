import { discoveryOf, type Discovery } from "./discoveries.ts";
import type { WandFact } from "./events.ts";

/** All that a wand remembers, as plain JSON. Tag counts and bonuses follow from the deck. */
export interface WandState {
  readonly deck: readonly string[];
  readonly jokers: readonly string[];
  /** Oldest first. */
  readonly discoveries: readonly Discovery[];
}

export interface MutableWandState extends WandState {
  deck: string[];
  jokers: string[];
  discoveries: Discovery[];
}

export const EMPTY_WAND: WandState = { deck: [], jokers: [], discoveries: [] };

export function copyWandState({ deck, jokers, discoveries }: WandState): MutableWandState {
  return { deck: [...deck], jokers: [...jokers], discoveries: [...discoveries] };
}

/** Applies a fact, and decides nothing. It also works on an Immer draft. */
export function applyWandEvent(state: MutableWandState, event: WandFact): void {
  switch (event.type) {
    case "CardAdded":
      state.deck.push(event.card);
      return;
    case "CardRemoved":
      return removeLast(state.deck, event.card);
    case "JokerAdded":
      state.jokers.push(event.joker);
      return;
    case "JokerRemoved":
      return removeLast(state.jokers, event.joker);
    case "TagThresholdDiscovered":
    case "SpellTypeDiscovered":
    case "TagPatternDiscovered":
      state.discoveries.push(discoveryOf(event));
      return;
    case "BonusActivated":
    case "BonusDeactivated":
    case "SpellCast":
    case "JokerTriggered":
      return;
    default:
      return event satisfies never;
  }
}

function removeLast(ids: string[], id: string): void {
  const at = ids.lastIndexOf(id);
  if (at >= 0) ids.splice(at, 1);
}
