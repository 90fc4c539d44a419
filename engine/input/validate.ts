import { z } from "zod";
import { FieldError, quote } from "./errors.ts";
import { boundFault, choiceFault, kindFault, MISSING } from "./faults.ts";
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

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "unrecognized_keys":
      return unknown("key", issue.keys[0]!, issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : []);
    case "invalid_type":
      return kindFault(issue.expected, issue.input);
    case "invalid_value":
      return choiceFault(issue.input, issue.values);
    case "invalid_union":
      return explainUnion(issue.inst, issue.input);
    case "too_small":
      return boundFault(issue.inclusive === false ? "more than" : "at least", issue.minimum, issue.input);
    case "too_big":
      return boundFault(issue.inclusive === false ? "less than" : "at most", issue.maximum, issue.input);
    default:
      return undefined;
  }
}

function explainUnion(union: unknown, input: unknown): string {
  if (input === undefined) return MISSING;
  if (!(union instanceof z.ZodDiscriminatedUnion)) return `cannot be ${quote(input)}.`;
  const key = union.def.discriminator;
  return choiceFault((input as Record<string, unknown>)[key], [...(union._zod.propValues[key] ?? [])]);
}
