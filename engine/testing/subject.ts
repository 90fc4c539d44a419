import { eventAt } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { InputError, quote } from "../input/errors.ts";
import { vocabularyOf } from "../log/games.ts";
import type { AnyLog } from "../log/log.ts";
import { originOf } from "../log/origin.ts";
import { vocabularyAround } from "../log/search.ts";

/** What a test hands to `expect`. */
export interface Subject {
  readonly events: readonly AnyEvent[];
  readonly vocabulary: Vocabulary;
  /** The log that holds one of the events. Copies, and events that were read from a file, know none. */
  logOf(event: AnyEvent | undefined): AnyLog | undefined;
}

export function subjectOf(received: unknown): Subject {
  if (Array.isArray(received) && received.every(isEvent)) {
    const vocabulary = (received[0] && originOf(received[0])?.vocabulary) ?? vocabularyAround(received);
    return { events: received, vocabulary, logOf: (event) => event && originOf(event)?.log };
  }
  const log = ((received as { log?: unknown } | null | undefined)?.log ?? received) as
    Partial<AnyLog> | null | undefined;
  if (log?.header && Array.isArray(log.events)) {
    const vocabulary = vocabularyOf(log.header, log.events[0] && originOf(log.events[0])?.game);
    return { events: log.events, vocabulary, logOf: () => log as AnyLog };
  }
  throw new InputError(`expect() must be given a game, a log or a list of events, not ${quote(received)}.`);
}

function isEvent(value: unknown): value is AnyEvent {
  return typeof value === "object" && value !== null && "type" in value && "seq" in value;
}

/** The log whose events are exactly the subject's, if there is one. */
export function wholeLogOf(subject: Subject): AnyLog | undefined {
  const log = subject.logOf(subject.events[0]);
  const whole =
    log?.events.length === subject.events.length &&
    subject.events.every((event, at) => eventAt(log.events, at + 1) === event);
  return whole ? log : undefined;
}
