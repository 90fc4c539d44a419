import { entryFor, type ModelGame } from "./game.ts";
import { modelSpin, type ModelSpin } from "./spin.ts";

const MAX_FREE_SPINS = 1000;

export interface ModelRound {
  readonly cost: number;
  /** The spins played, by their number: 0 is the paid spin, which a bought round lacks. */
  readonly spins: ReadonlyMap<number, ModelSpin>;
  readonly freeSpinsPlayed: number;
  readonly win: number;
}

/** Plays a round whose reels stop where `stopsOf` says, for each spin's number. */
export function modelRound(
  game: ModelGame,
  betPerLine: number,
  stopsOf: (spin: number) => readonly number[],
  bought = false,
): ModelRound {
  const bet = betPerLine * game.lineBets;
  const cap = (game.maxWin ?? Infinity) * bet;
  const awards = game.freeSpins?.awards;
  const spins = new Map<number, ModelSpin>();
  let awarded = bought ? (awards?.find((award) => award > 0) ?? 0) : 0;
  let freeSpinsPlayed = 0;
  let win = 0;

  for (let number = bought ? 1 : 0; number <= Math.min(awarded, MAX_FREE_SPINS) && win < cap; number++) {
    const isFree = number > 0;
    const spin = modelSpin(game, betPerLine, stopsOf(number), isFree);
    spins.set(number, spin);
    win += spin.win;
    if (isFree) freeSpinsPlayed++;
    if (!isFree || game.freeSpins?.retrigger) awarded += entryFor(awards, spin.scatterCount);
  }
  return { cost: bought ? (game.buy?.cost ?? NaN) * bet : bet, spins, freeSpinsPlayed, win: Math.min(win, cap) };
}
