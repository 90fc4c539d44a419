// Run by the build: writes the JSON Schemas that the package ships as `arcana-engine/schemas/*.json`.
import { mkdirSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { configSchema } from "../config/schema.ts";
import { eventSchema } from "../events/schema.ts";
import { headerSchema } from "../log/header.ts";
import { cueSheetSchema } from "../timeline/cue-sheet.ts";
import { tagCountsSchema } from "../wand/event-fields.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Draft 7, which editors know best. What must hold between fields is beyond it, and is left to the readers. */
function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, {
    target: "draft-7",
    unrepresentable: "any",
    // The output side is the one that describes a piped list's entries, but it takes a field with a default for required.
    io: "output",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema === (tagCountsSchema as unknown)) {
        Object.assign(jsonSchema, { type: "object", additionalProperties: { type: "integer", minimum: 1 } });
      }
      if (!(zodSchema instanceof z.ZodObject) || !jsonSchema.required) return;
      jsonSchema.required = jsonSchema.required.filter((key) => !(zodSchema.shape[key] instanceof z.ZodDefault));
    },
  });
}

/** A user's file holds any part of a config. A list replaces the preset's, so its entries stay whole. */
function anyPartOf(schema: JsonSchema): JsonSchema {
  if (!schema.properties) return schema;
  const parts = Object.entries(schema.properties).map(([key, field]) => [key, anyPartOf(field as JsonSchema)]);
  return { ...schema, required: undefined, properties: Object.fromEntries(parts) };
}

const pointsAtSchema = { $schema: z.string().optional() };
const symbolParts = z.array(configSchema.shape.symbols.element.partial().required({ id: true }));

const SCHEMAS: Readonly<Record<string, JsonSchema>> = {
  log: {
    title: "One line of an Arcana log: the header, or an event",
    ...jsonSchemaOf(z.union([headerSchema, eventSchema])),
  },
  config: {
    title: "An Arcana config, or any part of one",
    ...anyPartOf(jsonSchemaOf(configSchema.extend({ ...pointsAtSchema, symbols: symbolParts }))),
  },
  cues: { title: "An Arcana cue sheet", ...jsonSchemaOf(cueSheetSchema.safeExtend(pointsAtSchema)) },
};

const folder = new URL("../../schemas/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, schema] of Object.entries(SCHEMAS)) {
  writeFileSync(new URL(`${name}.json`, folder), `${JSON.stringify(schema, undefined, 2)}\n`);
}
