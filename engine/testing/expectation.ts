import { turnsOf } from "../events/turns.ts";
import type { ArcanaEvent, EventOf, EventType } from "../events/types.ts";
import { InputError, quote } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { EVENT_TYPES, fieldsOf, wordsOf } from "../pattern/fields.ts";
import { matchesIn, matchesStep } from "../pattern/match.ts";
import { parsePattern } from "../pattern/parse.ts";
import type { EventTest, Pattern, SymbolSource } from "../pattern/pattern.ts";
import { symbolsAround } from "../pattern/search.ts";
import { inline, isRecord } from "./literal.ts";
import type { Subject } from "./subject.ts";

type Part<T> = T extends readonly (infer Entry)[]
  ? readonly Part<Entry>[]
  : T extends object
    ? { readonly [Key in keyof T]?: Part<T[Key]> }
    : T;

type PartialEvent = { [Type in EventType]: { readonly type: Type } & Part<EventOf<Type>> }[EventType];

/** An event's type with any of its fields, or a pattern. A list must be given whole, and in order. */
export type ExpectedEvent = PartialEvent | string;

/** Vitest's equality, which knows `expect.any` and its kin. */
export type Equals = (actual: unknown, expected: unknown) => boolean;

export interface Expectation {
  readonly text: string;
  /** The types of event that can meet it. */
  readonly types: readonly string[];
  /** A line for each way in which an event falls short. None, if it matches. */
  faultsOf(event: ArcanaEvent): string[];
  /** For a pattern with `->` that fails: the last event that the pattern gets to, and the step that then fails. */
  readonly stuck?: { readonly at: ArcanaEvent; readonly step: number; readonly next: Expectation } | undefined;
}

/** A misspelt type, field or symbol throws, as `.not` would pass on it for ever. */
export function expectationsOf(expected: readonly ExpectedEvent[], subject: Subject, equals: Equals): Expectation[] {
  if (!Array.isArray(expected)) throw new InputError(`a sequence must be a list, not ${quote(expected)}.`);
  const config = subject.logOf(subject.events[0])?.header.config ?? symbolsAround(subject.events);
  return expected.map((one: ExpectedEvent) => {
    if (typeof one === "string") return ofPattern(parsePattern(one, config), subject.events);
    checkSpelling(one, config);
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
        const found = event[key as keyof ArcanaEvent];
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

function ofPattern(pattern: Pattern, events: readonly ArcanaEvent[]): Expectation {
  const { steps, text } = pattern;
  const matchesOf = (length: number): ArcanaEvent[] =>
    [...turnsOf(events)].flatMap((turn) => matchesIn({ text, steps: steps.slice(0, length) }, turn));
  const last = ofStep(pattern, steps.length - 1);
  if (steps.length === 1) return last;
  const matches = new Set(matchesOf(steps.length));
  let reached = steps.length;
  while (reached > 0 && matchesOf(reached).length === 0) reached--;
  if (reached === 0) return { ...ofStep(pattern, 0), faultsOf: (event) => unmet(ofStep(pattern, 0), event) };
  return {
    ...last,
    faultsOf: (event) => (matches.has(event) ? [] : unmet(last, event)),
    stuck:
      matches.size > 0 ? undefined : { at: matchesOf(reached)[0]!, step: reached + 1, next: ofStep(pattern, reached) },
  };
}

/** The faults of an event at which a sequence is known not to match. */
function unmet(step: Expectation, event: ArcanaEvent): string[] {
  const faults = step.faultsOf(event);
  return faults.length > 0 ? faults : ["the pattern's earlier steps don't come before it in its round"];
}

function ofStep({ text, steps }: Pattern, index: number): Expectation {
  const step = steps[index]!;
  return {
    text,
    types: step.flatMap(({ type }) => (type === "*" ? EVENT_TYPES : [type])),
    faultsOf(event) {
      if (matchesStep(step, event)) return [];
      const option = step.find(({ type }) => type === "*" || type === event.type);
      if (option) return failedTests(option, event);
      return [`type: expected ${step.map(({ type }) => type).join(" or ")}, received ${event.type}`];
    },
  };
}

function failedTests({ type, tests }: EventTest, event: ArcanaEvent): string[] {
  return tests
    .filter((test) => !matchesStep([{ type, tests: [test] }], event))
    .map(({ path, operator, value }) => {
      const found = inline(event[path[0] as keyof ArcanaEvent]);
      return `${path.join(".")}: expected ${operator} ${inline(value)}, received ${path[0]} ${found}`;
    });
}

function checkSpelling(expected: unknown, config: SymbolSource): void {
  if (!isRecord(expected) || typeof expected.type !== "string") {
    throw new InputError(`an expected event is a pattern, or an object with a type, not ${inline(expected)}.`);
  }
  const type = EVENT_TYPES.find((known) => known === expected.type);
  if (!type) throw new InputError(unknown("event type", expected.type, EVENT_TYPES));
  const fields = fieldsOf(type);
  const symbols = config.symbols.map(({ id }) => id);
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
