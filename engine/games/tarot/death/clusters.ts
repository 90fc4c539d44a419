import type { Logged } from "../../../define/index.ts";
import { MOST_CELLS, NONE, type Grid } from "../../../define/raw.ts";
import type { Rulebook } from "../base/rulebook.ts";
import type { ClusterSlashed } from "./events.ts";

/** Two or more cells of one symbol, joined in any of 8 directions. */
export interface Cluster {
  readonly symbol: number;
  /** In position order. */
  readonly cells: number[];
  leastRow: number;
}

export interface Run {
  readonly direction: Logged<typeof ClusterSlashed>["direction"];
  readonly cells: readonly number[];
}

/** The board's clusters, in the order in which Death slashes them. */
export function findClusters(rules: Rulebook, grid: Grid): Cluster[] {
  const clusters = joinCells(grid);
  // An insertion sort: on so few, `sort` takes several times as long.
  for (let sorted = 1; sorted < clusters.length; sorted++) {
    const cluster = clusters[sorted]!;
    let at = sorted;
    for (; at > 0 && compare(rules, grid, cluster, clusters[at - 1]!) < 0; at--) clusters[at] = clusters[at - 1]!;
    clusters[at] = cluster;
  }
  return clusters;
}

function compare(rules: Rulebook, grid: Grid, a: Cluster, b: Cluster): number {
  return (
    b.cells.length - a.cells.length ||
    rules.payOf(b.symbol, 5) - rules.payOf(a.symbol, 5) ||
    grid.colOf(a.cells[0]!) - grid.colOf(b.cells[0]!) ||
    a.leastRow - b.leastRow ||
    a.cells[0]! - b.cells[0]!
  );
}

/** For each cell, an earlier cell of its cluster, or itself. Shared between calls, as this runs in every Death spin. */
const parents = new Uint8Array(MOST_CELLS);
/** For the first cell of a cluster, the cluster's place in the list. */
const places = new Uint8Array(MOST_CELLS);

function firstCellOf(cell: number): number {
  let first = cell;
  while (parents[first] !== first) first = parents[first]!;
  return first;
}

function join(a: number, b: number): void {
  const firstA = firstCellOf(a);
  const firstB = firstCellOf(b);
  parents[Math.max(firstA, firstB)] = Math.min(firstA, firstB);
}

/** Union–find: each cell joins its equal neighbours among the four that come before it. */
function joinCells(grid: Grid): Cluster[] {
  const { symbols, cols, rows } = grid;
  for (let col = 0, cell = 0; col < cols; col++) {
    for (let row = 0; row < rows; row++, cell++) {
      const symbol = symbols[cell];
      const left = cell - rows;
      parents[cell] = cell;
      if (row > 0 && symbols[cell - 1] === symbol) join(cell, cell - 1);
      if (col === 0) continue;
      if (row > 0 && symbols[left - 1] === symbol) join(cell, left - 1);
      if (symbols[left] === symbol) join(cell, left);
      if (row < rows - 1 && symbols[left + 1] === symbol) join(cell, left + 1);
    }
  }
  const clusters: Cluster[] = [];
  for (let cell = 0; cell < cols * rows; cell++) {
    // Earlier cells already point at their cluster's first.
    const first = (parents[cell] = parents[parents[cell]!]!);
    if (first === cell) places[cell] = NONE;
    else if (places[first] === NONE) {
      const leastRow = Math.min(grid.rowOf(first), grid.rowOf(cell));
      places[first] = clusters.push({ symbol: symbols[first]!, cells: [first, cell], leastRow }) - 1;
    } else {
      const cluster = clusters[places[first]!]!;
      cluster.cells.push(cell);
      cluster.leastRow = Math.min(cluster.leastRow, grid.rowOf(cell));
    }
  }
  return clusters;
}

/** The directions that a slash tries, in order. A diagonal goes down-right before up-right. */
const SLASH_DIRECTIONS: readonly { direction: Run["direction"]; steps: { right: number; down: number }[] }[] = [
  { direction: "horizontal", steps: [{ right: 1, down: 0 }] },
  { direction: "vertical", steps: [{ right: 0, down: 1 }] },
  {
    direction: "diagonal",
    steps: [
      { right: 1, down: 1 },
      { right: 1, down: -1 },
    ],
  },
];

/** The longest run in the first direction that has one; of equal runs, the one that starts first. */
export function runToSlash(grid: Grid, { symbol, cells }: Cluster): Run {
  for (const { direction, steps } of SLASH_DIRECTIONS) {
    let best = { start: 0, stride: 0, length: 1 };
    for (const start of cells) {
      const col = grid.colOf(start);
      const row = grid.rowOf(start);
      for (const { right, down } of steps) {
        let length = 1;
        while (grid.holds(col + right * length, row + down * length, symbol)) length++;
        if (length > best.length) best = { start, stride: grid.cellAt(right, down), length };
      }
    }
    if (best.length === 1) continue;
    const run: number[] = [];
    for (let step = 0; step < best.length; step++) run.push(best.start + step * best.stride);
    return { direction, cells: run };
  }
  throw new Error("A cluster's cells are joined, so it has a run.");
}
