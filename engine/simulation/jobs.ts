import type { Config } from "../config/schema.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { exactFiguresOf, type ExactFigures } from "./exact.ts";
import type { Stratum } from "./layouts.ts";
import type { Play, Span } from "./play.ts";
import { refusalOf, type Refusal } from "./refusal.ts";
import { sampleRounds, type Sample } from "./sample.ts";
import { searchRounds, type Matches } from "./search.ts";
import { tallyRounds, type Tally } from "./tally.ts";

/** A worker's task. Nothing that this file imports may load zod or RxJS, which would slow every worker's start. */
export type Job = { readonly play: Play } & (
  | { readonly kind: "tally"; readonly span: Span }
  | { readonly kind: "search"; readonly span: Span; readonly pattern: Pattern; readonly limit: number }
  | { readonly kind: "sample"; readonly span: Span; readonly stratum: Stratum }
  | { readonly kind: "exact" }
);

interface Results {
  tally: Tally;
  search: Matches;
  sample: Sample;
  exact: ExactFigures;
}

export interface Done<Kind extends Job["kind"] = Job["kind"]> {
  readonly result: Results[Kind];
  readonly milliseconds: number;
}

export type Reply = Done | { readonly refusal: Refusal };

/** What a worker does with each message. */
export function replyTo(job: Job): Reply {
  const start = performance.now();
  try {
    return {
      result: resultOf({ ...job, play: { ...job.play, config: familiar(job.play.config) } }),
      milliseconds: performance.now() - start,
    };
  } catch (error) {
    return { refusal: refusalOf(error) };
  }
}

let last: { readonly text: string; readonly config: Config } | undefined;

/** Each message brings a new copy of the config. Using the first again keeps the tables that were made from it. */
function familiar(config: Config): Config {
  const text = JSON.stringify(config);
  if (last?.text !== text) last = { text, config };
  return last.config;
}

function resultOf(job: Job): Done["result"] {
  switch (job.kind) {
    case "tally":
      return tallyRounds(job.play, job.span);
    case "search":
      return searchRounds(job.play, job.span, job.pattern, job.limit);
    case "sample":
      return sampleRounds(job.play, job.span, job.stratum);
    case "exact":
      return exactFiguresOf(job.play.config);
  }
}
