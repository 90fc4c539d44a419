// The types of what a matcher expects, which follow from its subject's.
import type { expect } from "vitest";
import type { AnyGame, EventsOf, OpenEvent } from "../define/definition.ts";
import type { DefaultGame } from "../game/types.ts";

type Part<T> = T extends readonly (infer Entry)[]
  ? readonly Part<Entry>[]
  : T extends object
    ? { readonly [Key in keyof T]?: Part<T[Key]> }
    : T;

type PartialEvent<Event> = Event extends { readonly type: infer Type } ? { readonly type: Type } & Part<Event> : never;

/** An event's type with any of its fields, or a pattern. A list must be given whole, and in order. */
export type ExpectedEvent<G extends AnyGame = DefaultGame> = PartialEvent<EventsOf<G>> | string;

type EventsIn<Subject> = Subject extends readonly (infer Event)[]
  ? Event
  : Subject extends { readonly log: infer Log }
    ? EventsIn<Log>
    : Subject extends { readonly events: infer Events }
      ? EventsIn<Events>
      : unknown;

type ExpectedAmong<Event> = unknown extends Event
  ? ExpectedEvent | PartialEvent<OpenEvent>
  : [Event] extends [EventsOf<DefaultGame>]
    ? ExpectedEvent
    : PartialEvent<Event> | string;

/** Where the subject's events are not known, any will do, and a misspelt one throws as the test runs. */
export type ExpectedBy<Assertion> = ExpectedAmong<
  Assertion extends AssertionOn<infer Subject> ? EventsIn<NonNullable<Subject>> : unknown
>;

/** What `expect(subject)` gives. Vitest 4 and 5 put the subject in different type parameters, and this fits both. */
type AssertionOn<Subject> = ReturnType<typeof expect<Subject>>;
