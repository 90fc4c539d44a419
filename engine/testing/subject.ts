import { eventAt } from "../events/turns.ts";
import type { ArcanaEvent } from "../events/types.ts";
import type { Game } from "../game/game.ts";
import { originOf } from "../game/origin.ts";
import { InputError, quote } from "../input/errors.ts";
import type { Log } from "../log/log.ts";

/** What a test hands to `expect`. */
export interface Subject {
  readonly events: readonly ArcanaEvent[];
  /** The log that holds one of the events. Copies, and events that were read from a file, know none. */
  logOf(event: ArcanaEvent | undefined): Log | undefined;
}

export function subjectOf(received: unknown): Subject {
  if (Array.isArray(received) && received.every(isEvent)) {
    return { events: received, logOf: (event) => event && originOf(event) };
  }
  const log = ((received as Partial<Game> | null | undefined)?.log ?? received) as Partial<Log> | null | undefined;
  if (log?.header && Array.isArray(log.events)) return { events: log.events, logOf: () => log as Log };
  throw new InputError(`expect() must be given a game, a log or a list of events, not ${quote(received)}.`);
}

function isEvent(value: unknown): value is ArcanaEvent {
  return typeof value === "object" && value !== null && "type" in value && "seq" in value;
}

/** The log whose events are exactly the subject's, if there is one. */
export function wholeLogOf(subject: Subject): Log | undefined {
  const log = subject.logOf(subject.events[0]);
  const whole =
    log?.events.length === subject.events.length &&
    subject.events.every((event, at) => eventAt(log.events, at + 1) === event);
  return whole ? log : undefined;
}
