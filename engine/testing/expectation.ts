import { startsTurn, turnsOf } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { InputError, quote } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { fieldsOf, wordsOf } from "../pattern/fields.ts";
import { matchesIn, matchesStep, valuesAt } from "../pattern/match.ts";
import { parsePattern } from "../pattern/parse.ts";
import type { EventTest, Pattern, Step } from "../pattern/pattern.ts";
import { inline, isRecord } from "./literal.ts";
import { eventLine } from "./report.ts";
import type { Subject } from "./subject.ts";

/** A pattern, or an event's type with any of its fields. */
export type Expected = string | { readonly type: string };

/** Vitest's equality, which knows `expect.any` and its kin. */
export type Equals = (actual: unknown, expected: unknown) => boolean;

export interface Expectation {
  readonly text: string;
  /** The types of event that can meet it. */
  readonly types: readonly string[];
  /** A line for each way in which an event falls short. None, if it matches. */
  faultsOf(event: AnyEvent): string[];
  /** For a pattern with `->` that fails: the last event that the pattern gets to, and the step that then fails. */
  readonly stuck?: { readonly at: AnyEvent; readonly step: number; readonly next: Expectation } | undefined;
}

/** A misspelt type, field or symbol throws, as `.not` would pass on it for ever. */
export function expectationsOf(expected: readonly Expected[], subject: Subject, equals: Equals): Expectation[] {
  if (!Array.isArray(expected)) throw new InputError(`a sequence must be a list, not ${quote(expected)}.`);
  const { vocabulary } = subject;
  return expected.map((one: Expected) => {
    if (typeof one === "string") return ofPattern(parsePattern(one, vocabulary), subject);
    checkSpelling(one, vocabulary);
    return ofFields(one, equals);
  });
}

export function ofFields(expected: { readonly type: string }, equals: Equals): Expectation {
  return {
    text: inline(expected),
    types: [expected.type],
    faultsOf(event) {
      if (event.type !== expected.type) return [`type: expected ${expected.type}, received ${event.type}`];
      return Object.entries(expected).flatMap(([key, wanted]) => {
        const found = event[key as keyof AnyEvent];
        return holds(found, wanted, equals) ? [] : [`${key}: expected ${inline(wanted)}, received ${inline(found)}`];
      });
    },
  };
}

function holds(found: unknown, wanted: unknown, equals: Equals): boolean {
  if (Array.isArray(wanted) && Array.isArray(found)) {
    return found.length === wanted.length && wanted.every((entry, at) => holds(found[at], entry, equals));
  }
  if (!isRecord(wanted) || !isRecord(found)) return equals(found, wanted);
  return Object.entries(wanted).every(([key, entry]) => holds(found[key], entry, equals));
}

function ofPattern(pattern: Pattern, { events, vocabulary }: Subject): Expectation {
  const { steps, absent, text } = pattern;
  const matchesOf = (of: Pattern): AnyEvent[] => [...turnsOf(events)].flatMap((turn) => matchesIn(of, turn));
  const stepAt = (index: number): Expectation => ofStep(text, steps[index] ?? ROUND_ENDS, vocabulary.types);
  const last = stepAt(steps.length - (absent.at(-1)!.length > 0 ? 0 : 1));
  if (steps.length === 1 && absent.flat().length === 0) return last;
  const matches = new Set(matchesOf(pattern));
  /** Where its first steps come, whatever comes between them. */
  const openingOf = (length: number): AnyEvent[] =>
    matchesOf({ text, steps: steps.slice(0, length), absent: new Array<Step>(length + 1).fill([]) });
  let reached = steps.length;
  while (reached > 0 && openingOf(reached).length === 0) reached--;
  if (reached === 0 && steps.length > 0)
    return { ...stepAt(0), faultsOf: (event) => unmet(stepAt(0), event, () => TOO_EARLY) };
  const reasonAt = (event: AnyEvent): string => {
    const intruder = intruderBefore(event, pattern, events);
    return intruder ? `what must be absent comes, at ${eventLine(intruder, vocabulary)}` : TOO_EARLY;
  };
  const stops = reached < steps.length;
  return {
    ...last,
    faultsOf: (event) => (matches.has(event) ? [] : unmet(last, event, reasonAt)),
    stuck: stops ? { at: openingOf(reached)[0]!, step: reached + 1, next: stepAt(reached) } : undefined,
  };
}

const TOO_EARLY = "the pattern's earlier steps don't come before it in its round";
const ROUND_ENDS: Step = [{ type: "RoundEnded", tests: [] }];

/** The faults of an event at which a sequence is known not to match. */
function unmet(step: Expectation, event: AnyEvent, reasonAt: (event: AnyEvent) => string): string[] {
  const faults = step.faultsOf(event);
  return faults.length > 0 ? faults : [reasonAt(event)];
}

/** Where the steps lead to an event, the last one before it that the pattern rules out. */
function intruderBefore(event: AnyEvent, pattern: Pattern, events: readonly AnyEvent[]): AnyEvent | undefined {
  if (pattern.absent.flat().length === 0) return undefined;
  const end = events.indexOf(event) + 1;
  const round = events.slice(Math.max(0, events.slice(0, end).findLastIndex(startsTurn)), end);
  // No event has this type, so the pattern ends where it did and rules nothing out.
  const absent = pattern.absent.map((step) => step.map(() => ({ type: "", tests: [] })));
  if (!matchesIn({ ...pattern, absent }, round).includes(event)) return undefined;
  return round.findLast((one) => matchesStep(pattern.absent.flat(), one));
}

function ofStep(text: string, step: Step, anyType: readonly string[]): Expectation {
  return {
    text,
    types: step.flatMap(({ type }) => (type === "*" ? anyType : [type])),
    faultsOf(event) {
      if (matchesStep(step, event)) return [];
      const option = step.find(({ type }) => type === "*" || type === event.type);
      if (option) return failedTests(option, event);
      return [`type: expected ${step.map(({ type }) => type).join(" or ")}, received ${event.type}`];
    },
  };
}

function failedTests({ type, tests }: EventTest, event: AnyEvent): string[] {
  return tests
    .filter((test) => !matchesStep([{ type, tests: [test] }], event))
    .map(({ path, operator, value, other }) => {
      const found = inline(event[path[0] as keyof AnyEvent]);
      const wanted = other ? `${other.join(".")} (${valuesAt(event, other).map(inline).join(", ")})` : inline(value);
      return `${path.join(".")}: expected ${operator} ${wanted}, received ${path[0]} ${found}`;
    });
}

function checkSpelling(expected: unknown, vocabulary: Vocabulary): void {
  if (!isRecord(expected) || typeof expected.type !== "string") {
    throw new InputError(`an expected event is a pattern, or an object with a type, not ${inline(expected)}.`);
  }
  const { types, symbols } = vocabulary;
  const type = types.find((known) => known === expected.type);
  if (!type) throw new InputError(unknown("event type", expected.type, types));
  const fields = fieldsOf(vocabulary, type);
  const check = (path: string, value: unknown): void => {
    const field = fields.get(path);
    if (!field) throw new InputError(unknown(`${type} field`, path, [...fields.keys()]));
    if (field.some(({ kind }) => kind === "any")) return;
    if (Array.isArray(value)) return value.forEach((entry) => check(path, entry));
    if (isRecord(value)) return Object.entries(value).forEach(([key, entry]) => check(`${path}.${key}`, entry));
    const words = wordsOf(field, symbols);
    if (typeof value === "string" && words.length > 0 && !words.includes(value)) {
      throw new InputError(`${type}: ${unknown(field[0]!.kind === "symbol" ? "symbol" : path, value, words)}`);
    }
  };
  for (const [key, value] of Object.entries(expected)) check(key, value);
}
