// How many rounds a measurement takes. It follows from a pilot's results alone, so it is the same on any machine.
import { InputError } from "../input/errors.ts";
import { total } from "../rules/total.ts";
import type { Play } from "../simulation/play.ts";
import { varianceOf } from "../simulation/sums.ts";
import type { Aim } from "./aims.ts";
import { measure, type Bench, type Measurement, type Rounds } from "./measurement.ts";
import type { Target } from "./targets.ts";

export interface Plan {
  /** A full measurement, whose intervals are at most half of each tolerance. */
  readonly rounds: Rounds;
  /** What that costs, as a part of the most that one usually may. */
  readonly effort: number;
  /** One for each target. */
  readonly aims: readonly Aim[];
}

/** The most that a full measurement plays. */
interface Budget {
  /** Past this, a tolerance that was not asked for is widened. */
  readonly usual: number;
  /** Past this, one that was asked for is refused. */
  readonly most: number;
}

/** For the rounds that `rtp` samples, as `Sample.work` counts them. */
const WORK: Budget = { usual: 2e9, most: 1e13 };
const PLAIN_ROUNDS: Budget = { usual: 5e7, most: 5e11 };

const PILOT_SET = 0;
/** Of each kind. */
const FIRST_ROUNDS = 1_000;
/** A smaller sample looks steadier than it is. */
const TRUSTED_ROUNDS = 20_000;
/** A search measures on small parts of a full measurement, and these must still say something. */
const FEWEST_PLAIN_ROUNDS = 256_000;
/** The pilot doubles until it is this part of a full measurement. */
const PILOT_PART = 1 / 32;

/** The search keeps this part of its interval clear of a tolerance's ends. A result must pass on fresh rounds too. */
const MARGIN = 0.45;

function usualToleranceOf({ kind, value }: Target, isExact: boolean): number {
  if (kind === "rtp") return isExact ? 0.0001 : 0.001;
  if (kind === "odds") return value / 50;
  return kind === "deviation" ? value / 40 : 0.0025;
}

/** A full measurement's interval, as a part of the tolerance. The deviation's rests on a few large wins, and grows with them. */
function precisionOf({ kind }: Target): number {
  return kind === "deviation" ? 1 / 4 : 1 / 2;
}

function isPlain({ kind }: Target): boolean {
  return kind === "hitRate" || kind === "deviation";
}

export async function planFor(bench: Bench, play: Play, targets: readonly Target[]): Promise<Plan> {
  const pilot = await measure(bench, play, PILOT_SET, targets);
  const exact = targets.filter((target) => !Number.isNaN(pilot.read(target).value));
  const toleranceOf = (target: Target): number => target.tolerance ?? usualToleranceOf(target, exact.includes(target));

  /** How many times what the pilot has played some targets need. */
  function growthFor(some: readonly Target[], played: number, { usual, most }: Budget): number {
    const growths = some.map((target) => {
      const growth = (pilot.read(target).error95 / (toleranceOf(target) * precisionOf(target))) ** 2;
      if (target.tolerance === undefined) return Math.min(growth, usual / played);
      if (growth * played <= most) return growth;
      throw new InputError(`the range of ${target.name} is too narrow for this game: measuring it would take days.`);
    });
    return Math.max(1, ...growths);
  }

  const ofPlain = targets.filter(isPlain);
  const ofSampled = targets.filter((target) => !isPlain(target) && !exact.includes(target));
  let rounds: Rounds = { sampled: () => FIRST_ROUNDS, plain: ofPlain.length > 0 ? TRUSTED_ROUNDS : 0 };
  for (;;) {
    await pilot.extendTo(rounds);
    const work = total(pilot.strata, ({ sample }) => sample.work);
    const sampled = growthFor(ofSampled, work, WORK);
    const fewest = rounds.plain && FEWEST_PLAIN_ROUNDS / rounds.plain;
    const plain = Math.max(fewest, growthFor(ofPlain, rounds.plain, PLAIN_ROUNDS));
    const isTrusted = work === 0 || total(pilot.strata, ({ sample }) => sample.rounds) >= TRUSTED_ROUNDS;
    const [lacksSampled, lacksPlain] = [!isTrusted || sampled * PILOT_PART > 1, plain * PILOT_PART > 1];
    if (!lacksSampled && !lacksPlain) {
      const aims = targets.map((target) => {
        const error95 = pilot.read(target).error95 / Math.sqrt(isPlain(target) ? plain : sampled);
        return aimOf(target, toleranceOf(target), error95, exact.includes(target));
      });
      const full = { sampled: shareOut(pilot, sampled * work), plain: Math.ceil(plain * rounds.plain) };
      return { aims, rounds: full, effort: (sampled * work) / WORK.usual + full.plain / PLAIN_ROUNDS.usual };
    }
    rounds = {
      sampled: lacksSampled ? shareOut(pilot, 2 * work) : rounds.sampled,
      plain: lacksPlain ? 2 * rounds.plain : rounds.plain,
    };
  }
}

/** `error95` is that of a full measurement. */
function aimOf(target: Target, wanted: number, error95: number, isExact: boolean): Aim {
  const possible = Number((2 * error95).toPrecision(2));
  const isWidened = target.tolerance === undefined && possible > 1.1 * wanted;
  const tolerance = isWidened ? possible : wanted;
  return { ...target, tolerance, window: tolerance - MARGIN * error95, isExact, isWidened };
}

/** Neyman's allocation of some work: it goes to the kinds of round that are likely, vary much and cost little. */
function shareOut({ strata }: Measurement, work: number): Rounds["sampled"] {
  const terms = strata.map(({ place, sampling, sample }) => ({
    place,
    // A kind that has not varied yet still gets a share.
    spread: (sampling.stratum?.chance ?? 1) * Math.sqrt(Math.max(1, varianceOf(sample))),
    cost: sample.work / sample.rounds,
  }));
  const weight = total(terms, ({ spread, cost }) => spread * Math.sqrt(cost));
  const shares = new Map(terms.map(({ place, spread, cost }) => [place, (work * spread) / Math.sqrt(cost) / weight]));
  return (place) => Math.ceil(Math.max(FIRST_ROUNDS, shares.get(place) ?? 0));
}
