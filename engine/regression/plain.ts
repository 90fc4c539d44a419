import type { Odds } from "../rules/chance.ts";
import type { OpenDraw } from "../rules/forcing.ts";

/** Of wheels only, as other odds are made anew for each draw. */
const rankings = new WeakMap<Odds, readonly number[]>();

/** The outcomes that chance can give: the likeliest first, and equals in their own order. */
export function rankedOutcomes(odds: Odds): readonly number[] {
  const { outcomes, weights } = odds;
  const isWheel = "lookup" in odds;
  if (!isWheel && weights.every((weight) => weight === weights[0])) return outcomes;
  const known = isWheel && rankings.get(odds);
  if (known) return known;
  const ranked = outcomes
    .map((_, at) => at)
    .filter((at) => weights[at]! > 0)
    .sort((a, b) => weights[b]! - weights[a]!)
    .map((at) => outcomes[at]!);
  if (isWheel) rankings.set(odds, ranked);
  return ranked;
}

const CHEQUER = 4;

/**
 * The outcome from which least is likely to follow: the likeliest. Cells take the four likeliest in a chequer, in which
 * no symbol touches its like, even at a corner, or is in two columns side by side.
 */
export function plainOutcome({ odds, subject }: OpenDraw, ranked = rankedOutcomes(odds)): number {
  if (subject?.row === undefined || ranked.length < CHEQUER) return ranked[0]!;
  return ranked[(subject.col % 2) * 2 + (subject.row % 2)]!;
}

/** Each outcome in turn, for a game that pays a symbol wherever it lies. */
export function spreadOutcome({ odds, index }: OpenDraw): number {
  const ranked = rankedOutcomes(odds);
  return ranked[index % ranked.length]!;
}
