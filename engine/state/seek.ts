import { castDraft, freeze } from "immer";
import { CreditsAdded, RoundEnded, RoundStarted } from "../events/kernel.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { WAND_EVENTS } from "../events/wand.ts";
import { InputError, quote } from "../input/errors.ts";
import { applyEvent, evolveAll } from "./evolve.ts";
import { initialState, startOf, type State, type Start } from "./state.ts";

/** All that seeking needs of a log. */
export interface History {
  readonly header: { readonly start: Start };
  readonly events: readonly AnyEvent[];
}

/** The state after event `position`, or the log's start for 0. Without a position, the state at its end. */
export function seek(log: History, vocabulary: Vocabulary, position?: number): State {
  const { events } = log;
  position ??= events.length;
  if (!Number.isInteger(position) || position < 0 || position > events.length) {
    throw new InputError(`position ${quote(position)} is not in this log, which runs from 0 to ${events.length}.`);
  }
  const checkpoint = checkpointsOf(log, vocabulary).findLast(
    (candidate) => candidate.position <= Math.max(0, position - 1),
  )!;
  let round = position;
  while (round > checkpoint.position && events[round - 1]!.type !== "RoundStarted") round--;
  const before = Math.max(checkpoint.position, round - 1);
  const start = startAfter(checkpoint.start, events.slice(checkpoint.position, before), vocabulary);
  return evolveAll(freeze(initialState(start, vocabulary), true), events.slice(before, position), vocabulary);
}

/** The types of event that change the balance or the wand. */
const OUTLASTING = new Set<string>([CreditsAdded, RoundStarted, RoundEnded, ...WAND_EVENTS].map(({ type }) => type));

/** What outlives these events. They are whole turns, and Immer and the board are left out: this is a bulk path. */
export function startAfter(start: Start, events: Iterable<AnyEvent>, vocabulary: Vocabulary): Start {
  const state = castDraft(initialState(start, vocabulary));
  for (const event of events) if (OUTLASTING.has(event.type)) applyEvent(state, event, vocabulary);
  return startOf(state);
}

interface Checkpoint {
  /** 0, or the position just before a RoundStarted. */
  readonly position: number;
  readonly start: Start;
}

const CHECKPOINT_SPACING = 200;
const checkpoints = new WeakMap<History, Checkpoint[]>();

/** Made once for a log, so that a seek costs the same however long the log is. */
function checkpointsOf(log: History, vocabulary: Vocabulary): Checkpoint[] {
  const known = checkpoints.get(log);
  if (known) return known;
  const made = [{ position: 0, start: log.header.start }];
  log.events.forEach(({ type }, position) => {
    const last = made.at(-1)!;
    if (type !== "RoundStarted" || position - last.position < CHECKPOINT_SPACING) return;
    made.push({ position, start: startAfter(last.start, log.events.slice(last.position, position), vocabulary) });
  });
  checkpoints.set(log, made);
  return made;
}
