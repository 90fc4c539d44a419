import { CHANCE_SCALE, COLS } from "../config/vocabulary.ts";
import { firstBits } from "./bits.ts";
import { NONE } from "./board.ts";
import type { Spin } from "./spin.ts";

/**
 * Fills the board with what lands, and returns the number of tarot columns.
 * Every cell is drawn, under a tarot too, so that forcing a tarot leaves the other reels as they were.
 */
export function drawLanding(spin: Spin): number {
  const { board, tarots, forcing } = spin;
  spin.draws.fill("reels.symbol", spin.rules.reels, board.symbols, board.size);
  for (let col = 0; col < COLS; col++) tarots[col] = NONE;
  if (spin.draws.happens("tarots.land", spin.rules.tarotChance, CHANCE_SCALE)) rollTarots(spin);
  else if (!forcing) return 0;
  forcing?.overwriteTarots(tarots);
  forcing?.overwriteGrid(board, tarots);
  let count = 0;
  for (let col = 0; col < COLS; col++) {
    if (tarots[col] === NONE) continue;
    board.fillColumn(col, tarots[col]!);
    count++;
  }
  return count;
}

/** The same for a spin in which no tarot lands. */
export function drawReelsOnly(spin: Spin): void {
  const { board } = spin;
  spin.draws.fill("reels.symbol", spin.rules.reels, board.symbols, board.size);
  for (let col = 0; col < COLS; col++) spin.tarots[col] = NONE;
  spin.forcing?.overwriteGrid(board, undefined);
}

function rollTarots({ draws, rules, tarots }: Spin): void {
  let free = firstBits(COLS);
  for (let left = draws.weighted("tarots.count", rules.tarotCounts); left > 0; left--) {
    const col = draws.oneOf("tarots.column", free);
    free ^= 1 << col;
    tarots[col] = draws.weighted("tarots.tarot", rules.tarots);
  }
}

/** Records the landed board, left to right. `afterTarot` records what follows a column's tarot at once. */
export function recordLanding(spin: Spin, afterTarot?: (col: number) => void): void {
  const { log, board } = spin;
  if (!log) return;
  const cause = spin.started!;
  for (let col = 0; col < board.cols; col++) {
    const tarot = col < COLS ? spin.tarots[col]! : NONE;
    if (tarot === NONE) {
      const symbols = new Array<string>(board.rows);
      for (let row = 0; row < board.rows; row++) symbols[row] = spin.idOf(board.symbols[board.cellAt(col, row)]!);
      log.add({ seq: log.next, type: "ReelLanded", cause, col, symbols });
    } else {
      spin.tarotLanded[col] = log.add({ seq: log.next, type: "TarotLanded", cause, col, tarotType: spin.idOf(tarot) });
      afterTarot?.(col);
    }
  }
}
