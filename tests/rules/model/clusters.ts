import type { Config } from "arcana-engine";
import { at, byPosition, cellsOf, same, type Cell, type Grid } from "./grid.ts";
import { payFor } from "./pays.ts";

const touch = (a: Cell, b: Cell) => Math.abs(a.col - b.col) <= 1 && Math.abs(a.row - b.row) <= 1;

/** By flood fill, in slash order. */
export function clustersOn(config: Config, grid: Grid) {
  const clusters: { symbol: string; cells: Cell[] }[] = [];
  for (const start of cellsOf(grid)) {
    if (clusters.some(({ cells }) => cells.some(same(start)))) continue;
    const symbol = at(grid, start)!;
    const alike = cellsOf(grid).filter((cell) => at(grid, cell) === symbol);
    const cells = [start];
    for (const cell of cells) cells.push(...alike.filter((other) => touch(cell, other) && !cells.some(same(other))));
    if (cells.length >= 2) clusters.push({ symbol, cells: cells.sort(byPosition) });
  }
  const least = (cells: Cell[], axis: keyof Cell) => Math.min(...cells.map((cell) => cell[axis]));
  return clusters.sort(
    (a, b) =>
      b.cells.length - a.cells.length ||
      payFor(config, b.symbol, 5) - payFor(config, a.symbol, 5) ||
      least(a.cells, "col") - least(b.cells, "col") ||
      least(a.cells, "row") - least(b.cells, "row") ||
      byPosition(a.cells[0]!, b.cells[0]!),
  );
}

const HEADINGS = [
  { direction: "horizontal", rank: 0, right: 1, down: 0 },
  { direction: "vertical", rank: 1, right: 0, down: 1 },
  { direction: "diagonal", rank: 2, right: 1, down: 1 },
  { direction: "diagonal", rank: 2, right: 1, down: -1 },
];

/** Lists every run in a cluster, and sorts them. */
export function slashOf(cluster: Cell[]) {
  const runs = cluster.flatMap((start) =>
    HEADINGS.map((heading) => {
      const cells = [];
      for (let cell = start; cluster.some(same(cell));) {
        cells.push(cell);
        cell = { col: cell.col + heading.right, row: cell.row + heading.down };
      }
      return { ...heading, start, cells };
    }),
  );
  const { direction, cells } = runs
    .filter(({ cells }) => cells.length >= 2)
    .sort(
      (a, b) => a.rank - b.rank || b.cells.length - a.cells.length || byPosition(a.start, b.start) || b.down - a.down,
    )[0]!;
  return { direction, cells };
}
