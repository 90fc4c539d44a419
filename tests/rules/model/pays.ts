import type { Config } from "arcana-engine";
import { at, cellsOf, type Grid } from "./grid.ts";

export function payFor(config: Config, id: string, run: number) {
  const { payValues } = config.symbols.find((symbol) => symbol.id === id)!;
  return run < 3 ? 0 : (payValues[run - 1] ?? payValues.at(-1)!);
}

export const wildOf = (config: Config) => config.symbols.find(({ tier }) => tier === "WILD")!.id;

function leading<T>(items: T[], passes: (item: T) => boolean) {
  const miss = items.findIndex((item) => !passes(item));
  return miss < 0 ? items.length : miss;
}

/** A grid's wins, as the fields of their events. */
export function winsOn(config: Config, grid: Grid, betPerLine: number) {
  const wins = config.paySystem === "lines" && grid.length === 5 ? lineWins(config, grid) : waysWins(config, grid);
  return wins.filter(({ payout }) => payout > 0).map((win) => ({ ...win, payout: win.payout * betPerLine }));
}

function lineWins(config: Config, grid: Grid) {
  const wild = wildOf(config);
  return config.paylines.map((rows, line) => {
    const path = rows.map((row, col) => ({ col, row }));
    const ids = path.map((cell) => at(grid, cell)!);
    const candidates = [wild, ids.find((id) => id !== wild) ?? wild].map((symbol) => {
      const count = leading(ids, (id) => id === symbol || id === wild);
      const payout = payFor(config, symbol, count);
      return { type: "LineWon", line, symbol, count, cells: path.slice(0, count), payout };
    });
    return candidates.sort((a, b) => b.payout - a.payout || b.count - a.count)[0]!;
  });
}

function waysWins(config: Config, grid: Grid) {
  const wild = wildOf(config);
  return config.symbols.map(({ id: symbol }) => {
    const fits = (id: string | undefined) => id === symbol || id === wild;
    const count = leading(grid, (column) => column.some(fits));
    const product = (counts: (id: string) => boolean) =>
      grid.slice(0, count).reduce((ways, column) => ways * column.filter(counts).length, 1);
    const ways = product(fits) - (symbol === wild ? 0 : product((id) => id === wild));
    const cells = cellsOf(grid).filter((cell) => cell.col < count && fits(at(grid, cell)));
    return { type: "WaysWon", symbol, count, ways, cells, payout: ways * payFor(config, symbol, count) };
  });
}
