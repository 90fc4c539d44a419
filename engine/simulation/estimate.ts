import { total } from "../rules/total.ts";
import type { Job } from "./jobs.ts";
import { betOf, type Play } from "./play.ts";
import type { Crew } from "./pool.ts";
import { furthestOf, rarePayIn, type RarePay } from "./rare-pays.ts";
import { methodFor, type Parts, type Sampled } from "./return-parts.ts";
import { addSamples, NO_SAMPLE, type Sample } from "./sample.ts";
import type { Watch } from "./simulate.ts";
import { varianceOf, Z_95 } from "./sums.ts";

/** The return, exact where it can be. `rtp --json` prints it, so its fields stay. Rates are fractions. */
export interface Estimate extends Parts {
  /** Whether it is as precise as was asked, with no rare pay to doubt that. */
  readonly settled: boolean;
  readonly rarePay?: RarePay;
}

export interface Goal {
  /** Sampling ends once the 95% interval is this narrow on either side, or after `seconds`. */
  readonly error95: number;
  readonly seconds: number;
  /** Or after the stage that reaches this many rounds, which unlike a time gives the same result on any machine. */
  readonly rounds?: number;
}

export const DEFAULT_GOAL: Goal = { error95: 0.0005, seconds: 30 };

/** Each stratum gets this many rounds however short the time, so that there is always a result. */
const FIRST_SAMPLES = 100;
/** Rare large wins make a small sample look steadier than it is, so none is trusted below this. */
const TRUSTED_SAMPLES = 20_000;
/** Each stage adds at most this share of the work so far, so that the strata are in balance whenever time runs out. */
const GROWTH = 0.25;
/** The strata use different rounds, so that they are independent. */
export const ROUNDS_PER_STRATUM = 10 ** 12;

interface Progress extends Sampled {
  readonly from: number;
  sample: Sample;
}

/**
 * Takes what the game knows exactly, and samples the rest: its strata by forcing, or else plain rounds.
 * It works in stages whose sizes follow from the results alone, so a run that settles is the same on any machine.
 */
export async function estimateReturn(
  pool: Crew,
  play: Play,
  goal: Goal,
  watch: Watch<Estimate> = {},
): Promise<Estimate> {
  const deadline = pool.now() + goal.seconds * 1000;
  const isOver = (): boolean => watch.signal?.aborted === true || pool.now() >= deadline;
  const method = methodFor(play, (await pool.run({ kind: "exact", play })).result);
  const strata = method.samplings.map(({ sampling, place }): Progress => ({
    sampling,
    from: 1 + place * ROUNDS_PER_STRATUM,
    sample: NO_SAMPLE,
  }));

  const runStage = async (counts: readonly number[], mayEnd: () => boolean): Promise<void> => {
    for await (const { job, result } of pool.inPieces(jobsOf(play, strata, counts))) {
      const progress = strata.find(({ sampling }) => sampling === job.sampling)!;
      progress.sample = addSamples(progress.sample, result);
      if (mayEnd()) return;
    }
  };

  await runStage(
    strata.map(() => FIRST_SAMPLES),
    () => false,
  );
  if (pool.abandoned) throw pool.abandoned;
  for (;;) {
    const { rtp, error95, ...parts } = method.partsOf(strata);
    const narrow = error95 <= goal.error95 && strata.every(({ sample }) => sample.rounds >= TRUSTED_SAMPLES);
    const doubts = strata.map(({ sampling, sample }) => rarePayIn(play, sampling, sample, error95));
    const rarePay = furthestOf(doubts.filter((doubt) => doubt !== undefined));
    const estimate = { rtp, error95, settled: narrow && !rarePay, ...(rarePay && { rarePay }), ...parts };
    const isSpent = total(strata, ({ sample }) => sample.rounds) >= (goal.rounds ?? Infinity);
    if (estimate.settled || isSpent || isOver()) return estimate;
    watch.onProgress?.(estimate);
    // Once only rare pays stand in the way, the samples go to where they would be seen.
    const counts = narrow
      ? strata.map(({ sample }, at) => (doubts[at] ? Math.ceil(GROWTH * sample.rounds) : 0))
      : nextStage(strata, (goal.error95 / Z_95) * betOf(play));
    await runStage(counts, isOver);
  }
}

function* jobsOf(
  play: Play,
  strata: readonly Progress[],
  counts: readonly number[],
): Generator<Job & { kind: "sample" }> {
  for (const [at, { sampling, from, sample }] of strata.entries()) {
    yield { kind: "sample", play, span: { from: from + sample.rounds, count: counts[at]! }, sampling };
  }
}

/**
 * How many more rounds each stratum gets. Neyman's allocation reaches a standard error, here in credits, for the least
 * work: samples go to the strata that are likely, vary much and cost little.
 */
function nextStage(strata: readonly Progress[], standardError: number): number[] {
  const terms = strata.map(({ sampling, sample }) => ({
    sample,
    spread: (sampling.stratum?.chance ?? 1) * Math.sqrt(varianceOf(sample)),
    cost: sample.work / sample.rounds,
  }));
  const weight = total(terms, ({ spread, cost }) => spread * Math.sqrt(cost));
  // A little more than enough, as the spreads are themselves estimates.
  const workNeeded = 1.01 * (weight / standardError) ** 2;
  const work = Math.min(workNeeded, (1 + GROWTH) * total(terms, ({ sample }) => sample.work));
  return terms.map(({ sample, spread, cost }) => {
    const share = weight > 0 ? (work * spread) / Math.sqrt(cost) / weight : 0;
    const least = Math.min(TRUSTED_SAMPLES, 2 * sample.rounds);
    return Math.max(0, Math.ceil(Math.max(share, least)) - sample.rounds);
  });
}
