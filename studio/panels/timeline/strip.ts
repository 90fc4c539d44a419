import type { TurnInfo } from "../../playback/chunks.ts";

/** The turn that stands for each of so many bars: of those in its share, the best feature, or else the best win. */
export function barsOf(turns: readonly TurnInfo[], most: number): number[] {
  const count = Math.min(turns.length, Math.max(1, most));
  const bars: number[] = [];
  for (let turn = 0; turn < turns.length; turn++) {
    const bar = barOf(turn, turns.length, count);
    if (bar === bars.length || outranks(turns[turn]!, turns[bars[bar]!]!)) bars[bar] = turn;
  }
  return bars;
}

export function barOf(turn: number, turns: number, bars: number): number {
  return Math.floor((turn * bars) / turns);
}

function outranks({ round }: TurnInfo, { round: other }: TurnInfo): boolean {
  if (!round || !other) return round !== undefined;
  return !round.feature === !other.feature ? round.win / round.bet > other.win / other.bet : round.feature !== null;
}

/** A win of this many bets fills the strip. */
const TALLEST = 300;

/** From 0 to 1, on a log scale. */
export function heightOf({ round }: TurnInfo): number {
  return round?.win ? Math.min(1, Math.log1p(round.win / round.bet) / Math.log1p(TALLEST)) : 0;
}
