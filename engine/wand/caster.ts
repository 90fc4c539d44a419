import { InputError, quote } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { resultOf, safe, toPercent, type Effect } from "./arithmetic.ts";
import { analyzeDeck, bonusesOnlyIn, type DeckAnalysis } from "./deck.ts";
import { hasDiscovered } from "./discoveries.ts";
import type { WandEventFields, WandFact, WandRecorder } from "./events.ts";
import { reactionOf, type CastContext, type CodedJoker, type Joker } from "./jokers.ts";
import { WAND_LIMITS, type WandRules } from "./rules.ts";
import { classify, type Modifiers } from "./spell-types.ts";
import { applyWandEvent, copyWandState, type MutableWandState, type WandState } from "./state.ts";
import { analyzeTags, countOf, type Action } from "./tags.ts";

export interface Spell {
  /** At least one. */
  readonly actions: readonly Action[];
  readonly modifiers: Modifiers;
  readonly base: number;
  /** What one point of a joker's flat bonus adds to the base. */
  readonly flatUnit: number;
}

type AnyJoker = Joker | CodedJoker;

/**
 * The wand's rules: it decides what a command or a cast leads to, and tells a recorder.
 * Whatever it refuses, it refuses before it has recorded or changed anything.
 */
export class Caster {
  readonly state: MutableWandState;
  readonly #rules: WandRules<AnyJoker>;
  #deck: DeckAnalysis;
  #jokers: readonly AnyJoker[];

  constructor(rules: WandRules<AnyJoker>, start: WandState) {
    this.#rules = rules;
    this.state = copyWandState(start);
    this.#deck = countDeck(rules, start.deck);
    this.#jokers = this.#lookUpJokers();
  }

  get deck(): DeckAnalysis {
    return this.#deck;
  }

  /** Whether it holds nothing that could change a result. */
  get isInert(): boolean {
    return this.#jokers.length === 0 && this.#deck.bonuses.length === 0;
  }

  addCard(card: string, recorder: WandRecorder): void {
    lookUp("card", card, this.#rules.cards);
    if (this.#deck.size >= WAND_LIMITS.entries) throw full("deck", WAND_LIMITS.entries, "cards");
    this.#recount(recorder, this.#emit(recorder, undefined, { type: "CardAdded", card }));
  }

  removeCard(card: string, recorder: WandRecorder): void {
    lookUp("card", card, this.#rules.cards);
    if (!this.state.deck.includes(card)) throw new InputError(`the deck has no card ${quote(card)} to remove.`);
    this.#recount(recorder, this.#emit(recorder, undefined, { type: "CardRemoved", card }));
  }

  addJoker(joker: string, recorder: WandRecorder): void {
    lookUp("joker", joker, this.#rules.jokers);
    if (this.#jokers.length >= WAND_LIMITS.jokersHeld) throw full("wand", WAND_LIMITS.jokersHeld, "jokers");
    this.#emit(recorder, undefined, { type: "JokerAdded", joker });
    this.#jokers = this.#lookUpJokers();
  }

  removeJoker(joker: string, recorder: WandRecorder): void {
    lookUp("joker", joker, this.#rules.jokers);
    if (!this.state.jokers.includes(joker)) throw new InputError(`the wand has no joker ${quote(joker)} to remove.`);
    this.#emit(recorder, undefined, { type: "JokerRemoved", joker });
    this.#jokers = this.#lookUpJokers();
  }

  /** The cast's result. No result depends on a discovery, so without a recorder none is made and nothing changes. */
  cast({ actions, modifiers, base, flatUnit }: Spell, recorder?: WandRecorder, cause?: number): number {
    const tagAnalysis = analyzeTags(actions);
    const spellType = classify(actions, tagAnalysis, modifiers);
    const context = { actions, modifiers, tagAnalysis, spellType, deck: this.#deck, jokersHeld: this.#jokers.length };
    const triggers = this.#triggers(context, flatUnit);
    const bonuses = this.#deck.bonuses.filter(({ tag }) => countOf(tagAnalysis, tag) > 0);
    const deckPercent = bonuses.reduce((percent, { bonusPercent }) => percent + bonusPercent, 100);
    const { damageMultiplier } = modifiers;
    const effects = [multiplier(safe(toPercent(damageMultiplier))), multiplier(deckPercent)];
    for (const { effect } of triggers) effects.push(effect);
    const result = resultOf(safe(base), effects);
    if (!recorder) return result;

    const fields = { spellType, tagAnalysis, actions, base, damageMultiplier, bonuses, deckPercent, result };
    const cast = this.#emit(recorder, cause, { type: "SpellCast", ...fields });
    for (const trigger of triggers) this.#emit(recorder, cast, { type: "JokerTriggered", ...trigger });
    this.#discoverIn(context, recorder, cast);
    return result;
  }

  /** Runs `casts`, and takes back what they discovered if it throws. */
  allOrNothing(casts: () => void): void {
    const known = this.state.discoveries.length;
    try {
      casts();
    } catch (error) {
      this.state.discoveries.length = known;
      throw error;
    }
  }

  #triggers(context: CastContext, flatUnit: number): WandEventFields["JokerTriggered"][] {
    const triggers: WandEventFields["JokerTriggered"][] = [];
    this.#jokers.forEach((joker, index) => {
      const reaction = reactionOf(joker, context);
      if (!reaction) return;
      const { flat, percent, repeats } = reaction.effect;
      const effect = { flat: safe(flat * flatUnit), percent, repeats };
      triggers.push({ joker: joker.id, index, message: reaction.message, effect });
    });
    return triggers;
  }

  #discoverIn({ spellType, tagAnalysis }: CastContext, recorder: WandRecorder, cast: number): void {
    const { discoveries } = this.state;
    if (!hasDiscovered(discoveries, "spell_type", spellType)) {
      this.#emit(recorder, cast, { type: "SpellTypeDiscovered", spellType });
    }
    for (const { name, tags } of this.#rules.patterns) {
      if (tags.every((tag) => countOf(tagAnalysis, tag) > 0) && !hasDiscovered(discoveries, "tag_pattern", name)) {
        this.#emit(recorder, cast, { type: "TagPatternDiscovered", pattern: name, tags: [...tags] });
      }
    }
  }

  #recount(recorder: WandRecorder, command: number): void {
    const before = this.#deck;
    const after = (this.#deck = countDeck(this.#rules, this.state.deck));
    for (const bonus of bonusesOnlyIn(before, after)) {
      const count = after.tagCounts.get(bonus.tag) ?? 0;
      this.#emit(recorder, command, { type: "BonusDeactivated", ...bonus, count });
    }
    for (const bonus of bonusesOnlyIn(after, before)) {
      const { tag, threshold } = bonus;
      const count = after.tagCounts.get(tag)!;
      const activated = this.#emit(recorder, command, { type: "BonusActivated", ...bonus, count });
      if (!hasDiscovered(this.state.discoveries, "tag_threshold", tag, threshold)) {
        this.#emit(recorder, activated, { type: "TagThresholdDiscovered", tag, threshold, count });
      }
    }
  }

  #emit(recorder: WandRecorder, cause: number | undefined, fact: WandFact): number {
    applyWandEvent(this.state, fact);
    const { type, ...fields } = fact;
    return recorder.record(type, cause, fields);
  }

  #lookUpJokers(): AnyJoker[] {
    return this.state.jokers.map((id) => lookUp("joker", id, this.#rules.jokers));
  }
}

export function countDeck({ cards, thresholds }: WandRules<unknown>, deck: readonly string[]): DeckAnalysis {
  const byId = new Map(cards.map((card) => [card.id, card]));
  return analyzeDeck(
    deck.map((id) => byId.get(id) ?? lookUp("card", id, cards)),
    thresholds,
  );
}

function lookUp<Entry extends { readonly id: string }>(kind: string, id: string, entries: readonly Entry[]): Entry {
  const entry = entries.find((candidate) => candidate.id === id);
  if (entry) return entry;
  const known = entries.map((candidate) => candidate.id);
  throw new InputError(typeof id === "string" ? unknown(kind, id, known) : `a ${kind}'s id is text, not ${quote(id)}.`);
}

function multiplier(percent: number): Effect {
  return { flat: 0, percent, repeats: 0 };
}

function full(holder: string, limit: number, things: string): InputError {
  return new InputError(`the ${holder} is full: it holds at most ${limit} ${things}.`);
}
