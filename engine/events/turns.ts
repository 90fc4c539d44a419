import type { ArcanaEvent, EventOf, EventType } from "./types.ts";

/** The events of one command: a whole round, or a command between rounds with what it led to. Never empty. */
export type Turn = readonly ArcanaEvent[];

export function causeOf(event: ArcanaEvent): number | undefined {
  return "cause" in event ? event.cause : undefined;
}

export function startsTurn(event: ArcanaEvent): boolean {
  return causeOf(event) === undefined;
}

export function* turnsOf(events: readonly ArcanaEvent[]): Generator<Turn> {
  let first = 0;
  for (let at = 1; at <= events.length; at++) {
    if (at < events.length && !startsTurn(events[at]!)) continue;
    yield events.slice(first, at);
    first = at;
  }
}

/** The event with this `seq`, in any unbroken run of events. */
export function eventAt(events: readonly ArcanaEvent[], seq: number): ArcanaEvent | undefined {
  return events[seq - (events[0]?.seq ?? 1)];
}

export function ofType<Type extends EventType>(events: readonly ArcanaEvent[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}
