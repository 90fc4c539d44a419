import { FEATURES, type Feature } from "../config/vocabulary.ts";
import { casterOf } from "../rules/cast.ts";
import type { Job } from "./jobs.ts";
import type { Stratum } from "./layouts.ts";
import { Pace } from "./pace.ts";
import { betOf, type Play } from "./play.ts";
import type { Pool } from "./pool.ts";
import { addSamples, NO_SAMPLE, type ForcedRound, type Sample } from "./sample.ts";
import type { Watch } from "./simulate.ts";
import { total, varianceOf, Z_95 } from "./sums.ts";

/** The rounds of one feature, or those with none. */
export interface Part {
  /** The exact share of rounds that are of this kind. */
  readonly chance: number;
  readonly rtp: number;
  readonly error95: number;
  /** How many rounds were sampled. With none, the part is exact. */
  readonly samples: number;
  readonly largest: ForcedRound | null;
}

/** The return, exact where it can be. `rtp --json` prints it, so its fields stay. Rates are fractions. */
export interface Estimate {
  readonly rtp: number;
  readonly error95: number;
  /** Whether it is as precise as was asked. */
  readonly settled: boolean;
  /** `exactRtp` is without the wand, whose effect can only be sampled. */
  readonly noFeature: Part & { readonly exactRtp: number };
  readonly features: Readonly<Record<Feature, Part>>;
}

export interface Goal {
  /** Sampling ends once the 95% interval is this narrow on either side, or after `seconds`. */
  readonly error95: number;
  readonly seconds: number;
}

export const DEFAULT_GOAL: Goal = { error95: 0.0005, seconds: 30 };

/** Each stratum gets this many rounds however short the time, so that there is always a result. */
const FIRST_SAMPLES = 100;
/** Rare large wins make a small sample look steadier than it is, so none is trusted below this. */
const TRUSTED_SAMPLES = 20_000;
/** Each stage adds at most this share of the work so far, so that the strata are in balance whenever time runs out. */
const GROWTH = 0.25;
/** The strata use different rounds, so that they are independent. */
const ROUNDS_PER_STRATUM = 10 ** 12;

interface Progress extends Stratum {
  readonly chance: number;
  readonly from: number;
  readonly pace: Pace;
  sample: Sample;
}

/**
 * Samples each feature by forcing it, and weights it by its exact odds.
 * It works in stages whose sizes follow from the results alone, so a run that settles is the same on any machine.
 */
export async function estimateReturn(
  pool: Pool,
  play: Play,
  goal: Goal,
  watch: Watch<Estimate> = {},
): Promise<Estimate> {
  const deadline = performance.now() + goal.seconds * 1000;
  const isOver = (): boolean => watch.signal?.aborted === true || performance.now() >= deadline;
  const bet = betOf(play);
  const wand = casterOf(play.config, play.wand);
  const exact = (await pool.run({ kind: "exact", play })).result;
  const exactRtp = exact.noFeatureRtp;
  const strata = exact.strata.map((stratum, at): Progress => ({
    ...stratum,
    from: 1 + at * ROUNDS_PER_STRATUM,
    pace: new Pace(),
    sample: NO_SAMPLE,
  }));
  const sampled = strata.filter(({ feature, chance }) => chance > 0 && (feature || wand?.isInert === false));

  const estimate = (): Estimate => {
    const partOf = (feature?: Feature): Part =>
      combine(
        strata.filter((stratum) => stratum.feature === feature),
        bet,
      );
    const { rtp, error95 } = combine(strata, bet);
    const noFeature = partOf();
    return {
      rtp: exactRtp + rtp,
      error95,
      settled: error95 <= goal.error95 && sampled.every(({ sample }) => sample.rounds >= TRUSTED_SAMPLES),
      noFeature: { ...noFeature, rtp: exactRtp + noFeature.rtp, exactRtp },
      features: Object.fromEntries(FEATURES.map((feature) => [feature, partOf(feature)])) as Estimate["features"],
    };
  };

  const runStage = async (counts: readonly number[], mayEnd: () => boolean): Promise<void> => {
    for await (const { job, result, milliseconds } of pool.inOrder(jobsOf(play, sampled, counts))) {
      const progress = sampled.find(({ from }) => job.span.from - from < ROUNDS_PER_STRATUM)!;
      progress.pace.took(job.span, milliseconds);
      progress.sample = addSamples(progress.sample, result);
      if (mayEnd()) return;
    }
  };

  await runStage(
    sampled.map(() => FIRST_SAMPLES),
    () => false,
  );
  while (!estimate().settled && !isOver()) {
    watch.onProgress?.(estimate());
    await runStage(nextStage(sampled, (goal.error95 / Z_95) * bet), isOver);
  }
  return estimate();
}

function* jobsOf(
  play: Play,
  strata: readonly Progress[],
  counts: readonly number[],
): Generator<Job & { kind: "sample" }> {
  for (const [at, { feature, threeOrMore, from, pace, sample }] of strata.entries()) {
    for (const span of pace.cut({ from: from + sample.rounds, count: counts[at]! })) {
      yield { kind: "sample", play, span, stratum: { feature, threeOrMore } };
    }
  }
}

/**
 * How many more rounds each stratum gets. Neyman's allocation reaches a standard error, here in credits, for the least
 * work: samples go to the strata that are likely, vary much and cost little.
 */
function nextStage(strata: readonly Progress[], standardError: number): number[] {
  const terms = strata.map(({ chance, sample }) => ({
    sample,
    spread: chance * Math.sqrt(varianceOf(sample)),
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

/** What the samples of some strata add to the return. */
function combine(strata: readonly Progress[], bet: number): Part {
  const sampled = strata.filter(({ sample }) => sample.rounds > 0);
  const variance = total(sampled, ({ chance, sample }) => (chance ** 2 * varianceOf(sample)) / sample.rounds);
  const { rounds, largest } = sampled.map(({ sample }) => sample).reduce(addSamples, NO_SAMPLE);
  return {
    chance: total(strata, ({ chance }) => chance),
    rtp: total(sampled, ({ chance, sample }) => (chance * Number(sample.sum)) / sample.rounds) / bet,
    error95: (Z_95 * Math.sqrt(variance)) / bet,
    samples: rounds,
    largest: largest ?? null,
  };
}
