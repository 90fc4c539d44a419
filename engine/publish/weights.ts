import { InputError } from "../input/errors.ts";
import type { Stratum } from "../rules/exact.ts";
import { total } from "../rules/total.ts";
import { allot, largestWhere, type Share } from "./shelves.ts";

/** About what the weights add up to. It is exact as a double, and far within 64 bits. */
const TOTAL_WEIGHT = 1e15;
/** Of the mean payout: a hundredth of the 0.01 points that are promised. */
const TOLERANCE = 1e-6;
const STEEPEST_TILT = 40;

export interface WeightedRound {
  readonly round: number;
  readonly stratum: Stratum | undefined;
  /** In hundredths of a bet. */
  readonly payout: number;
  weight: number;
}

/** What the table is to come to. */
interface Target {
  /** In hundredths of a bet. */
  readonly meanPayout: number;
  /** By feature, the share of rounds that trigger it. */
  readonly chances: ReadonlyMap<string, number>;
}

/** Picks rounds from the shelves, and weights them so that each feature has its odds and the table its return. */
export function pickAndWeigh(scouted: readonly Share[], books: number, target: Target): WeightedRound[] {
  if (scouted.length > books) throw tooFew(books, `cover this game's ${scouted.length} kinds of round`);
  const shares = withChances(scouted, target.chances);
  const counts = allot(shares, books);
  const groups = new Map<string, WeightedRound[]>();
  shares.forEach(({ shelf: { stratum, features, rounds, payouts }, chance }, at) => {
    const [count, key] = [counts[at]!, JSON.stringify([stratum, features])];
    const group = groups.set(key, groups.get(key) ?? []).get(key)!;
    for (let next = 0; next < count; next++) {
      group.push({ round: rounds[next]!, stratum, payout: payouts[next]!, weight: chance / count });
    }
  });
  if (!tilt([...groups.values()], target.meanPayout)) throw tooFew(books, "be weighted to this game's return");
  const picked = [...groups.values()].flat();
  for (const one of picked) one.weight = Math.max(1, Math.round(one.weight * TOTAL_WEIGHT));
  return picked.sort((a, b) => a.round - b.round);
}

/** Scales the shelves with each feature against those without, in turn, until every feature has its chance. */
function withChances(shares: readonly Share[], chances: Target["chances"]): readonly Share[] {
  let scaled = shares;
  for (let pass = 0; pass < 50; pass++) {
    for (const [id, wanted] of chances) {
      const has = ({ shelf }: Share): boolean => shelf.features.includes(id);
      const [within, without] = [true, false].map((side) =>
        total(scaled, (one) => (has(one) === side ? one.chance : 0)),
      );
      if (within === 0 || without === 0 || wanted <= 0 || wanted >= 1) continue;
      const [up, down] = [wanted / within!, (1 - wanted) / without!];
      scaled = scaled.map((one) => ({ ...one, chance: one.chance * (has(one) ? up : down) }));
    }
  }
  return scaled;
}

/**
 * Shifts weight between smaller and larger wins until their mean is right, and leaves each group its own chance. It goes
 * by the root of a win, so that neither the hit rate nor the few largest wins bear it all. Returns whether it could.
 */
function tilt(groups: readonly (readonly WeightedRound[])[], meanPayout: number): boolean {
  const largest = groups.flat().reduce((most, { payout }) => Math.max(most, payout), 1);
  const factorOf = (payout: number, slope: number): number => Math.exp(slope * Math.sqrt(payout / largest));
  const scaleOf = (group: readonly WeightedRound[], slope: number): number =>
    total(group, ({ weight }) => weight) / total(group, ({ weight, payout }) => weight * factorOf(payout, slope));
  const meanAt = (slope: number): number =>
    total(groups, (group) => {
      return scaleOf(group, slope) * total(group, ({ weight, payout }) => weight * factorOf(payout, slope) * payout);
    });
  const isRight = (slope: number): boolean => Math.abs(meanAt(slope) - meanPayout) <= TOLERANCE * meanPayout;
  if (isRight(0)) return true;
  const slope = largestWhere(-STEEPEST_TILT, STEEPEST_TILT, (one) => meanAt(one) <= meanPayout);
  if (!isRight(slope)) return false;
  for (const group of groups) {
    const scale = scaleOf(group, slope);
    for (const one of group) one.weight *= scale * factorOf(one.payout, slope);
  }
  return true;
}

function tooFew(books: number, aim: string): InputError {
  return new InputError(`--books: ${books} are too few to ${aim}. Ask for more.`);
}
