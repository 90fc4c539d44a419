import type { EventDeclaration } from "../declare/event.ts";
import type { AnyEvent } from "../events/types.ts";
import { FILE_LIMITS } from "../input/limits.ts";
import { PastLimit } from "./faults.ts";

/** An event, as what led to another. Hand it on to `emit`, and decide nothing by it: unrecorded, there is none. */
export type Cause = number | undefined;

/** Collects one turn's events. The rules play the same without one. */
export class Recorder {
  readonly events: AnyEvent[] = [];
  readonly first: number;
  /** The `seq` of the next event. */
  next: number;

  constructor(firstSeq: number) {
    this.first = this.next = firstSeq;
  }

  /** Adds an event and returns its `seq`. It checks nothing, so give the fields in their declared order. */
  note<Values extends object>(event: EventDeclaration<string, Values>, cause: Cause, fields: NoInfer<Values>): number {
    return this.record(event.type, cause, fields);
  }

  record(type: string, cause: Cause, fields: object): number {
    const head = cause === undefined ? { seq: this.next, type } : { seq: this.next, type, cause };
    return this.add(Object.assign(head, fields));
  }

  /** Adds an event whose `seq` is `next`. The events of every spin come this way, as a literal is much faster. */
  add<Event extends { readonly seq: number; readonly type: string }>(event: Event): number {
    if (this.events.push(event as unknown as AnyEvent) > MOST_EVENTS) throw tooMany();
    return this.next++;
  }
}

const MOST_EVENTS = FILE_LIMITS.eventsInTurn;

function tooMany(): PastLimit {
  return new PastLimit(`it has more than ${MOST_EVENTS.toLocaleString("en-US")} events, the most that a log takes.`);
}
