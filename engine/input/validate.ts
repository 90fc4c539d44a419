import { z } from "zod";
import { FieldError, quote } from "./errors.ts";
import { unknown } from "./suggest.ts";

/** The value as the schema reads it, with its keys in the schema's order. Throws a FieldError for the first fault. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { error: explain });
  if (result.success) return result.data;
  // A misspelt key also leaves the right one missing. The misspelling is the cause.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]!;
  const path = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]!] : issue.path;
  throw new FieldError(path, issue.message);
}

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

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "unrecognized_keys":
      return unknown("key", issue.keys[0]!, issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : []);
    case "invalid_type":
      if (issue.input === undefined) return "is missing.";
      return `must be ${KIND_NAMES[issue.expected] ?? issue.expected}, not ${quote(issue.input)}.`;
    case "invalid_value":
      return explainChoice(issue.input, issue.values);
    case "invalid_union":
      return explainUnion(issue.inst, issue.input);
    case "too_small":
      return explainBound(issue.inclusive === false ? "more than" : "at least", issue.minimum, issue.input);
    case "too_big":
      return explainBound(issue.inclusive === false ? "less than" : "at most", issue.maximum, issue.input);
    default:
      return undefined;
  }
}

function explainChoice(input: unknown, choices: readonly unknown[]): string {
  if (input === undefined) return "is missing.";
  if (typeof input === "string" && choices.length > 1) return unknown("value", input, choices.map(String));
  return `must be ${choices.map(quote).join(" or ")}, not ${quote(input)}.`;
}

function explainUnion(union: unknown, input: unknown): string {
  if (input === undefined) return "is missing.";
  if (!(union instanceof z.ZodDiscriminatedUnion)) return `cannot be ${quote(input)}.`;
  const key = union.def.discriminator;
  return explainChoice((input as Record<string, unknown>)[key], [...(union._zod.propValues[key] ?? [])]);
}

function explainBound(relation: string, bound: number | bigint, input: unknown): string {
  const limit = `${relation} ${bound.toLocaleString("en-US")}`;
  if (Array.isArray(input)) return `must have ${limit} ${bound === 1 ? "entry" : "entries"}, not ${input.length}.`;
  if (typeof input !== "string") return `must be ${limit}, not ${quote(input)}.`;
  return input === "" ? "must not be empty." : `must have ${limit} characters, not ${input.length}.`;
}
