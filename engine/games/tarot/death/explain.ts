import { defineView, isA, type Explanation } from "../../../define/index.ts";
import { allOf } from "../../../define/raw-view.ts";
import { counted, formatPosition } from "../../../define/raw.ts";
import type { Tarot } from "../game.ts";
import type * as named from "../named-events.ts";
import { gameStateOf } from "../state.ts";
import { verdict, verdictAhead, type Criterion, type SlotFacts } from "../verdict.ts";
import { ClusterFound, SlashesRolled } from "./events.ts";
import { clusterCriteria, headingOf, RUN_CRITERIA, runsIn, type Run } from "./tie-breaks.ts";

/** The most clusters or runs that are listed beside the chosen one. */
const MOST_RIVALS = 7;

function whyThisCluster(chosen: named.ClusterFound, { config, turn }: SlotFacts): Explanation {
  const clusters = allOf(turn, ClusterFound).filter(({ cause }) => cause === chosen.cause);
  const place = clusters.findIndex(({ seq }) => seq === chosen.seq);
  const rolled = allOf(turn, SlashesRolled).find(({ cause }) => cause === chosen.cause)?.count ?? 0;
  const criteria = clusterCriteria(config);
  // Of many, those on either side of it.
  const first = Math.max(0, Math.min(place - (MOST_RIVALS >> 1), clusters.length - MOST_RIVALS));
  const fate = `${counted(rolled, "slash was", "slashes were")} rolled, one for each cluster from the first, so it is ${place < rolled ? "slashed" : "spared"}`;
  return {
    text: `This cluster of ${chosen.cells.length} ${chosen.symbol} is number ${place + 1} of ${clusters.length}, by size, then what five of its symbol pay, then place. ${fate}.`,
    lines: clusters.slice(first, first + MOST_RIVALS).map((cluster, at) => ({
      label: `No. ${first + at + 1}: ${cluster.cells.length} ${cluster.symbol} at ${formatPosition(cluster.cells[0]!)}`,
      cells: cluster.cells,
      ...(first + at < place ? verdictAhead : verdict)(chosen, cluster, criteria),
      ...(first + at === place && { detail: "this one" }),
    })),
  };
}

function whyThisRun(slash: named.ClusterSlashed, { turn }: SlotFacts): Explanation {
  const cluster = turn.find(({ seq }) => seq === slash.cause);
  const heading = headingOf(slash);
  const text = `Death takes a cluster's longest horizontal run; failing that its longest vertical, then diagonal. Of equal runs, the one that starts first. Here it slashes ${slash.cells.length} ${slash.symbol} in a ${slash.direction} run from ${formatPosition(slash.cells[0]!)}.`;
  if (!isA(ClusterFound, cluster) || !heading) return { text };
  const direction: Criterion<Run> = [(run) => run.heading.rank, `${heading.name} comes first`];
  const lines = runsIn(cluster.cells).map((run) => ({
    label: `${run.cells.length} ${run.heading.name} from ${formatPosition(run.cells[0]!)}`,
    cells: run.cells,
    ...verdict({ heading, cells: slash.cells }, run, [direction, ...RUN_CRITERIA]),
  }));
  return { text, lines: lines.filter((line, at) => at < MOST_RIVALS || line.marked || line.suspect) };
}

export const deathExplained = defineView<Tarot>({
  explain: {
    ClusterFound: whyThisCluster,
    SlashesRolled: (e, { before }) =>
      `Death rolls ${counted(e.count, "slash", "slashes")}, for the first of ${counted(gameStateOf(before).spin?.clusters.length ?? 0, "cluster")}.`,
    ClusterSlashed: whyThisRun,
    ReapAdded: (e) =>
      `Each slashed cell adds 1 to the reap bar, which is now ${e.reapBar}. ${e.threshold === null ? "The grid grows no more." : `The grid grows at ${e.threshold}.`}`,
    CellRefilled: (e) => `The empty ${formatPosition(e)} fills with ${e.symbol}, drawn by weight.`,
    GridExpanded: (e, { before }) =>
      `The reap bar is at ${gameStateOf(before).reapBar}, which reaches its threshold, so the grid grows to ${e.cols}×${e.rows}. The bar ${e.reapBar === 0 ? "returns to 0" : "keeps its value"}.`,
  },
});
