import type { Immutable } from "immer";
import { z } from "zod";
import { tagsSchema, wandRulesSchema } from "../wand/schema.ts";
import { COLS, FEATURES, LIMITS, ROWS, TIERS } from "./vocabulary.ts";

const name = z.string().min(1).max(LIMITS.nameLength);
const weight = z.int().min(0).max(LIMITS.totalWeight);
const multiplier = z.int().min(1);
const spins = z.int().min(1).max(LIMITS.freeSpins);
const cellCount = z
  .int()
  .min(0)
  .max(COLS * ROWS);
const slashes = z.int().min(0).max(LIMITS.slashes);

function byColumns<Shape extends z.ZodRawShape>(shape: Shape): Record<"two" | "threeOrMore", z.ZodObject<Shape>> {
  return { two: z.strictObject(shape), threeOrMore: z.strictObject(shape) };
}

const symbolSchema = z.strictObject({
  id: name,
  tier: z.enum(TIERS),
  filename: name.optional(),
  baseWeight: weight,
  payValues: z.array(z.int().min(0)).min(1).max(100),
  isTarot: z.boolean().optional(),
  tags: tagsSchema.optional(),
});

const featuresSchema = z.strictObject({
  fool: z.strictObject({
    wildCap: cellCount,
    ...byColumns({ wildWeights: z.array(weight).min(1).max(ROWS), multiplier }),
  }),
  cups: z.strictObject(byColumns({ limit: z.int().min(0) })),
  lovers: z.strictObject({
    bondTierWeights: z.strictObject({ LOW: weight, PREMIUM: weight, WILD: weight }),
    two: z.strictObject({ maxDistance: z.int().min(1).max(100), multiplier }),
    threeOrMore: z.strictObject({ minDistance: z.int().min(0), multiplier }),
  }),
  priestess: z.strictObject({ minCovers: cellCount, maxCovers: cellCount, ...byColumns({ spins, multiplier }) }),
  death: z.strictObject({
    spins,
    minSlashes: slashes,
    maxSlashes: slashes,
    thresholds: z.array(z.int().min(1)).max(LIMITS.thresholds),
    resetReapBar: z.boolean(),
  }),
});

const pool = z.array(name).optional();
export const poolsSchema = z.strictObject({ LOW: pool, PREMIUM: pool, TAROT: pool });

const payline = z
  .array(
    z
      .int()
      .min(0)
      .max(ROWS - 1),
  )
  .length(COLS);

/** The shape of a whole config. What must hold between its fields is in `parse.ts`. */
export const configSchema = z.strictObject({
  name,
  paySystem: z.enum(["lines", "ways"]),
  lineBets: z.int().min(1),
  startBalance: z.int().min(0),
  symbols: z.array(symbolSchema).min(1).max(LIMITS.symbols),
  pools: poolsSchema.optional(),
  paylines: z.array(payline).max(LIMITS.paylines),
  tarots: z.strictObject({
    chancePercent: z.number().min(0).max(100),
    countWeights: z.array(weight).min(1).max(COLS),
    priority: z.array(z.enum(FEATURES)),
  }),
  features: featuresSchema,
  wand: wandRulesSchema.optional(),
});

export type Config = Immutable<z.output<typeof configSchema>>;
export type SymbolConfig = Config["symbols"][number];
export type Pools = NonNullable<Config["pools"]>;
