import { freeze } from "immer";
import { z } from "zod";
import { FieldError, quote, within, type FieldPath } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { toPercent } from "./arithmetic.ts";
import type { CastContext, CodedJoker, Joker, JokerLabel, Reaction } from "./jokers.ts";
import { jokerLabelShape, jokerSchema, multiplierSchema } from "./schema.ts";

export interface JokerResult {
  readonly flat?: number;
  /** In whole percent: 1.5 or 1.25, but not 1.125. */
  readonly damageMultiplier?: number;
  readonly repeats?: number;
  readonly message?: string;
}

export interface FunctionJoker extends JokerLabel {
  /** Shown when a result has no message of its own. Without either, the joker's name is. */
  readonly message?: string;
  /** Returns nothing where the joker does not fire. */
  calculate(context: CastContext): JokerResult | null | undefined | void;
}

const functionJokerSchema = z.object({
  ...jokerLabelShape,
  message: z.string().optional(),
  calculate: z.custom((value) => typeof value === "function", "must be a function."),
});

const resultSchema = z.strictObject({
  flat: z.int().min(0).default(0),
  damageMultiplier: multiplierSchema.default(1),
  repeats: z.int().min(0).default(0),
  message: z.string().optional(),
});

/** Checks a joker of either sort. `path` is where it stands in the user's value. */
export function readJoker(value: unknown, path: FieldPath): Joker | CodedJoker {
  try {
    if (typeof value !== "object" || value === null || !("calculate" in value)) return validate(jokerSchema, value);
    const { id, name, description, rarity } = validate(functionJokerSchema, value);
    return { id, name, description, rarity, react: (context) => react(value as FunctionJoker, context) };
  } catch (error) {
    throw error instanceof FieldError ? new FieldError([...path, ...error.path], error.reason) : error;
  }
}

function react(joker: FunctionJoker, context: CastContext): Reaction | undefined {
  // Frozen, so that no joker can change what the next one sees.
  const result = joker.calculate(freeze(context, true));
  if (!result) return undefined;
  const place = `the result of joker ${quote(joker.id)}`;
  const { flat, damageMultiplier, repeats, message } = within(place, () => validate(resultSchema, result));
  return {
    message: message ?? joker.message ?? joker.name,
    effect: { flat, percent: toPercent(damageMultiplier), repeats },
  };
}
