import type { MatcherState } from "vitest";
import { startsTurn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import { counted } from "../events/wording.ts";
import { InputError } from "../input/errors.ts";
import { expectationsOf, type Expectation, type Expected } from "./expectation.ts";
import { eventLine, indented, paragraphs, scene, type Outcome } from "./report.ts";
import { subjectOf, type Subject } from "./subject.ts";

const MATCHES_SHOWN = 5;

export function toContainEvent(this: MatcherState, received: unknown, expected: Expected): Outcome {
  return toContainSequence.call(this, received, [expected]);
}

export function toContainSequence(this: MatcherState, received: unknown, expected: readonly Expected[]): Outcome {
  const subject = subjectOf(received);
  const wanted = expectationsOf(expected, subject, this.equals);
  if (wanted.length === 0) throw new InputError("an empty sequence is in every log. Expect at least one event.");
  const matched: AnyEvent[] = [];
  for (const event of subject.events) if (meets(event, wanted[matched.length])) matched.push(event);
  const pass = matched.length === wanted.length;
  return { pass, message: () => (pass ? unwanted : missing)(subject, wanted, matched) };
}

export function toMatchSequence(this: MatcherState, received: unknown, expected: readonly Expected[]): Outcome {
  const subject = subjectOf(received);
  const wanted = expectationsOf(expected, subject, this.equals);
  const difference = firstDifference(subject, wanted);
  return { pass: !difference, message: difference ?? (() => unwanted(subject, wanted, subject.events)) };
}

/** Where events and expectations part, if they do not match one for one: the maker of the message. */
export function firstDifference(subject: Subject, wanted: readonly Expectation[]): (() => string) | undefined {
  const { events } = subject;
  let at = 0;
  while (at < events.length && meets(events[at]!, wanted[at])) at++;
  if (at === events.length && at === wanted.length) return undefined;
  const [event, expectation] = [events[at], wanted[at]];
  const focus = event ?? events.at(-1);
  return () =>
    paragraphs(
      progress(subject, wanted, events.slice(0, at)),
      [
        `Expected: ${expectation?.text ?? "no more events"}`,
        `Received: ${event ? eventLine(event, subject.vocabulary) : "no more events"}`,
        ...indented(event && expectation ? expectation.faultsOf(event) : []),
      ],
      scene(subject.logOf(focus), focus),
    );
}

function meets(event: AnyEvent, expectation: Expectation | undefined): boolean {
  return (
    expectation !== undefined && expectation.types.includes(event.type) && expectation.faultsOf(event).length === 0
  );
}

function progress(subject: Subject, wanted: readonly Expectation[], matched: readonly AnyEvent[]): string[] {
  const hidden = matched.length > MATCHES_SHOWN ? ["…"] : [];
  return [
    `Matched ${matched.length} of ${counted(wanted.length, "expected event")}${matched.length > 0 ? ":" : "."}`,
    ...indented([
      ...hidden,
      ...matched.slice(-MATCHES_SHOWN).map((event) => `✓ ${eventLine(event, subject.vocabulary)}`),
    ]),
  ];
}

function unwanted(subject: Subject, wanted: readonly Expectation[], matched: readonly AnyEvent[]): string {
  const last = matched.at(-1);
  return paragraphs(
    [`Expected no ${wanted.length === 1 ? wanted[0]!.text : "such sequence"}.`],
    progress(subject, wanted, matched),
    scene(subject.logOf(last), last),
  );
}

function missing(subject: Subject, wanted: readonly Expectation[], matched: readonly AnyEvent[]): string {
  const { events } = subject;
  const expectation = wanted[matched.length]!;
  const { stuck } = expectation;
  const after = stuck?.at ?? matched.at(-1);
  const rest = events.slice(after ? events.indexOf(after) + 1 : 0);
  // A pattern's sequence stays within one round.
  const end = stuck ? rest.findIndex(startsTurn) : -1;
  const sought = stuck?.next ?? expectation;
  const nearest = nearestTo(sought, end < 0 ? rest : rest.slice(0, end));
  const early = events.findLast((event) => !matched.includes(event) && meets(event, expectation));

  const lines = [`Expected: ${expectation.text}`];
  if (stuck) lines.push(`It stops before step ${stuck.step}, after ${eventLine(stuck.at, subject.vocabulary)}`);
  if (early) lines.push(`It comes too early, at ${eventLine(early, subject.vocabulary)}`);
  if (nearest) lines.push(`Nearest:  ${eventLine(nearest, subject.vocabulary)}`, ...indented(sought.faultsOf(nearest)));
  else lines.push(`No ${sought.types.join(" or ")} comes ${after ? `after seq ${after.seq}` : "at all"}.`);
  const focus = early ?? nearest ?? after ?? events.at(-1);
  return paragraphs(progress(subject, wanted, matched), lines, scene(subject.logOf(focus), focus));
}

/** Of the events of the right type, the first with the fewest faults. */
function nearestTo(expectation: Expectation, events: readonly AnyEvent[]): AnyEvent | undefined {
  return events
    .filter(({ type }) => expectation.types.includes(type))
    .map((event) => ({ event, faults: expectation.faultsOf(event).length }))
    .sort((a, b) => a.faults - b.faults)[0]?.event;
}
