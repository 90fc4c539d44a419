import { z } from "zod";
import { configSchema } from "../../../engine/config/schema.ts";
import { formatJson } from "../../../engine/input/format-json.ts";
import { readNumber } from "../../../engine/input/whole-number.ts";

/** How a setting is edited. It follows from the schema, so a new setting or feature appears by itself. */
export type Field =
  | { readonly kind: "group"; readonly fields: readonly (readonly [key: string, field: Field])[] }
  | { readonly kind: "choice"; readonly options: readonly string[] }
  | { readonly kind: "switch" }
  | TypedField;

/** `json` is for whatever has no simpler form. */
export type TypedField = {
  readonly kind: "number" | "numbers" | "word" | "words" | "json";
  readonly optional?: boolean;
};

function fieldOf(schema: z.core.$ZodType): Field {
  if (schema instanceof z.ZodOptional) {
    const field = fieldOf(schema.unwrap());
    if (field.kind === "group" || field.kind === "choice") return { kind: "json", optional: true };
    return field.kind === "switch" ? field : { ...field, optional: true };
  }
  if (schema instanceof z.ZodObject) {
    return { kind: "group", fields: Object.entries(schema.shape).map(([key, part]) => [key, fieldOf(part)]) };
  }
  if (schema instanceof z.ZodEnum) return { kind: "choice", options: schema.options.map(String) };
  if (schema instanceof z.ZodBoolean) return { kind: "switch" };
  if (schema instanceof z.ZodNumber) return { kind: "number" };
  if (schema instanceof z.ZodString) return { kind: "word" };
  const entry = schema instanceof z.ZodArray ? fieldOf(schema.element).kind : undefined;
  return { kind: entry === "number" ? "numbers" : entry === "word" || entry === "choice" ? "words" : "json" };
}

/** The fields of a config's top level, by key. */
export const CONFIG_FIELDS = Object.fromEntries(
  Object.entries(configSchema.shape).map(([key, schema]) => [key, fieldOf(schema)]),
) as Record<keyof typeof configSchema.shape, Field>;

/** `resetReapBar` as "Reset reap bar". */
export function labelOf(key: string): string {
  if (key === "two" || key === "threeOrMore") return key === "two" ? "Two columns" : "Three or more";
  const words = key === key.toUpperCase() ? key : key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** What is typed, as a value. Text that is not what the field takes stays text, for the schema to refuse. */
export function valueOf({ kind, optional }: TypedField, text: string): unknown {
  const typed = text.trim();
  if (optional && typed === "") return undefined;
  switch (kind) {
    case "number":
      return numberOf(typed);
    case "numbers":
      return numbersOf(typed);
    case "word":
      return typed;
    case "words":
      return typed.split(/\s*,\s*/).filter(Boolean);
    case "json":
      try {
        return JSON.parse(typed);
      } catch {
        return text;
      }
  }
}

export function textOf({ kind }: TypedField, value: unknown): string {
  if (value === undefined || typeof value === "string") return value ?? "";
  if (kind === "json") return formatJson(value);
  return Array.isArray(value) ? value.join(", ") : String(value);
}

function numberOf(text: string): number | string {
  return readNumber(text) ?? text;
}

/** Where spaces part the entries, as in "500, 1,500", a comma within one groups its digits. In "100,200" it parts them. */
function numbersOf(text: string): (number | string)[] {
  const entries = text.split(/,*\s[\s,]*/).filter(Boolean);
  return entries.flatMap((entry) => {
    // No list has an entry such as 000.
    const isOne = /,0\d\d/.test(entry) || (entries.length > 1 && readNumber(entry) !== undefined);
    return (isOne ? [entry] : entry.split(",").filter(Boolean)).map(numberOf);
  });
}
