import { freeze } from "immer";
import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import { InputError, messageOf, quote } from "../input/errors.ts";
import { evolveAll } from "../state/evolve.ts";
import { initialState, type State } from "../state/state.ts";
import { vocabularyOf } from "./games.ts";
import type { AnyHeader } from "./header.ts";
import { shownStateOf } from "./state-at.ts";

/** A user's own rule. It gets one round, and returns false or throws where that is wrong. */
export type AnyInvariant = (events: readonly AnyEvent[], stateAt: (position?: number) => object) => unknown;

export interface Breach {
  /** "it returned false", or what it threw, in words. */
  readonly reason: string;
  /** How it failed: by false, or by which class of error. */
  readonly manner: string;
  readonly thrown?: unknown;
}

/** The invariant is at fault, and not the round. */
class Misuse extends InputError {}

export function invariantOf(value: unknown): AnyInvariant {
  if (typeof value === "function") return value as AnyInvariant;
  throw new InputError(`expected an invariant, (events, stateAt) => boolean | void, not ${quote(value)}.`);
}

/** Holds a round against an invariant. The round is the first of a log with this header. */
export function breachOf(invariant: AnyInvariant, header: AnyHeader, round: Turn): Breach | undefined {
  let verdict: unknown;
  try {
    verdict = invariant([...round], statesOf(header, round));
  } catch (thrown) {
    if (thrown instanceof Misuse) throw thrown;
    return { reason: messageOf(thrown), manner: thrown instanceof Error ? thrown.name : "throw", thrown };
  }
  if (verdict instanceof Promise) {
    verdict.catch(() => undefined);
    throw new Misuse("the invariant is async, so it would never be seen to fail. Make it a plain function.");
  }
  return verdict === false ? { reason: "it returned false", manner: "false" } : undefined;
}

/** Only the states that are asked for are worked out, each from the nearest before it. */
function statesOf(header: AnyHeader, round: Turn): (position?: number) => object {
  const states: State[] = [];
  return (position = round.length) => {
    if (!Number.isInteger(position) || position < 0 || position > round.length) {
      throw new Misuse(`the invariant's stateAt takes a seq from 0 to ${round.length}, not ${quote(position)}.`);
    }
    const vocabulary = vocabularyOf(header);
    states[0] ??= freeze(initialState(header.start, vocabulary), true);
    let known = position;
    while (!states[known]) known--;
    states[position] ??= evolveAll(states[known]!, round.slice(known, position), vocabulary);
    return shownStateOf(header, states[position]);
  };
}
