import { firstBits, lowestBit, NONE } from "../../../define/raw.ts";
import { CHANCE_SCALE, COLS } from "../constants.ts";
import { noTarots } from "./forcing.ts";
import type { TarotSpin } from "./spin.ts";

const NO_TAROTS: readonly number[] = noTarots();

/**
 * Fills the board with what lands, and returns whether any tarot is on two columns or more.
 * Every cell is drawn, under a tarot too, so that forcing a tarot leaves the other reels as they were.
 */
export function drawLanding(spin: TarotSpin): boolean {
  drawReels(spin);
  const landed = spin.chance.happens("tarots.land", spin.rules.tarotChance, CHANCE_SCALE);
  if (!landed && !spin.forcing) return false;
  const { rolled } = spin;
  for (let col = 0; col < COLS; col++) rolled[col] = NONE;
  if (landed) rollTarots(spin, rolled);
  return landTarots(spin, rolled);
}

/** The same for a spin in which no tarot lands. */
export function drawReelsOnly(spin: TarotSpin): void {
  drawReels(spin);
  spin.forcing?.overwriteGrid(spin.grid, undefined);
}

function drawReels(spin: TarotSpin): void {
  const { grid } = spin;
  spin.chance.fill("reels.symbol", spin.rules.reels, grid.symbols, grid.size);
  spin.tarots = NO_TAROTS;
}

function rollTarots({ chance, rules }: TarotSpin, tarots: number[]): void {
  let free = firstBits(COLS);
  for (let left = chance.weighted("tarots.count", rules.tarotCounts); left > 0; left--) {
    const col = chance.oneOf("tarots.column", free);
    free ^= 1 << col;
    tarots[col] = chance.forReel("tarots.tarot", rules.tarots, col);
  }
}

/** Each tarot, rolled or forced, fills its column. Returns whether one of them repeats. */
function landTarots(spin: TarotSpin, tarots: number[]): boolean {
  const { grid, forcing } = spin;
  forcing?.overwriteTarots(tarots);
  forcing?.overwriteGrid(grid, tarots);
  spin.tarots = tarots;
  let columns = 0;
  for (let col = 0; col < COLS; col++) columns |= +(tarots[col] !== NONE) << col;
  let seen = 0;
  let repeated = 0;
  for (; columns !== 0; columns &= columns - 1) {
    const col = lowestBit(columns);
    const tarot = tarots[col]!;
    grid.fillColumn(col, tarot);
    repeated |= seen & (1 << tarot);
    seen |= 1 << tarot;
  }
  return repeated !== 0;
}

/** Records the landed board, left to right. `afterTarot` records what follows a column's tarot at once. */
export function recordLanding(spin: TarotSpin, afterTarot?: (col: number) => void): void {
  const { log, grid } = spin;
  if (!log) return;
  const cause = spin.started!;
  for (let col = 0; col < grid.cols; col++) {
    const tarot = col < COLS ? spin.tarots[col]! : NONE;
    if (tarot === NONE) {
      const symbols = new Array<string>(grid.rows);
      for (let row = 0; row < grid.rows; row++) symbols[row] = spin.idOf(grid.symbols[grid.cellAt(col, row)]!);
      log.add({ seq: log.next, type: "ReelLanded", cause, col, symbols });
    } else {
      spin.tarotLanded[col] = log.add({ seq: log.next, type: "TarotLanded", cause, col, tarotType: spin.idOf(tarot) });
      afterTarot?.(col);
    }
  }
}
