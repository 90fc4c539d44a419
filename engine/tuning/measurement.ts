import { total } from "../rules/total.ts";
import type { Stretch } from "../simulation/pace.ts";
import { betOf, type Play, type Span } from "../simulation/play.ts";
import type { Crew } from "../simulation/pool.ts";
import { methodFor, type Method, type Parts } from "../simulation/return-parts.ts";
import { addSamples, NO_SAMPLE, type Sample, type Sampling } from "../simulation/sample.ts";
import { summarize } from "../simulation/summary.ts";
import { Z_95 } from "../simulation/sums.ts";
import { addTallies, type Tally } from "../simulation/tally.ts";
import type { Quantity } from "./targets.ts";

/** A figure, and half of its 95% interval. One that needs samples is NaN until it has some. */
export interface Reading {
  readonly value: number;
  readonly error95: number;
}

/** How many rounds to play. */
export interface Rounds {
  /** Of each kind that `rtp` samples, by its place. */
  sampled(place: number): number;
  /** Plain ones, for the hit rate and the deviation. */
  readonly plain: number;
}

export class Cancelled extends Error {}

/** Each kind of round, in each set, has round numbers of its own. */
const ROUNDS_PER_KIND = 10 ** 12;
const KINDS_PER_SET = 1_000;
const PLAIN = KINDS_PER_SET - 1;
/** The deviation's interval comes from how batches of rounds differ. */
const BATCHES = 16;

/** The workers that a run measures on, and its signal to end. */
export interface Bench {
  readonly crew: Crew;
  readonly signal: AbortSignal | undefined;
}

export function checkGoing({ signal }: Bench): void {
  if (signal?.aborted) throw new Cancelled();
}

/** Measurements of the same `set` play the same rounds. */
export async function measure(
  bench: Bench,
  play: Play,
  set: number,
  wanted: readonly Quantity[],
): Promise<Measurement> {
  // A share is of whole rounds, as `simulate` counts it. That costs an exact game more to work out.
  const byRound = wanted.some(({ kind }) => kind === "share");
  const { result } = await bench.crew.run({ kind: "exact", play, byRound });
  return new Measurement(bench, play, methodFor(play, result), set);
}

interface Stratum {
  readonly sampling: Sampling;
  readonly place: number;
  sample: Sample;
}

/** What is known of one config: all that is exact, by the method of `rtp`, and as many samples as have been asked for. */
export class Measurement {
  readonly strata: readonly Stratum[];
  private readonly batches: Tally[] = [];
  private readonly bench: Bench;
  private readonly play: Play;
  private readonly method: Method;
  private readonly set: number;

  constructor(bench: Bench, play: Play, method: Method, set: number) {
    this.bench = bench;
    this.play = play;
    this.method = method;
    this.set = set;
    this.strata = method.samplings.map((one) => ({ ...one, sample: NO_SAMPLE }));
  }

  /** How many have been played. */
  get rounds(): number {
    return total(this.strata, ({ sample }) => sample.rounds) + this.plainRounds;
  }

  private get plainRounds(): number {
    return total(this.batches, ({ rounds }) => rounds);
  }

  /** Plays on until it has this many. `onPlayed` hears of each job's part of them. */
  async extendTo(rounds: Rounds, onPlayed?: (part: number) => void): Promise<void> {
    const { bench, batches, strata } = this;
    const wanted = total(strata, ({ place }) => rounds.sampled(place)) + rounds.plain;
    for await (const { job, result } of bench.crew.inPieces(this.stretchesUpTo(rounds), bench.signal)) {
      const { kind, at, span } = job;
      if (kind === "sample") strata[at]!.sample = addSamples(strata[at]!.sample, result as Sample);
      else batches[at] = batches[at] ? addTallies(batches[at], result as Tally) : (result as Tally);
      onPlayed?.(span.count / wanted);
    }
    checkGoing(bench);
  }

  read({ kind, feature }: Quantity): Reading {
    if (kind === "hitRate" || kind === "deviation") return this.readPlain(kind);
    const parts = this.method.partsOf(this.strata);
    if (kind === "rtp") return { value: parts.rtp, error95: parts.error95 };
    if (kind === "share") return shareOf(parts, feature);
    const chance = feature === undefined ? 1 - parts.noFeature.chance : parts.features[feature]!.chance;
    return parts.sampledBecause ? rateOf(chance, this.strata[0]!.sample.rounds) : { value: chance, error95: 0 };
  }

  private readPlain(kind: "hitRate" | "deviation"): Reading {
    const { batches, play, plainRounds } = this;
    if (plainRounds === 0) return { value: NaN, error95: NaN };
    const { hitRate, standardDeviation } = summarize(play, 1, batches.reduce(addTallies), []);
    if (kind === "hitRate") return rateOf(hitRate, plainRounds);
    const meanSquare = total(batches, ({ squares }) => Number(squares)) / plainRounds;
    const spread = total(batches, ({ rounds, squares }) => rounds * (Number(squares) / rounds - meanSquare) ** 2);
    const ofVariance = (Z_95 * Math.sqrt(spread / (batches.length - 1) / plainRounds)) / betOf(play) ** 2;
    return { value: standardDeviation!, error95: ofVariance && ofVariance / (2 * standardDeviation!) };
  }

  /** Each with the place of the stratum, or the batch, that it adds to. */
  private stretchesUpTo(rounds: Rounds): (Stretch & { readonly at: number })[] {
    const { play, plainRounds, batches } = this;
    const spanOf = (kind: number, done: number, upTo: number): Span => ({
      from: 1 + (this.set * KINDS_PER_SET + kind) * ROUNDS_PER_KIND + done,
      count: upTo - done,
    });
    const samples = this.strata.map(({ sampling, place, sample }, at) => {
      return { kind: "sample", play, sampling, span: spanOf(place, sample.rounds, rounds.sampled(place)), at } as const;
    });
    const more = rounds.plain - plainRounds;
    const count = Math.min(BATCHES, more);
    const markOf = (batch: number): number => plainRounds + Math.floor((more * batch) / count);
    const tallies = Array.from({ length: count }, (_, batch) => {
      const span = spanOf(PLAIN, markOf(batch), markOf(batch + 1));
      return { kind: "tally", play, span, at: batches.length + batch } as const;
    });
    return [...samples, ...tallies];
  }
}

function shareOf({ rtp, noFeature, features }: Parts, feature: string | undefined): Reading {
  if (feature !== undefined) return { value: features[feature]!.rtp, error95: features[feature]!.error95 };
  return { value: rtp - noFeature.rtp, error95: Math.hypot(...Object.values(features).map(({ error95 }) => error95)) };
}

function rateOf(rate: number, rounds: number): Reading {
  return { value: rate, error95: Z_95 * Math.sqrt((rate * (1 - rate)) / rounds) };
}
