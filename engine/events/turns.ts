import { isA, type EventDeclaration, type Logged } from "../declare/event.ts";
import type { AnyEvent, KnownEvent } from "./types.ts";

/** The events of one command: a whole round, or a command between rounds with what it led to. Never empty. */
export type Turn = readonly AnyEvent[];

export function causeOf(event: AnyEvent): number | undefined {
  return (event as { readonly cause?: number }).cause;
}

export function startsTurn(event: AnyEvent): boolean {
  return causeOf(event) === undefined;
}

export function* turnsOf(events: readonly AnyEvent[]): Generator<Turn> {
  let first = 0;
  for (let at = 1; at <= events.length; at++) {
    if (at < events.length && !startsTurn(events[at]!)) continue;
    yield events.slice(first, at);
    first = at;
  }
}

/** The event with this `seq`, in any unbroken run of events. */
export function eventAt(events: readonly AnyEvent[], seq: number): AnyEvent | undefined {
  return events[seq - (events[0]?.seq ?? 1)];
}

export function ofType<Type extends AnyEvent["type"]>(events: readonly AnyEvent[], type: Type): KnownEvent<Type>[] {
  return events.filter((event): event is KnownEvent<Type> => event.type === type);
}

/** The same for a type that a game declares. */
export function allOf<Declaration extends EventDeclaration>(
  events: readonly { readonly type: string }[],
  declaration: Declaration,
): Logged<Declaration>[] {
  return events.filter((event) => isA(declaration, event));
}
