// Run by the build: writes the JSON Schemas that the package ships as `arcana-engine/schemas/*.json`.
import { mkdirSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { forceFieldOf } from "../events/force.ts";
import { BUILT_IN_GAMES, DEFAULT_GAME } from "../games/built-in.ts";
import { headerSchema } from "../log/header.ts";
import { manifestSchema } from "../log/manifest-schema.ts";
import { anyConfigSchema } from "../log/parse.ts";
import { vocabularyFor, type Ruleset } from "../rules/ruleset.ts";
import { cueSheetSchema, effectsOf } from "../timeline/cue-sheet.ts";
import { wandRulesSchema } from "../wand/schema.ts";
import { jsonSchemaOf, objectOf, type JsonSchema } from "./json-schema.ts";

const pointsAtSchema = { $schema: z.string().optional() };

function configOf({ shape, wand }: Ruleset): z.ZodObject {
  return objectOf(shape.fields).extend(wand ? { wand: wandRulesSchema.optional() } : {});
}

/** A user's file holds any part of a config. A list replaces the preset's, so its entries stay whole. */
function anyPartOf(schema: JsonSchema): JsonSchema {
  if (!schema.properties) return schema;
  const parts = Object.entries(schema.properties).map(([key, field]) => [key, anyPartOf(field as JsonSchema)]);
  return { ...schema, required: undefined, properties: Object.fromEntries(parts) };
}

function configPartOf(game: Ruleset): JsonSchema {
  const symbol = objectOf(game.shape.fields.symbols!.of!.fields!);
  const symbols = z.array(symbol.partial().extend({ id: symbol.shape.id! }));
  return anyPartOf(jsonSchemaOf(configOf(game).extend({ ...pointsAtSchema, symbols })));
}

/** A config is the default game's, unless its `game` names another. */
function configSchema(): JsonSchema {
  return BUILT_IN_GAMES.filter((game) => game !== DEFAULT_GAME).reduce<JsonSchema>(
    (otherwise, game) => ({
      $schema: otherwise.$schema,
      if: { required: ["game"], properties: { game: { const: game.id } } },
      then: { ...configPartOf(game), $schema: undefined },
      else: { ...otherwise, $schema: undefined },
    }),
    configPartOf(DEFAULT_GAME),
  );
}

/** Only its log's manifest describes an event of a user's game, or the keys that such a game adds to a force. */
function logSchema(): JsonSchema {
  const kinds = BUILT_IN_GAMES.flatMap((game) => [...vocabularyFor(game).kinds.values()]);
  const distinct = new Map(kinds.map(({ fields }) => [JSON.stringify(fields), objectOf(fields)]));
  const seq = z.int().min(1);
  const types = [...new Set(kinds.map(({ declaration }) => declaration.type))];
  const { fields: started } = vocabularyFor(DEFAULT_GAME).kindOf({ type: "RoundStarted" });
  return jsonSchemaOf(
    z.union([
      headerSchema.omit({ manifest: true }).extend({ version: z.literal(1), config: configOf(DEFAULT_GAME) }),
      headerSchema.extend({ version: z.literal(2), manifest: manifestSchema, config: anyConfigSchema }),
      ...distinct.values(),
      objectOf(started).extend({ force: objectOf(forceFieldOf().fields!).loose() }),
      z.looseObject({ seq, type: z.string().meta({ not: { enum: types } }), cause: seq }),
    ]),
  );
}

function cuesSchema(): JsonSchema {
  const schema = jsonSchemaOf(cueSheetSchema.safeExtend(pointsAtSchema));
  const cue = (schema.properties!.cues as JsonSchema).items as JsonSchema;
  // Editors offer these, and still take an effect of the user's own.
  const effects = BUILT_IN_GAMES.flatMap((game) => effectsOf(vocabularyFor(game)));
  (cue.properties!.effect as JsonSchema).examples = [...new Set(effects)];
  return schema;
}

const SCHEMAS: Readonly<Record<string, JsonSchema>> = {
  log: { title: "One line of an Arcana log: the header, or an event", ...logSchema() },
  config: { title: "An Arcana config, or any part of one", ...configSchema() },
  cues: { title: "An Arcana cue sheet", ...cuesSchema() },
};

const folder = new URL("../../schemas/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, schema] of Object.entries(SCHEMAS)) {
  writeFileSync(new URL(`${name}.json`, folder), `${JSON.stringify(schema, undefined, 2)}\n`);
}
