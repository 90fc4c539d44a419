import type { Immutable } from "immer";
import { z } from "zod";
import type { AnyConfig } from "../declare/config.ts";
import type { Manifest } from "../declare/manifest.ts";
import { wandStateSchema } from "../wand/schema.ts";
import { cueSheetSchema, overrideSchema } from "../timeline/cue-sheet.ts";
import { FORMAT, VERSION } from "./format.ts";

const title = z.string().max(1_000);

/** The shape of a log's first line. The order of its keys here is their order in a file. */
export const headerSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.int().min(1).max(VERSION),
  engine: z.string().max(200),
  // These two are checked apart, and keep the order of their keys.
  manifest: z.custom<Manifest>().optional(),
  config: z.custom<AnyConfig>(),
  start: z.strictObject({ balance: z.int().min(0), wand: wandStateSchema.optional() }),
  title: title.optional(),
  /** The replay that this one was forked from, and the `seq` of the forked round in it. */
  parent: z
    .strictObject({ id: z.string().max(200).optional(), title: title.optional(), seq: z.int().min(1) })
    .optional(),
  notes: z.array(z.strictObject({ seq: z.int().min(1), text: z.string().max(20_000) })).optional(),
  /** The cue sheet that the replay is meant to be seen with. */
  cues: cueSheetSchema.optional(),
  overrides: z.array(overrideSchema).optional(),
  /** The moment to open at: an event's `seq`, or with a fraction, part of the way through the next event. */
  at: z.number().min(0).optional(),
});

export type AnyHeader = Immutable<Omit<z.output<typeof headerSchema>, "manifest" | "config">> & {
  /** Only from version 2 on. */
  readonly manifest?: Manifest | undefined;
  readonly config: AnyConfig;
};
