import { cellsShowing, entryFor, symbolWithRole, type Cell, type Grid, type ModelGame } from "./game.ts";
import { payGrid, type ModelWin } from "./pay.ts";

const MAX_TUMBLES = 100;

export interface ModelPaying {
  readonly grid: Grid;
  readonly wins: readonly ModelWin[];
  /** The tumble multiplier times the free spins'. */
  readonly multiplier: number;
}

export interface ModelSpin {
  /** One for each grid that the spin showed, so the last often has no wins. */
  readonly payings: readonly ModelPaying[];
  readonly scatters: ModelWin | undefined;
  readonly scatterCount: number;
  /** In credits, with every multiplier and before the round's cap. */
  readonly win: number;
}

/** One column: what it shows, and where on its strip the topmost symbol came from. */
class Reel {
  shown: string[];
  readonly #strip: readonly string[];
  #top: number;

  constructor(strip: readonly string[], stop: number, rows: number) {
    this.#strip = strip;
    this.#top = stop;
    this.shown = Array.from({ length: rows }, (_, row) => this.#symbolAt(stop + row));
  }

  tumble(leaves: (row: number) => boolean): void {
    const staying = this.shown.filter((_, row) => !leaves(row));
    while (staying.length < this.shown.length) staying.unshift(this.#symbolAt(--this.#top));
    this.shown = staying;
  }

  #symbolAt(position: number): string {
    const symbol = this.#strip.at(position % this.#strip.length);
    if (symbol === undefined) throw new Error(`a strip has nothing at ${position}`);
    return symbol;
  }
}

export function modelSpin(game: ModelGame, betPerLine: number, stops: readonly number[], isFree: boolean): ModelSpin {
  const strips = isFree ? (game.strips.free ?? game.strips.base) : game.strips.base;
  const spinMultiplier = isFree ? (game.freeSpins?.multiplier ?? 1) : 1;
  const reels = strips.map((strip, col) => new Reel(strip, stops[col] ?? NaN, game.rows));
  const currentGrid = (): Grid => reels.map((reel) => reel.shown);

  const payings: ModelPaying[] = [];
  for (let tumbles = 0; ; tumbles++) {
    const grid = currentGrid();
    const wins = payGrid(game, grid, betPerLine);
    payings.push({ grid, wins, multiplier: entryFor(game.tumble?.multipliers ?? [1], tumbles + 1) * spinMultiplier });
    if (!game.tumble || wins.length === 0 || tumbles === MAX_TUMBLES) break;

    const winning: Cell[] = wins.flatMap((win) => win.cells);
    reels.forEach((reel, col) => {
      reel.tumble((row) => winning.some((cell) => cell.col === col && cell.row === row));
    });
  }

  const scatter = symbolWithRole(game, "scatter");
  const cells = cellsShowing(currentGrid(), scatter?.id);
  const payout = entryFor(scatter?.payValues, cells.length) * game.lineBets * betPerLine;

  let win = payout * spinMultiplier;
  for (const paying of payings) for (const each of paying.wins) win += each.payout * paying.multiplier;
  const scatters = scatter && payout > 0 ? { symbol: scatter.id, count: cells.length, cells, payout } : undefined;
  return { payings, scatters, scatterCount: cells.length, win };
}
