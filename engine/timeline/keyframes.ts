// An effect without code: tracks of keys, on a target.
import type { Immutable } from "immer";
import { z } from "zod";
import type { Easing } from "../declare/easing.ts";
import { easingSchema } from "./easing-schema.ts";

/** The event's symbols, the whole grid, one image over the grid, or an image on each of the event's cells. */
const TARGETS = ["symbols", "grid", "image", "images"] as const;
export type Target = (typeof TARGETS)[number];

export const MOST_KEYS = 100;
const LONGEST_NAME = 100;

/** What each track holds where it changes nothing. */
export const AT_REST = { x: 0, y: 0, scale: 1, rotation: 0, opacity: 1, tint: "#ffffff" };
export type Values = Readonly<typeof AT_REST>;
export type Track = keyof Values;
export const TRACKS = Object.keys(AT_REST) as Track[];

export interface Key<Value = number | string> {
  readonly at: number;
  readonly value: Value;
  readonly easing?: Easing | undefined;
}

const cells = z.number().min(-100).max(100);

export const VALUE_SCHEMAS = {
  x: cells.describe("In cells, to the right."),
  y: cells.describe("In cells, down."),
  scale: z.number().min(0).max(20),
  rotation: z.number().min(-36_000).max(36_000).describe("In degrees, clockwise."),
  opacity: z.number().min(0).max(1),
  tint: z.string().regex(/^#[0-9a-fA-F]{6}$/, "must be a colour such as #ffcc00."),
};

function trackOf<Value>(value: z.ZodType<Value, Value>): z.ZodOptional<z.ZodType<Key<Value>[], Key<Value>[]>> {
  const key = z.strictObject({
    at: z.number().min(0).max(1).describe("From 0 at the start of the cue's duration to 1 at its end."),
    value,
    easing: easingSchema.optional().describe("Of the way to the next key. By default, linear."),
  }) as z.ZodType<Key<Value>, Key<Value>>;
  return z
    .array(key)
    .max(MOST_KEYS)
    .superRefine((keys, context) => {
      const early = keys.findIndex(({ at }, index) => index > 0 && at <= keys[index - 1]!.at);
      if (early >= 0)
        context.addIssue({ code: "custom", path: [early, "at"], message: "must be after the key before." });
    })
    .optional();
}

export const keyframesSchema = z
  .strictObject({
    on: z.enum(TARGETS),
    image: z.string().min(1).max(LONGEST_NAME).optional().describe("The name of an image, a sequence or a symbol."),
    x: trackOf(VALUE_SCHEMAS.x),
    y: trackOf(VALUE_SCHEMAS.y),
    scale: trackOf(VALUE_SCHEMAS.scale),
    rotation: trackOf(VALUE_SCHEMAS.rotation),
    opacity: trackOf(VALUE_SCHEMAS.opacity),
    tint: trackOf(VALUE_SCHEMAS.tint),
  })
  .refine(({ on, image }) => !showsImage(on) || image !== undefined, {
    path: ["image"],
    message: "is missing. Keyframes on an image need its name.",
  });

export type Keyframes = Immutable<z.output<typeof keyframesSchema>>;

export function showsImage(on: Target): boolean {
  return on === "image" || on === "images";
}

export function keysOf(keyframes: Keyframes, track: Track): readonly Key[] {
  return keyframes[track] ?? [];
}

/** With another list of keys on one track. Tracks and keys are put in order, so that a file diffs well. */
export function withKeys(keyframes: Keyframes, track: Track, keys: readonly Key[]): Keyframes {
  const { on, image } = keyframes;
  const tracks = TRACKS.map(
    (name) => [name, name === track ? keys.toSorted((a, b) => a.at - b.at) : keysOf(keyframes, name)] as const,
  );
  return {
    on,
    ...(image !== undefined && { image }),
    ...Object.fromEntries(tracks.filter(([, { length }]) => length > 0)),
  };
}
