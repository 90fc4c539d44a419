import { castWins } from "./cast.ts";
import { cellsOfWin, findWins } from "./pays.ts";
import type { Cause, Recorder } from "./recorder.ts";
import type { Spin } from "./spin.ts";
import { NO_LINE } from "./wins.ts";

/** Pays the spin, and returns its win in credits. `cause` is the event that brought the multiplier. */
export function settle(spin: Spin, multiplier: number, cause: Cause): number {
  const { log, wand } = spin;
  if (multiplier !== 1) log?.record("MultiplierApplied", cause, { source: spin.feature!, factor: multiplier });
  findWins(spin.rules, spin.board, spin.wins);
  if (log && spin.wins.total > 0) recordWins(spin, log);
  const baseWin = spin.wins.total * spin.betPerLine;
  const win = wand && baseWin > 0 ? castWins(spin, wand, baseWin, multiplier) : baseWin * multiplier;
  if (baseWin > 0) spin.watcher?.spinWon(spin, multiplier);
  log?.add({ seq: log.next, type: "SpinSettled", cause: spin.started!, baseWin, multiplier, win });
  return win;
}

function recordWins(spin: Spin, log: Recorder): void {
  const { rules, board, wins } = spin;
  const cause = spin.started!;
  for (const win of wins.list(rules)) {
    const { line, run: count, ways } = win;
    const symbol = spin.idOf(win.symbol);
    const cells = cellsOfWin(rules, board, win);
    const payout = win.pay * spin.betPerLine;
    if (line === NO_LINE) log.add({ seq: log.next, type: "WaysWon", cause, symbol, count, ways, cells, payout });
    else log.add({ seq: log.next, type: "LineWon", cause, line, symbol, count, cells, payout });
  }
}
