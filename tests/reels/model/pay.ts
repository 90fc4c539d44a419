import {
  cellsShowing,
  entryFor,
  symbolWithRole,
  type Cell,
  type Grid,
  type ModelGame,
  type ModelSymbol,
} from "./game.ts";

export interface ModelWin {
  readonly symbol: string;
  /** The run's length on lines and ways, and otherwise the number of cells. */
  readonly count: number;
  readonly cells: readonly Cell[];
  /** In credits, before any tumble or free-spin multiplier. */
  readonly payout: number;
}

/** The wins of one grid. Scatters are no part of it. */
export function payGrid(game: ModelGame, grid: Grid, betPerLine: number): ModelWin[] {
  const pay = { lines: payLines, ways: payWays, clusters: payClusters, anywhere: payAnywhere }[game.paySystem];
  return pay(game, grid)
    .filter((win) => win.payout > 0)
    .map((win) => ({ ...win, payout: win.payout * betPerLine }));
}

function winOf(symbol: ModelSymbol, count: number, cells: readonly Cell[], times = 1): ModelWin {
  return { symbol: symbol.id, count, cells, payout: entryFor(symbol.payValues, count) * times };
}

function ordinarySymbols(game: ModelGame): ModelSymbol[] {
  return game.symbols.filter((symbol) => symbol.role === undefined);
}

/** How many items pass the test before the first that fails. */
function leading<T>(items: readonly T[], passes: (item: T) => boolean): number {
  const firstFailure = items.findIndex((item) => !passes(item));
  return firstFailure === -1 ? items.length : firstFailure;
}

function payLines(game: ModelGame, grid: Grid): ModelWin[] {
  const wild = symbolWithRole(game, "wild");
  return (game.paylines ?? []).flatMap((payline) => {
    const cells = payline.map((row, col) => ({ col, row }));
    const shown = cells.map(({ col, row }) => grid[col]?.[row]);
    const candidates: ModelWin[] = [];

    const wilds = leading(shown, (id) => id === wild?.id);
    if (wild) candidates.push(winOf(wild, wilds, cells.slice(0, wilds)));

    const first = ordinarySymbols(game).find((symbol) => symbol.id === shown[wilds]);
    if (first) {
      const run = leading(shown, (id) => id === first.id || id === wild?.id);
      const hasWild = shown.slice(0, run).some((id) => id === wild?.id);
      candidates.push(winOf(first, run, cells.slice(0, run), hasWild ? (wild?.winMultiplier ?? 1) : 1));
    }
    return candidates.sort((a, b) => b.payout - a.payout || b.count - a.count).slice(0, 1);
  });
}

function payWays(game: ModelGame, grid: Grid): ModelWin[] {
  const wild = symbolWithRole(game, "wild");
  const waysThrough = (columns: Grid, ...ids: (string | undefined)[]): number =>
    columns.reduce((ways, column) => ways * column.filter((id) => ids.includes(id)).length, 1);

  return game.symbols
    .filter((symbol) => symbol.role !== "scatter")
    .map((symbol) => {
      const run = leading(grid, (column) => column.some((id) => id === symbol.id || id === wild?.id));
      const columns = grid.slice(0, run);
      const waysOfWildsAlone = symbol === wild ? 0 : waysThrough(columns, wild?.id);
      const ways = waysThrough(columns, symbol.id, wild?.id) - waysOfWildsAlone;
      return winOf(symbol, run, cellsShowing(columns, symbol.id, wild?.id), ways);
    });
}

/** Splits cells into groups that are joined across or down. */
function joinedGroups(cells: readonly Cell[]): Cell[][] {
  let groups: Cell[][] = [];
  for (const cell of cells) {
    const touches = (group: Cell[]): boolean =>
      group.some(({ col, row }) => Math.abs(col - cell.col) + Math.abs(row - cell.row) === 1);
    groups = [...groups.filter((group) => !touches(group)), [...groups.filter(touches).flat(), cell]];
  }
  return groups;
}

function payClusters(game: ModelGame, grid: Grid): ModelWin[] {
  const wild = symbolWithRole(game, "wild");
  return ordinarySymbols(game).flatMap((symbol) =>
    joinedGroups(cellsShowing(grid, symbol.id, wild?.id))
      .filter((group) => group.some(({ col, row }) => grid[col]?.[row] === symbol.id))
      .map((group) => winOf(symbol, group.length, group)),
  );
}

function payAnywhere(game: ModelGame, grid: Grid): ModelWin[] {
  const wild = symbolWithRole(game, "wild");
  return ordinarySymbols(game)
    .filter((symbol) => cellsShowing(grid, symbol.id).length > 0)
    .map((symbol) => {
      const cells = cellsShowing(grid, symbol.id, wild?.id);
      return winOf(symbol, cells.length, cells);
    });
}
