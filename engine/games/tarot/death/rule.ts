import { defineFeature, type Cause } from "../../../define/index.ts";
import { NONE } from "../../../define/raw.ts";
import { drawReelsOnly, recordLanding } from "../base/landing.ts";
import type { TarotSpin } from "../base/spin.ts";
import { revealPremiums } from "../helpers.ts";
import { orderFault } from "../settings.ts";
import { cases } from "./cases.ts";
import { cellsOf, findClusters, runToSlash, type Cluster } from "./clusters.ts";
import { CellRefilled, ClusterFound, ClusterSlashed, GridExpanded, ReapAdded, SlashesRolled } from "./events.ts";
import { settings, type DeathSettings } from "./settings.ts";
import { FinalGrid, sizeAfter } from "./tally.ts";

/** What lasts from one Death spin to the next, beside the size of the grid. */
interface Reaping {
  bar: number;
  expansions: number;
  /** The last ReapAdded, which may be from an earlier spin. */
  added: Cause;
}

/** Death: free spins in which clusters are slashed, and what is reaped grows the grid. */
export const death = defineFeature({
  id: "DEATH",
  colour: "#ff5f5f",
  events: [ClusterFound, SlashesRolled, ClusterSlashed, ReapAdded, CellRefilled, GridExpanded],
  settings,
  figures: [FinalGrid],
  cases,
  check: (settings) => orderFault(settings, "minSlashes", "maxSlashes"),

  play(spin: TarotSpin, trigger, settings) {
    revealPremiums(spin, trigger);
    const reaping: Reaping = { bar: 0, expansions: 0, added: undefined };
    return {
      mode: {
        spins: settings.spins,
        stepSpin: () => playDeathSpin(spin, settings, reaping),
        finish: () => spin.tally(FinalGrid, sizeAfter(reaping.expansions)),
      },
    };
  },
});

function playDeathSpin(spin: TarotSpin, settings: DeathSettings, reaping: Reaping): void {
  const { grid, log } = spin;
  drawReelsOnly(spin);
  recordLanding(spin);

  const clusters = findClusters(spin.rules, grid);
  const found = log && clusters.map((cluster) => noteCluster(spin, cluster));
  const count = spin.chance.between("death.slashes", settings.minSlashes, settings.maxSlashes);
  log?.note(SlashesRolled, spin.started, { count });

  const threshold = settings.thresholds[reaping.expansions] ?? null;
  const emptiedBy: Cause[] | undefined = log && [];
  for (let at = 0; at < Math.min(count, clusters.length); at++) {
    const { cells, slashed } = slash(spin, clusters[at]!, found?.[at]);
    if (emptiedBy) for (const cell of cells) emptiedBy[cell] = slashed;
    reaping.bar += cells.length;
    reaping.added = log?.note(ReapAdded, slashed, { amount: cells.length, reapBar: reaping.bar, threshold });
  }
  for (const cell of grid.cellsOf(NONE)) refill(spin, cell, "death.refill", emptiedBy?.[cell]);

  if (threshold !== null && reaping.bar >= threshold) expand(spin, settings, reaping);
}

function noteCluster(spin: TarotSpin, cluster: Cluster): Cause {
  const cells = spin.grid.positionsOf(cellsOf(cluster));
  return spin.log?.note(ClusterFound, spin.started, { symbol: spin.idOf(cluster.symbol), cells });
}

function slash(spin: TarotSpin, cluster: Cluster, found: Cause): { cells: readonly number[]; slashed: Cause } {
  const { grid } = spin;
  const { direction, cells } = runToSlash(cluster);
  for (const cell of cells) grid.symbols[cell] = NONE;
  const symbol = spin.idOf(cluster.symbol);
  return {
    cells,
    slashed: spin.log?.note(ClusterSlashed, found, { symbol, direction, cells: grid.positionsOf(cells) }),
  };
}

/** The grid gains a column on the right and a row at the bottom. */
function expand(spin: TarotSpin, { resetReapBar }: DeathSettings, reaping: Reaping): void {
  const { grid } = spin;
  const [cols, rows] = [grid.cols + 1, grid.rows + 1];
  grid.resize(new Array<number>(cols).fill(rows));
  reaping.expansions++;
  if (resetReapBar) reaping.bar = 0;
  const expanded = spin.log?.note(GridExpanded, reaping.added, { cols, rows, reapBar: reaping.bar });
  for (const cell of grid.cellsOf(NONE)) refill(spin, cell, "death.growth", expanded);
}

function refill(spin: TarotSpin, cell: number, draw: string, cause: Cause): void {
  const symbol = spin.chance.forCell(draw, spin.rules.reels, cell);
  spin.log?.note(CellRefilled, cause, { ...spin.grid.positionOf(cell), symbol: spin.idOf(symbol) });
  spin.grid.symbols[cell] = symbol;
}
