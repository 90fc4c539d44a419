import { z } from "zod";
import { validate } from "../input/validate.ts";
import type { Spell } from "./caster.ts";
import { WAND_LIMITS } from "./rules.ts";
import { listOf, multiplierSchema, tagsSchema } from "./schema.ts";
import { classify, type Modifiers, type SpellType } from "./spell-types.ts";
import { analyzeTags as analyze, type Action, type TagAnalysis } from "./tags.ts";

export interface CastOptions extends Partial<Modifiers> {
  /** The whole number that the cast multiplies: its damage, score or win. The default is 0. */
  readonly base?: number;
}

// Not strict: a game's own card objects can be its actions.
const action = z.object({ id: z.string().optional(), tags: tagsSchema, manaCost: z.number().min(0).optional() });
const factor = z.number().min(0).default(1);
const modifiersSchema = z.strictObject({
  multicast: z.int().min(1).default(1),
  damageMultiplier: factor,
  speedMultiplier: factor,
  delayMultiplier: factor,
  spread: z.boolean().default(false),
});

const querySchema = z.object({ actions: listOf(action, WAND_LIMITS.entries), modifiers: modifiersSchema.prefault({}) });
const castSchema = z.object({
  actions: listOf(action, WAND_LIMITS.entries, 1),
  options: modifiersSchema.extend({ damageMultiplier: multiplierSchema.default(1), base: z.int().min(0).default(0) }),
});

export function analyzeTags(actions: readonly Action[]): TagAnalysis {
  return analyze(validate(querySchema, { actions }).actions);
}

/** Null where there are no actions. */
export function spellTypeOf(actions: readonly Action[], modifiers?: Partial<Modifiers>): SpellType | null {
  const query = validate(querySchema, { actions, modifiers });
  return query.actions.length === 0 ? null : classify(query.actions, analyze(query.actions), query.modifiers);
}

export function readSpell(actions: readonly Action[], options: CastOptions): Spell {
  const cast = validate(castSchema, { actions, options });
  const { base, ...modifiers } = cast.options;
  return { actions: cast.actions, modifiers, base, flatUnit: 1 };
}
