import { NONE } from "../board.ts";
import { drawReelsOnly, recordLanding } from "../landing.ts";
import type { Cause } from "../recorder.ts";
import type { Spin } from "../spin.ts";
import { revealPremiums, type Trigger } from "../trigger.ts";
import { findClusters, runToSlash, type Cluster } from "./clusters.ts";
import type { FeatureOutcome } from "./feature.ts";

/** What lasts from one Death spin to the next, beside the size of the grid. */
interface Reaping {
  bar: number;
  expansions: number;
  /** The last ReapAdded, which may be from an earlier spin. */
  added: Cause;
}

/** Death: free spins in which clusters are slashed, and what is reaped grows the grid. */
export function playDeath(spin: Spin, trigger: Trigger): FeatureOutcome {
  revealPremiums(spin, trigger);
  const { spins } = spin.features.death;
  const reaping: Reaping = { bar: 0, expansions: 0, added: undefined };
  return { freeSpins: { mode: "FEATURE_DEATH", spins, multiplier: 1, play: () => playDeathSpin(spin, reaping) } };
}

function playDeathSpin(spin: Spin, reaping: Reaping): void {
  const { board, log } = spin;
  const { minSlashes, maxSlashes, thresholds } = spin.features.death;
  drawReelsOnly(spin);
  recordLanding(spin);

  const clusters = findClusters(spin.rules, board);
  const found = clusters.map(({ symbol, cells }) =>
    log?.record("ClusterFound", spin.started, { symbol: spin.idOf(symbol), cells: board.positionsOf(cells) }),
  );
  const count = spin.draws.between("death.slashes", minSlashes, maxSlashes);
  log?.record("SlashesRolled", spin.started, { count });

  const threshold = thresholds[reaping.expansions] ?? null;
  const emptiedBy: Cause[] = [];
  clusters.slice(0, count).forEach((cluster, at) => {
    const { cells, slashed } = slash(spin, cluster, found[at]);
    if (log) for (const cell of cells) emptiedBy[cell] = slashed;
    reaping.bar += cells.length;
    reaping.added = log?.record("ReapAdded", slashed, { amount: cells.length, reapBar: reaping.bar, threshold });
  });
  for (const cell of board.cellsOf(NONE)) spin.refill(cell, drawSymbol(spin, "death.refill"), emptiedBy[cell]);

  if (threshold !== null && reaping.bar >= threshold) expand(spin, reaping);
}

function slash(spin: Spin, cluster: Cluster, found: Cause): { cells: readonly number[]; slashed: Cause } {
  const { board } = spin;
  const { direction, cells } = runToSlash(board, cluster);
  for (const cell of cells) board.symbols[cell] = NONE;
  const symbol = spin.idOf(cluster.symbol);
  return {
    cells,
    slashed: spin.log?.record("ClusterSlashed", found, { symbol, direction, cells: board.positionsOf(cells) }),
  };
}

function expand(spin: Spin, reaping: Reaping): void {
  const { board } = spin;
  board.grow();
  reaping.expansions++;
  if (spin.features.death.resetReapBar) reaping.bar = 0;
  const expanded = spin.log?.record("GridExpanded", reaping.added, {
    cols: board.cols,
    rows: board.rows,
    reapBar: reaping.bar,
  });
  for (const cell of board.cellsOf(NONE)) spin.refill(cell, drawSymbol(spin, "death.growth"), expanded);
}

function drawSymbol(spin: Spin, name: string): number {
  return spin.draws.weighted(name, spin.rules.reels);
}
