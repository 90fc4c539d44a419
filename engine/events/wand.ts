// The wand's events, for the games that can have one. The wand's own reducer applies them.
import { sound, step } from "../declare/cue.ts";
import { event } from "../declare/event.ts";
import { field } from "../declare/field.ts";
import { SPELL_TYPES } from "../wand/spell-types.ts";
import { formatEffect } from "./wording.ts";

const text = field.text();
const flag = field.flag();
const count = field.whole();
const positive = field.whole({ min: 1 });
const tags = field.list(text);
const spellType = field.choice(SPELL_TYPES);
const bonus = { tag: text, threshold: positive, bonusPercent: count };

const tagAnalysis = field.object({
  tagCounts: field.map(positive),
  totalTags: count,
  diversity: count,
  primaryTag: field.nullable(text),
  primaryCount: count,
  isTagHeavy: flag,
  isMonoTag: flag,
  isDiverse: flag,
  isMultiTag: flag,
});

type Cues = NonNullable<Parameters<typeof event>[1]>["cues"];

const captioned = (name: string): Cues => [step(name, "caption", "Wand", 400, { easing: "out" })];
const discovered = (name: string): Cues => [
  step(name, "discovery", "Wand", 1000, { easing: "out" }),
  sound(name, 0, "stock:sparkle"),
];

export const WAND_COMMANDS = [
  event("CardAdded", { fields: { card: text }, says: "{card} joins the deck", cues: captioned("card added") }),
  event("CardRemoved", { fields: { card: text }, says: "{card} leaves the deck", cues: captioned("card removed") }),
  event("JokerAdded", { fields: { joker: text }, says: "{joker} joins the rack", cues: captioned("joker added") }),
  event("JokerRemoved", { fields: { joker: text }, says: "{joker} leaves the rack", cues: captioned("joker removed") }),
] as const;

export const WAND_EFFECTS = [
  event("BonusActivated", {
    fields: { ...bonus, count },
    words: (e) => `${e.tag} x${e.threshold}: +${e.bonusPercent}% is on`,
    cues: captioned("bonus on"),
  }),
  event("BonusDeactivated", {
    fields: { ...bonus, count },
    words: (e) => `${e.tag} x${e.threshold}: +${e.bonusPercent}% is off`,
    cues: captioned("bonus off"),
  }),
  event("SpellCast", {
    fields: {
      spellType,
      tagAnalysis,
      actions: field.list(
        field.object({ id: field.optional(text), tags, manaCost: field.optional(field.number({ min: 0 })) }),
      ),
      base: count,
      damageMultiplier: field.number({ min: 0 }),
      bonuses: field.list(field.object(bonus)),
      deckPercent: count,
      result: count,
    },
    words: (e) => `${e.spellType} of ${e.actions.map(({ id }) => id).join(", ")}`,
    cues: [step("spell", "spell", "Wand", 450, { easing: "out" })],
  }),
  event("JokerTriggered", {
    fields: {
      joker: text,
      index: count,
      message: text,
      effect: field.object({ flat: count, percent: count, repeats: count }),
    },
    words: (e) => `${formatEffect(e.effect)} from ${e.joker}: ${e.message}`,
    cues: [step("joker", "joker", "Wand", 700, { easing: "out" }), sound("joker", 0, "stock:pop")],
  }),
  event("TagThresholdDiscovered", {
    fields: { tag: text, threshold: positive, count },
    says: "{tag} x{threshold} discovered",
    cues: discovered("threshold found"),
  }),
  event("SpellTypeDiscovered", {
    fields: { spellType },
    says: "{spellType} discovered",
    cues: discovered("spell type found"),
  }),
  event("TagPatternDiscovered", {
    fields: { pattern: field.text({ min: 1 }), tags },
    words: (e) => `${e.pattern} discovered: ${e.tags.join(" + ")}`,
    cues: discovered("pattern found"),
  }),
] as const;

export const WAND_EVENTS = [...WAND_COMMANDS, ...WAND_EFFECTS] as const;
