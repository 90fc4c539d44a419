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
  /** One for each target. */
  readonly aims: readonly Aim[];
}

/** Rounds that are sized together, for the targets that they measure. */
interface Size {
  /** As `Sample.work` counts it, or in plain rounds. */
  readonly played: number;
  readonly least: number;
  /** Past this, a tolerance that was not asked for is widened. */
  readonly usual: number;
  /** Past this, one that was asked for is refused. */
  readonly most: number;
}

const PILOT_SET = 0;
const FIRST_ROUNDS = 1_000;
/** A smaller sample looks steadier than it is. */
const LEAST_ROUNDS = 20_000;
const WORK = { usual: 2e9, most: 1e13 };
const PLAIN_ROUNDS = { least: LEAST_ROUNDS, usual: 5e7, most: 5e11 };
/** The pilot doubles until it is this part of a full measurement. */
const PILOT_PART = 1 / 32;

/** The search keeps this part of its interval clear of a tolerance's ends. A result must pass on fresh rounds too. */
const MARGIN = 0.45;

function usualToleranceOf({ kind, value }: Target, isExact: boolean): number {
  if (kind === "rtp") return isExact ? 0.0001 : 0.001;
  if (kind === "odds") return value / 50;
  return kind === "deviation" ? value / 40 : 0.0025;
}

function isPlain({ kind }: Target): boolean {
  return kind === "hitRate" || kind === "deviation";
}

export async function planFor(bench: Bench, play: Play, targets: readonly Target[]): Promise<Plan> {
  const pilot = await measure(bench, play, PILOT_SET);
  const wishes = targets.map((target): Aim => {
    const isExact = !Number.isNaN(pilot.read(target).value);
    const tolerance = target.tolerance ?? usualToleranceOf(target, isExact);
    return { ...target, tolerance, window: tolerance, isExact, isWidened: false };
  });

  /** How many times as much as the pilot has played is needed. */
  function growthFor(ofPlain: boolean, { played, least, usual, most }: Size): number {
    const needs = targets.map((target, at) => {
      const { isExact, tolerance, name } = wishes[at]!;
      if (isExact || isPlain(target) !== ofPlain) return 0;
      const needed = played * (pilot.read(target).error95 / (tolerance / 2)) ** 2;
      if (target.tolerance === undefined) return Math.min(usual, needed);
      if (needed <= most) return needed;
      throw new InputError(`the range of ${name} is too narrow for this game: measuring it would take days.`);
    });
    return played && Math.max(least, ...needs) / played;
  }

  let rounds: Rounds = { sampled: () => FIRST_ROUNDS, plain: targets.some(isPlain) ? FIRST_ROUNDS : 0 };
  for (let isShared = false; ; isShared = true) {
    await pilot.extendTo(rounds);
    const work = total(pilot.strata, ({ sample }) => sample.work);
    const sampled = growthFor(false, { ...WORK, played: work, least: work && (work * LEAST_ROUNDS) / roundsIn(pilot) });
    const plain = growthFor(true, { ...PLAIN_ROUNDS, played: rounds.plain });
    const [needsSampled, needsPlain] = [sampled * PILOT_PART > 1 || !isShared, plain * PILOT_PART > 1];
    if (needsSampled || needsPlain) {
      const more = needsSampled ? shareOut(pilot, 2 * work) : rounds.sampled;
      rounds = { sampled: more, plain: needsPlain ? 2 * rounds.plain : rounds.plain };
      continue;
    }
    const aims = wishes.map((wish, at) => {
      const error95 = wish.isExact ? 0 : pilot.read(wish).error95 / Math.sqrt(isPlain(wish) ? plain : sampled);
      return aimOf(wish, error95, targets[at]!.tolerance === undefined);
    });
    return { aims, rounds: { sampled: shareOut(pilot, sampled * work), plain: Math.ceil(plain * rounds.plain) } };
  }
}

function roundsIn({ strata }: Measurement): number {
  return total(strata, ({ sample }) => sample.rounds);
}

function aimOf(wish: Aim, error95: number, mayWiden: boolean): Aim {
  const needed = Number((2 * error95).toPrecision(2));
  const isWidened = mayWiden && needed > 1.1 * wish.tolerance;
  const tolerance = isWidened ? needed : wish.tolerance;
  return { ...wish, tolerance, window: tolerance - MARGIN * Math.min(error95, tolerance / 2), isWidened };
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
