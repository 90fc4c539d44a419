import { z } from "zod";
import type { WandEventFields, WandEventType } from "./events.ts";
import { SPELL_TYPES } from "./spell-types.ts";
import { tagCountsObject } from "./tags.ts";

const text = z.string();
const count = z.int().min(0);
const positive = z.int().min(1);
const tags = z.array(text);
const spellType = z.enum(SPELL_TYPES);
const bonus = { tag: text, threshold: positive, bonusPercent: count };

/** Not z.record, which drops a tag named "__proto__" and keeps the keys in whatever order they came. */
export const tagCountsSchema = z
  .custom<Record<string, number>>(isTagCounts, "must be an object with a count for each tag.")
  .overwrite((counts) => (isTagCounts(counts) ? tagCountsObject(Object.entries(counts)) : counts));

function isTagCounts(value: unknown): boolean {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  return Object.values(value).every((held) => Number.isSafeInteger(held) && held > 0);
}

const tagAnalysis = z.strictObject({
  tagCounts: tagCountsSchema,
  totalTags: count,
  diversity: count,
  primaryTag: text.nullable(),
  primaryCount: count,
  isTagHeavy: z.boolean(),
  isMonoTag: z.boolean(),
  isDiverse: z.boolean(),
  isMultiTag: z.boolean(),
});

/** The schema of each event's own fields, in the order in which they are recorded. */
export const WAND_FIELDS = {
  CardAdded: { card: text },
  CardRemoved: { card: text },
  JokerAdded: { joker: text },
  JokerRemoved: { joker: text },
  BonusActivated: { ...bonus, count },
  BonusDeactivated: { ...bonus, count },
  SpellCast: {
    spellType,
    tagAnalysis,
    actions: z.array(z.strictObject({ id: text.optional(), tags, manaCost: z.number().min(0).optional() })),
    base: count,
    damageMultiplier: z.number().min(0),
    bonuses: z.array(z.strictObject(bonus)),
    deckPercent: count,
    result: count,
  },
  JokerTriggered: {
    joker: text,
    index: count,
    message: text,
    effect: z.strictObject({ flat: count, percent: count, repeats: count }),
  },
  TagThresholdDiscovered: { tag: text, threshold: positive, count },
  SpellTypeDiscovered: { spellType },
  TagPatternDiscovered: { pattern: text.min(1), tags },
} satisfies {
  [Type in WandEventType]: { [Field in keyof WandEventFields[Type]]: z.ZodType<WandEventFields[Type][Field]> };
};
