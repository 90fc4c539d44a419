import { payOf, symbolOf } from "../../engine/config/symbols.ts";
import { titleOf } from "../../engine/config/vocabulary.ts";
import { samePosition } from "../../engine/events/cells.ts";
import { eventAt, ofType } from "../../engine/events/turns.ts";
import type {
  ClusterFound,
  ClusterSlashed,
  LowChosen,
  Position,
  TriggerSuppressed,
} from "../../engine/events/types.ts";
import { counted, formatPosition } from "../../engine/events/wording.ts";
import { orderOf, verdict, verdictAhead, type Criterion, type Explanation, type Setting } from "./explanation.ts";

/** The most LOWs, clusters or runs that are listed beside the chosen one. */
const MOST_RIVALS = 7;

export function whyThisLow({ symbol, limit }: LowChosen, { config, before }: Setting): Explanation {
  const cells = before.grid.flat().filter((cell) => cell !== null);
  const lows = config.symbols
    .filter(({ tier }) => tier === "LOW")
    .map(({ id }) => ({ id, cells: cells.filter(({ symbolId }) => symbolId === id) }))
    .filter((low) => low.cells.length > 0)
    .sort((a, b) => b.cells.length - a.cells.length);
  const chosen = lows.find(({ id }) => id === symbol);
  if (!chosen)
    return { text: `Cups looks for the most common LOW, and finds ${symbol ?? "none"}, so nothing is converted.` };
  const criteria: Criterion<typeof chosen>[] = [
    [(low) => -low.cells.length, "fewer"],
    [(low) => orderOf(low.cells[0]!), "as many, but appears later"],
  ];
  return {
    text: `Cups takes the most common LOW; of equals, the one that appears first. It took ${symbol}, and turns up to ${limit} of them into premiums, in position order.`,
    lines: lows.map((low) => ({
      label: `${low.cells.length} ${low.id}, from ${formatPosition(low.cells[0]!)}`,
      cells: low.cells,
      ...verdict(chosen, low, criteria),
    })),
  };
}

export function whyThisCluster(chosen: ClusterFound, { config, turn }: Setting): Explanation {
  const clusters = ofType(turn, "ClusterFound").filter(({ cause }) => cause === chosen.cause);
  const place = clusters.findIndex(({ seq }) => seq === chosen.seq);
  const rolled = ofType(turn, "SlashesRolled").find(({ cause }) => cause === chosen.cause)?.count ?? 0;
  const criteria: Criterion<ClusterFound>[] = [
    [({ cells }) => -cells.length, "fewer cells", "more cells"],
    [({ symbol }) => -payOf(symbolOf(config, symbol)!, 5), "its symbol pays less", "its symbol pays more"],
    [({ cells }) => Math.min(...cells.map(({ col }) => col)), "further right", "further left"],
    [({ cells }) => Math.min(...cells.map(({ row }) => row)), "further down", "further up"],
    [({ cells }) => orderOf(cells[0]!), "starts later", "starts earlier"],
  ];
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

const HEADINGS = [
  { name: "horizontal", rank: 0, right: 1, down: 0 },
  { name: "vertical", rank: 1, right: 0, down: 1 },
  { name: "diagonal", rank: 2, right: 1, down: 1 },
  { name: "diagonal", rank: 2, right: 1, down: -1 },
] as const;

interface Run {
  readonly heading: (typeof HEADINGS)[number];
  readonly cells: readonly Position[];
}

/** Among runs in one direction. */
const RUN_CRITERIA: Criterion<Run>[] = [
  [({ cells }) => -cells.length, "shorter"],
  [({ cells }) => orderOf(cells[0]!), "as long, but starts later"],
  [({ heading }) => -heading.down, "up-right comes after down-right"],
];

export function whyThisRun(slash: ClusterSlashed, { turn }: Setting): Explanation {
  const cluster = eventAt(turn, slash.cause);
  const heading = HEADINGS.find(
    ({ name, down }) => name === slash.direction && down === (slash.cells[1]?.row ?? NaN) - slash.cells[0]!.row,
  );
  const text = `Death takes a cluster's longest horizontal run; failing that its longest vertical, then diagonal. Of equal runs, the one that starts first. Here it slashes ${slash.cells.length} ${slash.symbol} in a ${slash.direction} run from ${formatPosition(slash.cells[0]!)}.`;
  if (cluster?.type !== "ClusterFound" || !heading) return { text };
  const direction: Criterion<Run> = [(run) => run.heading.rank, `${heading.name} comes first`];
  const lines = runsIn(cluster.cells).map((run) => ({
    label: `${run.cells.length} ${run.heading.name} from ${formatPosition(run.cells[0]!)}`,
    cells: run.cells,
    ...verdict({ heading, cells: slash.cells }, run, [direction, ...RUN_CRITERIA]),
  }));
  return { text, lines: lines.filter((line, at) => at < MOST_RIVALS || line.marked || line.suspect) };
}

/** Every straight run of 2 or more that can't be made longer. */
function runsIn(cluster: readonly Position[]): Run[] {
  const holds = (cell: Position): boolean => cluster.some((other) => samePosition(other, cell));
  return HEADINGS.flatMap((heading) =>
    cluster.flatMap(({ col, row }) => {
      const along = (steps: number): Position => ({
        col: col + heading.right * steps,
        row: row + heading.down * steps,
      });
      const cells: Position[] = [];
      while (holds(along(cells.length))) cells.push(along(cells.length));
      return cells.length >= 2 && !holds(along(-1)) ? [{ heading, cells }] : [];
    }),
  );
}

export function whySuppressed(
  { feature, columns, reason }: TriggerSuppressed,
  { config, before }: Setting,
): Explanation {
  const landed = `${titleOf(feature)} landed on ${columns.length} columns`;
  if (reason === "isolation")
    return { text: `${landed}, but nothing triggers in a free spin. Its tarots stay, and pay as symbols.` };
  const winner = before.spin?.feature?.type;
  return {
    text: `${landed}, but only the first feature in priority triggers. Its tarots stay, and pay as symbols.`,
    lines: config.tarots.priority.map((other, at) => ({
      label: `${at + 1}. ${titleOf(other)}`,
      detail: other === winner ? "triggered" : other === feature ? "suppressed" : "",
      marked: other === winner,
    })),
  };
}
