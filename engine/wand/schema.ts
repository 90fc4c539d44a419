import { z } from "zod";
import { quote } from "../input/errors.ts";
import { toPercent } from "./arithmetic.ts";
import { displayNameOf, keyOf, type Discovery } from "./discoveries.ts";
import { FLAGS, MEASURES, RARITIES, TAG_MEASURES, type Joker, type Measure } from "./jokers.ts";
import { WAND_LIMITS, type WandRules } from "./rules.ts";
import { SPELL_TYPES } from "./spell-types.ts";

/** A list whose length is checked before its entries, so that a huge one is refused at once. */
export function listOf<Entry extends z.ZodType>(entry: Entry, most: number, least = 0): z.ZodType<z.output<Entry>[]> {
  return z.array(z.unknown()).min(least).max(most).pipe(z.array(entry));
}

/** A check that no two entries of a list have the same value in a field. */
export function distinct<Key extends string>(key: Key) {
  return (entries: readonly Record<Key, unknown>[], context: z.RefinementCtx): void => {
    const at = firstRepeat(entries.map((entry) => entry[key]));
    if (at >= 0) refuse(context, [at, key], `${quote(entries[at]![key])} is there twice.`);
  };
}

function firstRepeat(values: readonly unknown[]): number {
  const seen = new Set<unknown>();
  return values.findIndex((value) => seen.size === seen.add(value).size);
}

function refuse(context: z.RefinementCtx, path: PropertyKey[], message: string): void {
  context.addIssue({ code: "custom", path, message });
}

function checkTag(measure: Measure | undefined, tag: string | undefined, context: z.RefinementCtx): void {
  const needed = measure !== undefined && TAG_MEASURES.includes(measure);
  if (needed && tag === undefined) refuse(context, ["tag"], `is missing: ${quote(measure)} counts one tag.`);
  if (!needed && tag !== undefined) refuse(context, ["tag"], `goes only with ${TAG_MEASURES.join(" or ")}.`);
}

const name = z.string().min(1);
const amount = z.int().min(0).max(WAND_LIMITS.amount);
const measure = z.enum(Object.keys(MEASURES) as Measure[]);
const someTags = listOf(z.string(), WAND_LIMITS.tags, 1);

export const tagsSchema = listOf(z.string(), WAND_LIMITS.tags);

export const multiplierSchema = z
  .number()
  .min(0)
  .max(WAND_LIMITS.amount)
  .refine((value) => Math.abs(value * 100 - toPercent(value)) < 1e-6, "must be a whole percent, such as 1.25.");

const condition = z.discriminatedUnion("test", [
  z.strictObject({ test: z.literal("flag"), flag: z.enum(FLAGS) }),
  z.strictObject({ test: z.literal("spellType"), oneOf: listOf(z.enum(SPELL_TYPES), SPELL_TYPES.length, 1) }),
  z.strictObject({ test: z.enum(["hasTags", "lacksTags"]), tags: someTags }),
  z
    .strictObject({
      test: z.literal("count"),
      of: measure,
      tag: z.string().optional(),
      atLeast: z.int().min(0).optional(),
      atMost: z.int().min(0).optional(),
    })
    .superRefine(({ of, tag, atLeast, atMost }, context) => {
      checkTag(of, tag, context);
      if (atLeast === undefined && atMost === undefined) refuse(context, [], "needs atLeast, atMost or both.");
      if ((atLeast ?? 0) > (atMost ?? Infinity)) refuse(context, ["atMost"], `must not be below atLeast, ${atLeast}.`);
    }),
]);

const effect = z
  .strictObject({
    flat: amount.optional(),
    bonusPercent: z.int().min(-100).max(WAND_LIMITS.amount).optional(),
    repeats: amount.optional(),
    per: measure.optional(),
    tag: z.string().optional(),
  })
  .superRefine(({ flat, bonusPercent, repeats, per, tag }, context) => {
    checkTag(per, tag, context);
    if (!flat && !bonusPercent && !repeats) refuse(context, [], "does nothing. Give it flat, bonusPercent or repeats.");
  });

export const jokerLabelShape = { id: name, name, description: z.string(), rarity: z.enum(RARITIES) };

export const jokerSchema: z.ZodType<Joker> = z.strictObject({
  ...jokerLabelShape,
  message: name,
  when: listOf(condition, WAND_LIMITS.conditions),
  effect,
});

const card = z.strictObject({ id: name, name: name.optional(), tags: tagsSchema });
const threshold = z.strictObject({ count: z.int().min(1).max(WAND_LIMITS.entries), bonusPercent: amount });
const pattern = z.strictObject({ name, tags: someTags });

export const rulesShape = {
  cards: listOf(card, WAND_LIMITS.entries).superRefine(distinct("id")),
  jokers: listOf(jokerSchema, WAND_LIMITS.entries).superRefine(distinct("id")),
  thresholds: listOf(threshold, WAND_LIMITS.thresholds).superRefine((thresholds, context) => {
    const at = thresholds.findIndex(({ count }, index) => count <= (thresholds[index - 1]?.count ?? 0));
    if (at > 0) refuse(context, [at, "count"], "must be more than the count before it.");
  }),
  patterns: listOf(pattern, WAND_LIMITS.entries).superRefine(distinct("name")),
};

export const wandRulesSchema: z.ZodType<WandRules> = z.strictObject(rulesShape);

export const discoverySchema: z.ZodType<Discovery> = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("tag_threshold"), id: z.string(), threshold: z.int().min(1) }),
  z.strictObject({ kind: z.literal("spell_type"), id: z.enum(SPELL_TYPES) }),
  z.strictObject({ kind: z.literal("tag_pattern"), id: name }),
]);

export const discoveriesSchema = listOf(discoverySchema, WAND_LIMITS.discoveries).superRefine((finds, context) => {
  const at = firstRepeat(finds.map(keyOf));
  if (at >= 0) refuse(context, [at], `${quote(displayNameOf(finds[at]!))} is there twice.`);
});

export const wandStateSchema = z.strictObject({
  deck: listOf(name, WAND_LIMITS.entries),
  jokers: listOf(name, WAND_LIMITS.jokersHeld),
  discoveries: discoveriesSchema,
});
