// How a faulty value is worded, whichever check found it.
import { quote } from "./errors.ts";
import { unknown } from "./suggest.ts";

const KIND_NAMES: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
};

export const MISSING = "is missing.";

export function kindFault(expected: string, input: unknown): string {
  return input === undefined ? MISSING : `must be ${KIND_NAMES[expected] ?? expected}, not ${quote(input)}.`;
}

export function choiceFault(input: unknown, choices: readonly unknown[]): string {
  if (input === undefined) return MISSING;
  if (typeof input === "string" && choices.length !== 1) return unknown("value", input, choices.map(String));
  return `must be ${choices.map(quote).join(" or ")}, not ${quote(input)}.`;
}

export function boundFault(relation: string, bound: number | bigint, input: unknown): string {
  const limit = `${relation} ${bound.toLocaleString("en-US")}`;
  if (Array.isArray(input)) return `must have ${limit} ${bound === 1 ? "entry" : "entries"}, not ${input.length}.`;
  if (typeof input !== "string") return `must be ${limit}, not ${quote(input)}.`;
  return input === "" ? "must not be empty." : `must have ${limit} characters, not ${input.length}.`;
}
