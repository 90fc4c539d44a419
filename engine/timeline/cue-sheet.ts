import type { Immutable } from "immer";
import { z } from "zod";
import { EARLY_AND_AWAITED, isEarlyAndAwaited, isStockEffect, STOCK_EFFECTS } from "../declare/cue.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { FieldError, InputError, quote } from "../input/errors.ts";
import { choiceFault } from "../input/faults.ts";
import { validate } from "../input/validate.ts";
import { parsePattern } from "../pattern/parse.ts";
import { easingSchema, MOST_OVERSHOOT } from "./easing-schema.ts";
import { keyframesSchema } from "./keyframes.ts";

export const CUE_FORMAT = "arcana-cues";
export const CUE_LIMITS = {
  cues: 500,
  nameLength: 100,
  soundLength: 300,
  ms: 3_600_000,
  overshoot: MOST_OVERSHOOT,
} as const;

const name = z.string().min(1).max(CUE_LIMITS.nameLength);
const ms = z.int().min(0).max(CUE_LIMITS.ms);

/** The fields that a sheet, an override and a game's default cues have in common. */
export const CUE_FIELDS = {
  ms,
  delay: z.int().min(-CUE_LIMITS.ms).max(CUE_LIMITS.ms),
  easing: easingSchema,
  sound: z.string().min(1).max(CUE_LIMITS.soundLength),
  volume: z.number().min(0).max(1),
};
const { delay, easing, sound, volume } = CUE_FIELDS;

const cueSchema = z.strictObject({
  name: name.describe("Unique in its sheet. Overrides and exported markers go by it."),
  pattern: z.string().describe("The events that start it."),
  effect: name.default("none").describe("A stock effect, or one of the game's own."),
  sequence: name.optional().describe('For the effect "sequence": the name of the numbered images.'),
  lane: name.default("Other"),
  delay: delay.default(0).describe("Milliseconds from the start of its event. Below 0 only if nothing waits for it."),
  duration: ms.default(0).describe("Milliseconds for each cell. 0 makes a marker."),
  easing: easing.default("linear").describe("A name, or the four numbers of CSS's cubic-bezier."),
  stagger: ms.default(0).describe("Milliseconds from one cell's start to the next one's."),
  wait: z.boolean().default(false).describe("Whether the next event waits for it."),
  // Without defaults, so that a sheet that has no sound is written as the first release reads it.
  sound: sound.optional().describe("A sound file, an entry of an audio sprite, or a stock sound."),
  volume: volume.optional().describe("From 0 to 1. By default, 1."),
  loop: z.boolean().optional().describe("Whether the sound repeats to the clip's end."),
  keyframes: keyframesSchema.optional().describe("Tracks of keys, played over its effect."),
});

export type Cue = Immutable<z.output<typeof cueSchema>>;

/** The order of the keys here is their order in a file. */
export const cueSheetSchema = z
  .strictObject({
    format: z.literal(CUE_FORMAT).default(CUE_FORMAT),
    version: z.literal(1).default(1),
    name: name.default("custom"),
    cues: z.array(cueSchema).max(CUE_LIMITS.cues),
  })
  .superRefine(({ cues }, context) => {
    const fault = firstFault(cues);
    if (fault) context.addIssue({ code: "custom", path: [...fault.path], message: fault.reason });
  });

export type CueSheet = Immutable<z.output<typeof cueSheetSchema>>;

/** Other timing for one cue, on one event alone. */
export const overrideSchema = z
  .strictObject({
    seq: z.int().min(1),
    cue: name,
    delay: delay.optional(),
    duration: ms.optional(),
    easing: easing.optional(),
    stagger: ms.optional(),
    wait: z.boolean().optional(),
  })
  .refine((override) => !isEarlyAndAwaited(override), { path: ["delay"], message: EARLY_AND_AWAITED });

export type Override = Immutable<z.output<typeof overrideSchema>>;
export type Timing = Pick<Cue, "delay" | "duration" | "easing" | "stagger" | "wait">;

/** The effects that a cue may name in a game. Any of them may be put on any event. */
export function effectsOf({ standIns }: Vocabulary): string[] {
  return [...STOCK_EFFECTS, ...[...standIns.keys()].filter((effect) => !isStockEffect(effect))];
}

/** A user's sheet, with its defaults filled in. With a vocabulary, it must fit that game: see `checkSheetFits`. */
export function parseCueSheet(value: unknown, vocabulary?: Vocabulary, options?: { anySymbol?: boolean }): CueSheet {
  try {
    const sheet = validate(cueSheetSchema, withoutSchemaKey(value));
    if (vocabulary) checkSheetFits(sheet, vocabulary, options);
    return sheet;
  } catch (error) {
    throw error instanceof FieldError ? withCueName(error, value) : error;
  }
}

/** Throws a FieldError for a pattern or an effect that the game does not know. */
export function checkSheetFits({ cues }: CueSheet, vocabulary: Vocabulary, options?: { anySymbol?: boolean }): void {
  const effects = effectsOf(vocabulary);
  for (const [at, { effect, pattern }] of cues.entries()) {
    if (!effects.includes(effect)) throw new FieldError(["cues", at, "effect"], choiceFault(effect, effects));
    try {
      parsePattern(pattern, vocabulary, options);
    } catch (error) {
      throw error instanceof InputError ? new FieldError(["cues", at, "pattern"], error.message) : error;
    }
  }
}

function firstFault(cues: readonly Cue[]): FieldError | undefined {
  const names = new Set<string>();
  for (const [at, cue] of cues.entries()) {
    if (names.has(cue.name)) return new FieldError(["cues", at, "name"], "an earlier cue has this name.");
    names.add(cue.name);
    if (isEarlyAndAwaited(cue)) return new FieldError(["cues", at, "delay"], EARLY_AND_AWAITED);
    if (cue.effect === "sequence" && cue.sequence === undefined) {
      return new FieldError(
        ["cues", at, "sequence"],
        'is missing. The effect "sequence" needs the name of its images.',
      );
    }
  }
  return undefined;
}

/** An animator knows a cue by its name, not by its place in the list. */
function withCueName(fault: FieldError, sheet: unknown): FieldError {
  const [key, at] = fault.path;
  if (key !== "cues" || typeof at !== "number") return fault;
  const cueName = (sheet as { cues: ({ name?: unknown } | null)[] }).cues[at]?.name;
  return typeof cueName === "string" ? new FieldError(fault.path, `in cue ${quote(cueName)}, ${fault.reason}`) : fault;
}

/** `$schema` is for the user's editor, and no part of the sheet. */
function withoutSchemaKey(value: unknown): unknown {
  if (typeof value !== "object" || value === null || !("$schema" in value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([key]) => key !== "$schema"));
}

/** A sheet for another state of its game, unless it names events, fields or effects that are gone. */
export function sheetIfFit(sheet: CueSheet | undefined, vocabulary: Vocabulary): CueSheet | undefined {
  try {
    if (sheet) checkSheetFits(sheet, vocabulary, { anySymbol: true });
    return sheet;
  } catch (error) {
    if (error instanceof FieldError) return undefined;
    throw error;
  }
}
