import { CHANCE_SCALE, COLS } from "../config/vocabulary.ts";
import { firstBits } from "./bits.ts";
import { NONE, noTarots } from "./board.ts";
import type { Spin } from "./spin.ts";

const NO_TAROTS: readonly number[] = noTarots();

/**
 * Fills the board with what lands, and returns whether any tarot is on two columns or more.
 * Every cell is drawn, under a tarot too, so that forcing a tarot leaves the other reels as they were.
 */
export function drawLanding(spin: Spin): boolean {
  drawReels(spin);
  const landed = spin.draws.happens("tarots.land", spin.rules.tarotChance, CHANCE_SCALE);
  if (!landed && !spin.forcing) return false;
  return landTarots(spin, landed ? rollTarots(spin) : noTarots());
}

/** The same for a spin in which no tarot lands. */
export function drawReelsOnly(spin: Spin): void {
  drawReels(spin);
  spin.forcing?.overwriteGrid(spin.board, undefined);
}

function drawReels(spin: Spin): void {
  const { board } = spin;
  spin.draws.fill("reels.symbol", spin.rules.reels, board.symbols, board.size);
  spin.tarots = NO_TAROTS;
}

function rollTarots({ draws, rules }: Spin): number[] {
  const tarots = noTarots();
  let free = firstBits(COLS);
  for (let left = draws.weighted("tarots.count", rules.tarotCounts); left > 0; left--) {
    const col = draws.oneOf("tarots.column", free);
    free ^= 1 << col;
    tarots[col] = draws.weighted("tarots.tarot", rules.tarots);
  }
  return tarots;
}

/** Each tarot, rolled or forced, fills its column. Returns whether one of them repeats. */
function landTarots(spin: Spin, tarots: number[]): boolean {
  const { board, forcing } = spin;
  forcing?.overwriteTarots(tarots);
  forcing?.overwriteGrid(board, tarots);
  spin.tarots = tarots;
  let seen = 0;
  let repeated = 0;
  for (let col = 0; col < COLS; col++) {
    const tarot = tarots[col]!;
    if (tarot === NONE) continue;
    board.fillColumn(col, tarot);
    repeated |= seen & (1 << tarot);
    seen |= 1 << tarot;
  }
  return repeated !== 0;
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
