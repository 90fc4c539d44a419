import type { ArcanaEvent, EventOf, EventType } from "../events/types.ts";

/** The `seq` of the event that led to another. Where nothing records, there is none. */
export type Cause = number | undefined;

type FieldsOf<Type extends EventType> = Omit<EventOf<Type>, "seq" | "type" | "cause">;

/** Collects one turn's events. The rules play the same without one. */
export class Recorder {
  readonly events: ArcanaEvent[] = [];
  /** The `seq` of the next event. */
  next: number;

  constructor(firstSeq: number) {
    this.next = firstSeq;
  }

  /** Adds an event and returns its `seq`. Give the fields in the order of the event's schema. */
  record<Type extends EventType>(type: Type, cause: Cause, fields: FieldsOf<Type>): number {
    const head = cause === undefined ? { seq: this.next, type } : { seq: this.next, type, cause };
    return this.add(Object.assign(head, fields) as unknown as ArcanaEvent);
  }

  /** Adds an event whose `seq` is `next`. The events of every spin come this way, as a literal is much faster. */
  add(event: ArcanaEvent): number {
    this.events.push(event);
    return this.next++;
  }
}
