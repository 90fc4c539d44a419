// A job as it goes through Redis: JSON, with no code and no path in it.
import { z } from "zod";
import { parseConfig } from "../config/parse.ts";
import { parseWandStart } from "../config/wand.ts";
import { LIMITS } from "../declare/limits.ts";
import { builtInGame } from "../games/built-in.ts";
import { InputError, under } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { parsePattern } from "../pattern/parse.ts";
import { parseForce } from "../rules/force.ts";
import { vocabularyFor } from "../rules/ruleset.ts";
import type { Job } from "../simulation/jobs.ts";
import type { Stretch } from "../simulation/pace.ts";
import { checkSpan, type Play } from "../simulation/play.ts";
import { lackOf, needsSchema, type Code, type Needs } from "./needs.ts";

/** The jobs of `simulate`, `rtp` and `find`. */
export type QueuedJob = Stretch | (Job & { readonly kind: "exact" });

/** JSON leaves out a field that is undefined. This puts it back. */
export function orUndefined<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> {
  return schema.optional().transform((value) => value);
}

const positive = z.int().min(1);

export const topPaySchema = z.object({ symbol: z.string(), title: z.string(), pay: z.number() });

/** A game may add fields. */
export const stratumSchema = z.looseObject({
  feature: orUndefined(z.string()),
  chance: z.number(),
  isSampled: z.boolean(),
  topPays: z.array(topPaySchema),
});

const soughtSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("feature"), id: orUndefined(z.string()) }),
  z.object({ kind: z.literal("event"), type: z.string() }),
  topPaySchema.extend({ kind: z.literal("pay") }),
]);

const playSchema = z.strictObject({
  config: z.unknown(),
  seed: z.int().min(0).max(LIMITS.seed),
  betPerLine: positive,
  buy: z.boolean().optional(),
  force: z.unknown().optional(),
  wand: z.unknown().optional(),
});

const common = { needs: needsSchema, play: playSchema };
const span = z.strictObject({ from: positive, count: positive });

const parcelSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("exact"), ...common }),
  z.strictObject({ kind: z.literal("tally"), ...common, span }),
  z.strictObject({ kind: z.literal("search"), ...common, span, pattern: z.string().optional(), limit: positive }),
  z.strictObject({
    kind: z.literal("sample"),
    ...common,
    span,
    sampling: z.strictObject({ stratum: orUndefined(stratumSchema), sought: z.array(soughtSchema) }),
  }),
]);

/** Fields are named one by one, here and below, so that nothing travels by accident. */
export function dataOf({ config, seed, betPerLine, buy, force, wand }: Play): z.input<typeof playSchema> {
  return { config, seed, betPerLine, buy, force, wand };
}

export function parcelOf(job: QueuedJob, needs: Needs): object {
  const head = { kind: job.kind, needs, play: dataOf(job.play) };
  switch (job.kind) {
    case "exact":
      return head;
    case "tally":
      return { ...head, span: job.span };
    case "search":
      return { ...head, span: job.span, pattern: job.pattern?.text, limit: job.limit };
    case "sample":
      return { ...head, span: job.span, sampling: job.sampling };
  }
}

/** The job, checked as a user's input is, with this machine's own code in it. Throws an InputError. */
export function readParcel(value: unknown, code: Code): QueuedJob {
  const { needs, ...parcel } = validate(parcelSchema, value);
  const lack = lackOf(code, needs);
  if (lack) throw new InputError(lack);
  const play = readPlay(parcel.play, needs, code);
  if (parcel.kind !== "exact") checkSpan(parcel.span);
  if (parcel.kind !== "search") return { ...parcel, play };
  const text = parcel.pattern;
  return {
    ...parcel,
    play,
    pattern: text === undefined ? undefined : parsePattern(text, vocabularyFor(play.game, play.config)),
    invariantUrl: needs.invariant === undefined ? undefined : code.invariant?.url,
  };
}

function readPlay(data: z.output<typeof playSchema>, needs: Needs, { project }: Code): Play {
  const game = builtInGame(needs.game) ?? project!.game;
  const config = under(["config"], () => parseConfig(game.shape, data.config));
  return {
    ...data,
    game,
    rulesUrl: game.builtIn ? undefined : project?.url,
    config,
    force: under(["force"], () => parseForce(game, config, data.force)),
    wand: data.wand === undefined ? undefined : under(["wand"], () => parseWandStart(config, data.wand)),
  };
}
