// The pay systems that count cells, wherever they stand.
import { MOST_CELLS } from "../define/raw.ts";
import type { Payer } from "./payer.ts";
import { NO_SYMBOL, SYMBOL_SLOTS } from "./paytable.ts";
import { AnywhereWon, ClusterWon, ScattersWon } from "./wins.ts";

/** Shared between calls: how many cells hold each symbol, and the cluster that last took in each cell. */
const counts = new Uint8Array(SYMBOL_SLOTS);
const clusterOf = new Uint8Array(MOST_CELLS);

/** Fills `counts` for the config's symbols, and returns the wilds'. */
function countSymbols({ grid, table, spin }: Payer): number {
  const { symbols, size } = grid;
  for (let symbol = spin.ids.length - 1; symbol >= 0; symbol--) counts[symbol] = 0;
  for (let cell = 0; cell < size; cell++) counts[symbols[cell]!]!++;
  return table.wild === NO_SYMBOL ? 0 : counts[table.wild]!;
}

/** Each ordinary symbol that is on the grid pays by its count, plus the wilds'. */
export function payOnCounts(payer: Payer): number {
  const { table, grid } = payer;
  const { ordinary, least, wild } = table;
  const wilds = countSymbols(payer);
  let won = 0;
  for (let at = 0; at < ordinary.length; at++) {
    const symbol = ordinary[at]!;
    const count = counts[symbol]! + wilds;
    if (count < least[symbol]! || count === wilds) continue;
    const pay = table.payOf(symbol, count);
    if (pay > 0) won += payer.payGroup(AnywhereWon, symbol, payer.gather(symbol, wild, grid.size), pay);
  }
  return won;
}

/** Each group of a symbol and wilds that is joined across or down pays by its size. A wild may serve several. */
export function payOnClusters(payer: Payer): number {
  const { table, grid } = payer;
  const { symbols, cols, rows, size } = grid;
  const { least, wild } = table;
  for (let cell = 0; cell < size; cell++) clusterOf[cell] = 0;
  let won = 0;
  for (let col = 0, cell = 0; col < cols; col++) {
    for (let row = 0; row < rows; row++, cell++) {
      const symbol = symbols[cell]!;
      let ties = 0;
      if (row > 0) ties += tieOf(symbols[cell - 1]!, symbol, wild);
      if (row < rows - 1) ties += tieOf(symbols[cell + 1]!, symbol, wild);
      if (col > 0) ties += tieOf(symbols[cell - rows]!, symbol, wild);
      if (col < cols - 1) ties += tieOf(symbols[cell + rows]!, symbol, wild);
      // Any cluster of three or more has a cell with two ties, and most cells have not.
      if ((ties < 2 && least[symbol]! > 2) || clusterOf[cell] !== 0 || least[symbol]! > MOST_CELLS) continue;
      const count = spread(payer, cell, symbol);
      const pay = table.payOf(symbol, count);
      if (pay > 0) won += payer.payGroup(ClusterWon, symbol, count, pay);
    }
  }
  return won;
}

/** A wild counts double, as the cell that has two ties may be the wild itself. */
const tieOf = (neighbour: number, symbol: number, wild: number): number =>
  +(neighbour === symbol) + 2 * +(neighbour === wild);

/** Puts the cluster of a cell in the payer's `cells`, and returns its size. */
function spread(payer: Payer, first: number, symbol: number): number {
  const { cells } = payer;
  const { rows, size } = payer.grid;
  const cluster = first + 1;
  clusterOf[first] = cluster;
  cells[0] = first;
  let count = 1;
  for (let at = 0; at < count; at++) {
    const cell = cells[at]!;
    const row = cell % rows;
    if (row > 0) count = join(payer, cell - 1, symbol, cluster, count);
    if (row < rows - 1) count = join(payer, cell + 1, symbol, cluster, count);
    if (cell >= rows) count = join(payer, cell - rows, symbol, cluster, count);
    if (cell + rows < size) count = join(payer, cell + rows, symbol, cluster, count);
  }
  return count;
}

function join({ grid, table, cells }: Payer, cell: number, symbol: number, cluster: number, count: number): number {
  const found = grid.symbols[cell];
  if ((found !== symbol && found !== table.wild) || clusterOf[cell] === cluster) return count;
  clusterOf[cell] = cluster;
  cells[count] = cell;
  return count + 1;
}

export function countScatters({ grid, table }: Payer): number {
  return table.scatter === NO_SYMBOL ? 0 : grid.countOf(table.scatter);
}

/** Scatters pay by their count, in whole bets. Returns that count. */
export function payOnScatters(payer: Payer): number {
  const { table, spin, grid } = payer;
  if (table.scatter === NO_SYMBOL) return 0;
  const count = grid.countOf(table.scatter);
  const pay = table.payOf(table.scatter, count) * spin.config.lineBets;
  if (pay > 0) payer.payGroup(ScattersWon, table.scatter, payer.gather(table.scatter, NO_SYMBOL, grid.size), pay);
  return count;
}
