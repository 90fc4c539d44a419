import { FieldError, quote } from "../input/errors.ts";
import { boundFault, choiceFault, kindFault } from "../input/faults.ts";
import { unknown } from "../input/suggest.ts";
import type { Field, Fields } from "./field.ts";
import { LIMITS } from "./limits.ts";

/** The words that a game's fields may hold. */
export interface Names {
  readonly symbols: readonly string[];
  readonly features: readonly string[];
  readonly modes: readonly string[];
}

/** Gives the value with its keys in their declared order: the very value, if it is so already. Throws a FieldError. */
export type Check = (value: unknown) => unknown;

type Json = Readonly<Record<string, unknown>>;

const CELL: Fields = { col: { kind: "col" }, row: { kind: "row" } };

/** Made once from a field, as closures, as the reader runs it on every line. */
export function checkOf(field: Field, names: Names): Check {
  const check = checkOfKind(field, names);
  if (field.default !== undefined) {
    const given = checkOf({ ...field, default: undefined }, names);
    return (value) => given(value === undefined ? field.default : value);
  }
  const { optional, nullable } = field;
  if (!optional && !nullable) return check;
  return (value) => ((optional && value === undefined) || (nullable && value === null) ? value : check(value));
}

function checkOfKind(field: Field, names: Names): Check {
  const { min, max } = field;
  switch (field.kind) {
    case "whole":
    case "col":
    case "row":
      return whole(...wholeRangeOf(field)!);
    case "number":
      return (value) => (Number.isFinite(value) ? bounded(value as number, value, min, max) : refuse("number", value));
    case "text":
      return (value) => (typeof value === "string" ? bounded(value.length, value, min, max) : refuse("string", value));
    case "flag":
      return (value) => (typeof value === "boolean" ? value : refuse("boolean", value));
    case "choice":
      return oneOf(field.choices!);
    case "feature":
      return oneOf(names.features);
    case "mode":
      return oneOf(names.modes);
    case "symbol":
      return symbol(names.symbols);
    case "cell":
      return object(CELL, names);
    case "object":
      return object(field.fields!, names);
    case "list":
      return list(checkOf(field.of!, names), min, max);
    case "map":
      return map(checkOf(field.of!, names));
    case "any":
      return (value) => value;
  }
}

function wholeRangeOf({ kind, min = 0, max = Number.MAX_SAFE_INTEGER }: Field): [number, number] | undefined {
  if (kind === "col" || kind === "row") return [0, LIMITS.side - 1];
  return kind === "whole" ? [min, max] : undefined;
}

function refuse(kind: Parameters<typeof kindFault>[0], value: unknown): never {
  throw new FieldError([], kindFault(kind, value));
}

function bounded(size: number, value: unknown, min = -Infinity, max = Infinity): unknown {
  if (size >= min && size <= max) return value;
  throw new FieldError([], size < min ? boundFault("at least", min, value) : boundFault("at most", max, value));
}

function whole(min: number, max: number): Check {
  return (value) => (Number.isInteger(value) ? bounded(value as number, value, min, max) : refuse("int", value));
}

function oneOf(choices: readonly string[]): Check {
  const known = new Set<unknown>(choices);
  const [first] = choices;
  return (value) => {
    if ((value === first && first !== undefined) || known.has(value)) return value;
    throw new FieldError([], choiceFault(value, choices));
  };
}

function symbol(symbols: readonly string[]): Check {
  const known = new Set<unknown>(symbols);
  return (value) => {
    if (known.has(value)) return value;
    if (typeof value !== "string") refuse("string", value);
    throw new FieldError([], unknown("symbol", value, symbols));
  };
}

function at(key: PropertyKey, check: Check, value: unknown): unknown {
  try {
    return check(value);
  } catch (error) {
    throw error instanceof FieldError ? new FieldError([key, ...error.path], error.reason) : error;
  }
}

function list(check: Check, min?: number, max?: number): Check {
  return (value) => {
    if (!Array.isArray(value)) refuse("array", value);
    bounded(value.length, value, min, max);
    let checked: unknown[] = value;
    for (let index = 0; index < value.length; index++) {
      const entry = at(index, check, value[index]);
      if (entry === value[index]) continue;
      if (checked === value) checked = [...value];
      checked[index] = entry;
    }
    return checked;
  };
}

function asObject(value: unknown): Json {
  return typeof value === "object" && value !== null && !Array.isArray(value)
    ? (value as Json)
    : refuse("object", value);
}

/** One key of an object. Most hold a whole number, and one from `min` to `max` passes without a call. */
interface Member {
  readonly key: string;
  readonly check: Check;
  readonly optional: boolean;
  readonly min: number;
  readonly max: number;
}

function object(fields: Fields, names: Names): Check {
  const keys = Object.keys(fields);
  const members = Object.entries(fields).map(([key, field]): Member => {
    const [min, max] = wholeRangeOf(field) ?? [1, 0];
    return { key, check: checkOf(field, names), optional: field.optional === true, min, max };
  });
  const lastRequired = members.findLastIndex(({ optional }) => !optional);

  /** Whether the object needs no change. A fault may show here, or be left to `rebuilt`. */
  function isTidy(given: Json): boolean {
    let next = 0;
    for (const key in given) {
      let member = members[next++];
      while (member?.optional && member.key !== key) member = members[next++];
      const value = given[key];
      if (member === undefined || member.key !== key || value === undefined) return false;
      if (Number.isInteger(value) && (value as number) >= member.min && (value as number) <= member.max) continue;
      if (at(key, member.check, value) !== value) return false;
    }
    return next > lastRequired;
  }

  function rebuilt(given: Json): Json {
    // A misspelt key also leaves the right one missing. The misspelling is the cause.
    const stray = Object.keys(given).find((key) => !keys.includes(key) && given[key] !== undefined);
    if (stray !== undefined) throw new FieldError([stray], unknown("key", stray, keys));
    const entries = members.map(({ key, check }) => [key, at(key, check, given[key])] as const);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  return (value) => (isTidy(asObject(value)) ? value : rebuilt(value as Json));
}

function map(check: Check): Check {
  return (value) => {
    const entries = Object.entries(asObject(value)).sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(entries.map(([key, member]) => [key, at(key, check, member)]));
  };
}

export function checkDistinct(values: readonly string[], pathOf: (at: number) => readonly PropertyKey[]): void {
  const twice = values.findIndex((value, index) => values.indexOf(value) < index);
  if (twice >= 0) throw new FieldError(pathOf(twice), `${quote(values[twice])} is listed twice.`);
}
