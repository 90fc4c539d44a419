import { z } from "zod";
import type { Field, Fields } from "../declare/field.ts";
import { LIMITS } from "../declare/limits.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Draft 7, which editors know best. What must hold between fields is beyond it, and is left to the readers. */
export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, {
    target: "draft-7",
    unrepresentable: "any",
    // The output side is the one that describes a piped list's entries, but it takes a field with a default for required.
    io: "output",
    override({ zodSchema, jsonSchema }) {
      if (!(zodSchema instanceof z.ZodObject) || !jsonSchema.required) return;
      jsonSchema.required = jsonSchema.required.filter((key) => !(zodSchema.shape[key] instanceof z.ZodDefault));
    },
  });
}

/** Declared fields in zod's terms, only to be described. */
export function objectOf(fields: Fields): z.ZodObject<Record<string, z.ZodType>> {
  return z.strictObject(Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, typeOf(field)])));
}

function typeOf(field: Field): z.ZodType {
  let type = kindOf(field);
  if (field.nullable) type = type.nullable();
  if (field.optional || field.default !== undefined) type = type.optional();
  return type.meta({ description: field.about, default: field.default });
}

function kindOf({ kind, min, max, choices, of, fields }: Field): z.ZodType {
  const bounded = <Type extends { min(bound: number): Type; max(bound: number): Type }>(type: Type): Type => {
    const from = min === undefined ? type : type.min(min);
    return max === undefined ? from : from.max(max);
  };
  switch (kind) {
    case "whole":
      return bounded(min === undefined ? z.int().min(0) : z.int());
    case "col":
    case "row":
      return kindOf({ kind: "whole", max: LIMITS.side - 1 });
    case "number":
      return bounded(z.number());
    case "text":
      return bounded(z.string());
    case "symbol":
    case "feature":
    case "mode":
      return z.string().min(1).max(LIMITS.nameLength);
    case "flag":
      return z.boolean();
    case "choice":
      return z.enum(choices!);
    case "cell":
      return objectOf({ col: { kind: "col" }, row: { kind: "row" } });
    case "object":
      return objectOf(fields!);
    case "list":
      return bounded(z.array(typeOf(of!)));
    case "map":
      return z.record(z.string(), typeOf(of!));
    case "any":
      return z.unknown();
  }
}
