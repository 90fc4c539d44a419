import type { Logged } from "../../../define/index.ts";
import { MOST_CELLS, NONE, type Grid } from "../../../define/raw.ts";
import type { Rulebook } from "../base/rulebook.ts";
import type { ClusterSlashed } from "./events.ts";

/** Two or more cells of one symbol, joined in any of 8 directions. It holds until the next search. */
export interface Cluster {
  readonly symbol: number;
  /** Its first cell and its last, in position order. */
  readonly first: number;
  last: number;
  size: number;
  leastRow: number;
  /** Of all its cells together. */
  ties: number;
}

interface Run {
  readonly direction: Logged<typeof ClusterSlashed>["direction"];
  readonly cells: readonly number[];
}

// A cell's ties are those of its later neighbours that hold the same symbol, as bits.
const RIGHT = 1;
const DOWN = 2;
const DOWN_RIGHT = 4;
const UP_RIGHT = 8;

// These are shared between searches, as there is one in every Death spin.
const ties = new Uint8Array(MOST_CELLS);
/** By a tie, how many cells further on it leads. */
const strides = new Int32Array(UP_RIGHT + 1);
/** The cells that have any tie, and then those that a tie has joined to an earlier cell. */
const listed = new Uint8Array(MOST_CELLS);
/** For each cell, an earlier cell of its cluster, or itself. */
const parents = new Uint8Array(MOST_CELLS);
/** For each cell of a cluster but its last, the next. */
const nextCells = new Uint8Array(MOST_CELLS);
/** For the first cell of a cluster, the cluster's place in the list. */
const places = new Uint8Array(MOST_CELLS);

/** The board's clusters, in the order in which Death slashes them. */
export function findClusters(rules: Rulebook, grid: Grid): Cluster[] {
  joinCells(findTies(grid));
  const clusters = gatherClusters(grid);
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
    b.size - a.size ||
    rules.payOf(b.symbol, 5) - rules.payOf(a.symbol, 5) ||
    grid.colOf(a.first) - grid.colOf(b.first) ||
    a.leastRow - b.leastRow ||
    a.first - b.first
  );
}

/** In position order. */
export function cellsOf({ first, last }: Cluster): number[] {
  const cells = [first];
  for (let cell = first; cell !== last;) cells.push((cell = nextCells[cell]!));
  return cells;
}

/** Lists the cells that have any, and returns how many. It has no branch on a symbol, which could not be foreseen. */
function findTies({ symbols, cols, rows }: Grid): number {
  strides[RIGHT] = rows;
  strides[DOWN] = 1;
  strides[DOWN_RIGHT] = rows + 1;
  strides[UP_RIGHT] = rows - 1;
  let count = 0;
  for (let col = 0, cell = 0; col < cols; col++) {
    for (let row = 0; row < rows; row++, cell++) {
      const symbol = symbols[cell]!;
      let found = row < rows - 1 ? DOWN * +(symbols[cell + 1] === symbol) : 0;
      if (col < cols - 1) {
        found |= RIGHT * +(symbols[cell + rows] === symbol);
        if (row < rows - 1) found |= DOWN_RIGHT * +(symbols[cell + rows + 1] === symbol);
        if (row > 0) found |= UP_RIGHT * +(symbols[cell + rows - 1] === symbol);
      }
      ties[cell] = found;
      parents[cell] = cell;
      places[cell] = NONE;
      listed[count] = cell;
      count += +(found !== 0);
    }
  }
  return count;
}

/** Union–find over the ties of the listed cells. */
function joinCells(count: number): void {
  for (let at = 0; at < count; at++) {
    const cell = listed[at]!;
    for (let left = ties[cell]!; left !== 0; left &= left - 1) {
      const one = firstCellOf(cell);
      const other = firstCellOf(cell + strides[left & -left]!);
      parents[Math.max(one, other)] = Math.min(one, other);
    }
  }
}

function firstCellOf(cell: number): number {
  let first = parents[cell]!;
  while (parents[first] !== first) first = parents[first]!;
  return first;
}

function gatherClusters(grid: Grid): Cluster[] {
  const { symbols, size } = grid;
  let count = 0;
  for (let cell = 0; cell < size; cell++) {
    listed[count] = cell;
    count += +(parents[cell] !== cell);
  }
  const clusters: Cluster[] = [];
  for (let at = 0; at < count; at++) {
    const cell = listed[at]!;
    // Earlier cells already point at their cluster's first.
    const first = (parents[cell] = parents[parents[cell]!]!);
    if (places[first] === NONE) {
      const leastRow = grid.rowOf(first);
      places[first] = clusters.length;
      clusters.push({ symbol: symbols[first]!, first, last: first, size: 1, leastRow, ties: ties[first]! });
    }
    const cluster = clusters[places[first]!]!;
    nextCells[cluster.last] = cell;
    cluster.last = cell;
    cluster.size++;
    cluster.leastRow = Math.min(cluster.leastRow, grid.rowOf(cell));
    cluster.ties |= ties[cell]!;
  }
  return clusters;
}

/** The directions that a slash tries, in order. A diagonal goes down-right before up-right. */
const SLASH_DIRECTIONS: readonly { direction: Run["direction"]; along: number }[] = [
  { direction: "horizontal", along: RIGHT },
  { direction: "vertical", along: DOWN },
  { direction: "diagonal", along: DOWN_RIGHT | UP_RIGHT },
];

/** The longest run in the first direction that has one. */
export function runToSlash(cluster: Cluster): Run {
  for (const { direction, along } of SLASH_DIRECTIONS) {
    if ((cluster.ties & along) !== 0) return { direction, cells: longestRun(cluster, along) };
  }
  throw new Error("A cluster's cells are joined, so it has a run.");
}

/** Of equal runs, the one that starts first. */
function longestRun({ first, size }: Cluster, along: number): number[] {
  let best = { start: first, stride: 0, length: 1 };
  for (let start = first, seen = 0; seen < size; seen++, start = nextCells[start]!) {
    for (let left = ties[start]! & along; left !== 0; left &= left - 1) {
      const tie = left & -left;
      const stride = strides[tie]!;
      let length = 2;
      while ((ties[start + (length - 1) * stride]! & tie) !== 0) length++;
      if (length > best.length) best = { start, stride, length };
    }
  }
  const cells = new Array<number>(best.length);
  for (let step = 0; step < best.length; step++) cells[step] = best.start + step * best.stride;
  return cells;
}
