// What comes back through Redis. It is checked against the job that it answers, as one wrong answer spoils a whole run.
import { z } from "zod";
import { InputError } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { total } from "../rules/total.ts";
import type { Done, Reply } from "../simulation/jobs.ts";
import type { Sample } from "../simulation/sample.ts";
import type { Matches } from "../simulation/search.ts";
import { BIN_STARTS, type Tally } from "../simulation/tally.ts";
import { orUndefined, stratumSchema, topPaySchema, type QueuedJob } from "./parcel.ts";

/** A reply, or why a worker has none: it could not read the job, or the thread that played it died. */
export type Answer = Reply | { readonly unread: string } | { readonly lost: string };

const count = z.int().min(0);
const exact = z
  .string()
  .regex(/^-?\d{1,100}$/, "must be a whole number, as text.")
  .transform(BigInt);

const group = z.object({ rounds: count, win: exact, first: count.nullable() });
const cases = z.array(z.tuple([z.union([z.string(), z.number()]), group])).transform((entries) => new Map(entries));

const tallySchema: z.ZodType<Tally> = z.object({
  rounds: count,
  squares: exact,
  bins: z.array(group).length(BIN_STARTS.length + 1),
  features: z.array(group),
  anyFeature: group,
  symbols: z.array(group),
  noSymbol: group,
  capped: group,
  figures: z.array(z.object({ id: z.string(), all: group, cases })),
  largest: z.array(z.object({ win: count, round: count })),
});

const sampledRound = z.object({ win: count, round: count, force: z.looseObject({}).exactOptional() });
const rounds = z.object({ rounds: count, sum: exact, squares: exact, largest: orUndefined(sampledRound) });

const sampleSchema: z.ZodType<Sample> = rounds.extend({ work: count, top: z.array(count), found: z.array(rounds) });

const refusal = z.object({
  round: orUndefined(count),
  path: z.array(z.union([z.string(), z.number()])),
  reason: z.string(),
  stack: z.string().optional(),
});

const matchesSchema: z.ZodType<Matches> = z.object({ rounds: z.array(count), refusal: refusal.exactOptional() });

const exactReturnSchema = z
  .union([
    z.object({
      parts: z.array(z.object({ title: z.string(), rtp: z.number(), feature: z.string().optional() })),
      chances: z.object({ noFeature: z.number(), features: z.record(z.string(), z.number()) }),
      strata: z.array(stratumSchema),
    }),
    z.object({ because: z.string(), features: z.array(z.string()), topPays: z.array(topPaySchema) }),
  ])
  .optional();

const answerSchema = z.union([
  z.object({ result: z.unknown().optional(), milliseconds: z.number().min(0) }),
  z.object({ refusal }),
  z.object({ unread: z.string() }),
  z.object({ lost: z.string() }),
]);

/** As plain JSON. Sums go as digits, since they pass 2⁵³. */
export function plain(value: object): unknown {
  const text = JSON.stringify(value, (_key, part: unknown) => {
    if (typeof part === "bigint") return String(part);
    return part instanceof Map ? [...part] : part;
  });
  return JSON.parse(text);
}

/** Throws an InputError. */
export function readAnswer(value: unknown, job: QueuedJob): Answer {
  const answer = validate(answerSchema, value);
  return "milliseconds" in answer ? { ...answer, result: readResult(answer.result, job) } : answer;
}

/** Throws an InputError. */
export function readResult(value: unknown, job: QueuedJob): Done["result"] {
  if (job.kind === "exact") return validate(exactReturnSchema, value);
  const { play, span } = job;
  const isInSpan = (round: number): boolean => round >= span.from && round - span.from < span.count;
  switch (job.kind) {
    case "tally": {
      const tally = validate(tallySchema, value);
      return fitting(tally, [
        tally.rounds === span.count,
        total(tally.bins, (bin) => bin.rounds) === span.count,
        tally.bins.every(({ first }) => first === null || isInSpan(first)),
        tally.features.length === play.game.features.length,
        tally.symbols.length === play.config.symbols.length,
        tally.figures.length === play.game.figures.length,
        tally.figures.every(({ id }, at) => id === play.game.figures[at]?.id),
      ]);
    }
    case "sample": {
      const sample = validate(sampleSchema, value);
      return fitting(sample, [
        sample.rounds === span.count,
        isInSpan(sample.largest?.round ?? 0),
        sample.found.length === job.sampling.sought.length,
      ]);
    }
    case "search": {
      const matches = validate(matchesSchema, value);
      return fitting(matches, [
        matches.rounds.every((round, at, all) => isInSpan(round) && round > (all[at - 1] ?? 0)),
      ]);
    }
  }
}

function fitting<Result>(result: Result, checks: readonly boolean[]): Result {
  if (checks.includes(false)) throw new InputError("it is not of the rounds that were asked for.");
  return result;
}

/** A text from Redis as the schema reads it, or undefined where it is missing or damaged. */
export function readStored<Schema extends z.ZodType>(
  schema: Schema,
  text: string | null,
): z.output<Schema> | undefined {
  try {
    return schema.safeParse(JSON.parse(text ?? "")).data;
  } catch {
    return undefined;
  }
}
