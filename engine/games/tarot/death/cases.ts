import { defineCase, isA, type Occasion } from "../../../define/index.ts";
import type { Case } from "../../../define/raw.ts";
import type { TarotConfig } from "../config/fields.ts";
import { decidedBy } from "../verdict.ts";
import { ClusterFound, ClusterSlashed, GridExpanded, ReapAdded, SlashesRolled } from "./events.ts";
import { clusterCriteria, headingOf, RUN_CRITERIA, runsIn, type Run } from "./tie-breaks.ts";

/** Two clusters in a row, which the criterion of this rank is the first to tell apart. */
function clustersBy(rank: number, name: string, sketch?: readonly string[]): Case {
  return defineCase({
    name: `clusters are ordered by ${name}`,
    on: ClusterFound,
    when(cluster, { config, eventAt }: Occasion<TarotConfig>) {
      const ahead = eventAt(cluster.seq - 1);
      return isA(ClusterFound, ahead) && decidedBy(ahead, cluster, clusterCriteria(config)) === rank;
    },
    ...(sketch && { sketch }),
  });
}

/** A slash whose cluster has another run, which stands so to the one that was taken. */
function runOver(name: string, isRival: (taken: Run, other: Run) => boolean): Case {
  return defineCase({
    name: `a slash takes ${name}`,
    on: ClusterSlashed,
    when(slash, { eventAt }) {
      const [cluster, heading] = [eventAt(slash.cause), headingOf(slash)];
      if (!isA(ClusterFound, cluster) || !heading || cluster.cells.length === slash.cells.length) return false;
      return runsIn(cluster.cells).some((other) => isRival({ heading, cells: slash.cells }, other));
    },
  });
}

const outranks = (rank: number) => (taken: Run, other: Run) =>
  taken.heading.rank === rank && other.heading.rank === rank + 1 && other.cells.length > taken.cells.length;

const beatsBy = (rank: number) => (taken: Run, other: Run) =>
  taken.heading.rank === other.heading.rank && decidedBy(taken, other, RUN_CRITERIA) === rank;

export const cases = [
  clustersBy(0, "size"),
  clustersBy(1, "what their symbols pay"),
  clustersBy(2, "their leftmost column"),
  clustersBy(3, "their top row"),
  // One cluster must curl round the other, to share both its leftmost column and its top row.
  clustersBy(4, "their first cell", ["aaa.a", "aaa.a", "aa..a", "....a", "aaaa."]),
  runOver("a horizontal run over a longer vertical", outranks(0)),
  runOver("a vertical run over a longer diagonal", outranks(1)),
  runOver("the longer of two runs", beatsBy(0)),
  runOver("the first of two equal runs", beatsBy(1)),
  runOver("down-right over up-right", beatsBy(2)),
  defineCase({
    name: "there are more slashes than clusters",
    on: SlashesRolled,
    when: ({ seq, count }, { eventAt }) => count > 0 && !isA(ClusterFound, eventAt(seq - count)),
  }),
  defineCase({
    name: "the bar just reaches its threshold",
    on: GridExpanded,
    when({ cause }, { eventAt }) {
      const reaped = eventAt(cause);
      return isA(ReapAdded, reaped) && reaped.reapBar === reaped.threshold;
    },
  }),
  defineCase({
    name: "the bar passes its threshold",
    on: ReapAdded,
    when: ({ reapBar, threshold }) => threshold !== null && reapBar > threshold,
  }),
];
