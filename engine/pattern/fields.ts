import { z } from "zod";
import { eventSchema, symbolSchema } from "../events/schema.ts";
import type { EventType } from "../events/types.ts";

/** What a field holds. For a list, what each entry holds. */
export interface Field {
  readonly kind: "number" | "symbol" | "text" | "boolean" | "cell" | "object" | "any";
  /** The only words that it can hold, where they are fixed. */
  readonly choices?: readonly string[];
}

/** By path, such as `cells.length`. A path that means different things in different events has several. */
export type Fields = ReadonlyMap<string, readonly Field[]>;

export const EVENT_TYPES: readonly EventType[] = eventSchema.options.map((option) => option.shape.type.value);

const known = new Map<string, Fields>();

/** The fields that a pattern can test. They are read from the events' schema, so a new event needs nothing here. */
export function fieldsOf(type: EventType | "*"): Fields {
  if (!known.has(type)) {
    const fields = new Map<string, Field[]>();
    const options = eventSchema.options.filter((option) => type === "*" || option.shape.type.value === type);
    for (const [path, field] of options.flatMap((option) => [...childrenOf(option, "")])) {
      fields.set(path, [...(fields.get(path) ?? []), field]);
    }
    known.set(type, fields);
  }
  return known.get(type)!;
}

function* childrenOf(object: z.ZodObject, prefix: string): Generator<[string, Field]> {
  for (const [key, child] of Object.entries(object.shape)) yield* walk(child, prefix + key);
}

function* walk(schema: z.core.$ZodType, path: string): Generator<[string, Field]> {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodReadonly) {
    yield* walk(schema.unwrap(), path);
  } else if (schema instanceof z.ZodArray) {
    yield* walk(schema.element, path);
    yield [`${path}.length`, { kind: "number" }];
  } else if (schema instanceof z.ZodObject) {
    yield [path, { kind: "col" in schema.shape && "row" in schema.shape ? "cell" : "object" }];
    yield* childrenOf(schema, `${path}.`);
  } else {
    yield [path, leafOf(schema)];
  }
}

function leafOf(schema: z.core.$ZodType): Field {
  if (schema === symbolSchema) return { kind: "symbol" };
  if (schema instanceof z.ZodEnum) return { kind: "text", choices: schema.options.map(String) };
  if (schema instanceof z.ZodLiteral) return { kind: "text", choices: [...schema.values].map(String) };
  if (schema instanceof z.ZodNumber) return { kind: "number" };
  if (schema instanceof z.ZodBoolean) return { kind: "boolean" };
  return { kind: schema instanceof z.ZodString ? "text" : "any" };
}

/** The words that these fields can hold, where `symbols` are the config's. */
export function wordsOf(fields: readonly Field[], symbols: readonly string[]): string[] {
  const words = fields.flatMap(({ kind, choices = [] }) => {
    if (kind === "boolean") return ["true", "false"];
    return kind === "symbol" ? symbols : choices;
  });
  return [...new Set(words)];
}
