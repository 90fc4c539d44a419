import { freeze } from "immer";
import { concatAll, observeOn, queueScheduler, share, Subject, type Observable } from "rxjs";
import { z } from "zod";
import { within } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { BUILT_IN_JOKERS } from "./built-in-jokers.ts";
import { Caster } from "./caster.ts";
import { DEFAULT_THRESHOLDS, type DeckAnalysis } from "./deck.ts";
import type { WandEvent, WandRecorder } from "./events.ts";
import { readJoker, type FunctionJoker } from "./function-joker.ts";
import type { CodedJoker, Joker } from "./jokers.ts";
import { journalOf, type Journal } from "./journal.ts";
import { WAND_LIMITS, type WandRules } from "./rules.ts";
import { distinct, listOf, rulesShape } from "./schema.ts";
import { readSpell, type CastOptions } from "./spell-input.ts";
import type { SpellType } from "./spell-types.ts";
import { startingWand, type WandStart } from "./start.ts";
import { copyWandState, type WandState } from "./state.ts";
import type { Action, TagAnalysis } from "./tags.ts";

/** By default there are no cards and no patterns, the built-in jokers, and +5% at 3, 5, 7 and 9 cards. */
export interface WandOptions extends Partial<WandRules<Joker | FunctionJoker>> {
  readonly start?: WandStart;
}

export interface Cast {
  readonly result: number;
  readonly spellType: SpellType;
  readonly tagAnalysis: TagAnalysis;
  readonly events: readonly WandEvent[];
}

/** Each command returns its frozen events. One that is refused changes nothing. */
export interface Wand {
  /** Hot. It emits a command's events once all of them are in `state`. */
  readonly events$: Observable<WandEvent>;
  readonly state: WandState;
  /** The deck's tag counts and the bonuses that are on. */
  readonly deck: DeckAnalysis;
  readonly journal: Journal;
  addCard(id: string): readonly WandEvent[];
  removeCard(id: string): readonly WandEvent[];
  addJoker(id: string): readonly WandEvent[];
  removeJoker(id: string): readonly WandEvent[];
  cast(actions: readonly Action[], options?: CastOptions): Cast;
}

const optionsSchema = z
  .strictObject({ ...rulesShape, jokers: listOf(z.unknown(), WAND_LIMITS.entries), start: z.unknown() })
  .partial();

const distinctJokers = z.object({ jokers: z.array(z.object({ id: z.string() })).superRefine(distinct("id")) });

export function createWand(options: WandOptions = {}): Wand {
  const rules = readRules(options);
  const start = within("start", () => startingWand(rules, options.start ?? {}));
  const caster = new Caster(rules, start);
  const commands = new Subject<readonly WandEvent[]>();
  let seq = 0;

  function run(decide: (recorder: WandRecorder) => void): readonly WandEvent[] {
    const events: WandEvent[] = [];
    decide({
      record(type, cause, fields) {
        events.push({ seq: ++seq, type, ...(cause === undefined ? {} : { cause }), ...fields } as WandEvent);
        return seq;
      },
    });
    commands.next(freeze(events, true));
    return events;
  }

  return {
    // The queue keeps events in order when a subscriber answers one with a command.
    events$: commands.pipe(observeOn(queueScheduler), concatAll(), share()),
    get state() {
      return freeze(copyWandState(caster.state), true);
    },
    get deck() {
      return freeze(caster.deck, true);
    },
    journal: journalOf(rules, caster.state),
    addCard: (id) => run((recorder) => caster.addCard(id, recorder)),
    removeCard: (id) => run((recorder) => caster.removeCard(id, recorder)),
    addJoker: (id) => run((recorder) => caster.addJoker(id, recorder)),
    removeJoker: (id) => run((recorder) => caster.removeJoker(id, recorder)),
    cast(actions, castOptions = {}) {
      const events = run((recorder) => caster.cast(readSpell(actions, castOptions), recorder));
      const { result, spellType, tagAnalysis } = events[0] as WandEvent<"SpellCast">;
      return { result, spellType, tagAnalysis, events };
    },
  };
}

function readRules(options: WandOptions): WandRules<Joker | CodedJoker> {
  const given = validate(optionsSchema, options);
  const jokers = given.jokers?.map((joker, at) => readJoker(joker, ["jokers", at])) ?? BUILT_IN_JOKERS;
  validate(distinctJokers, { jokers });
  const { cards = [], thresholds = DEFAULT_THRESHOLDS, patterns = [] } = given;
  return { cards, jokers, thresholds, patterns };
}
