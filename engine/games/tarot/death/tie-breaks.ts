// Death's tie-breaks as they can be read off a log's events, for explanations and for coverage.
import type { Logged, Position } from "../../../define/index.ts";
import type { TarotConfig } from "../config/fields.ts";
import { payOf, symbolOf } from "../config/symbols.ts";
import { orderOf, type Criterion } from "../verdict.ts";
import type { ClusterFound, ClusterSlashed } from "./events.ts";

export function clusterCriteria(config: TarotConfig): Criterion<Logged<typeof ClusterFound>>[] {
  return [
    [({ cells }) => -cells.length, "fewer cells", "more cells"],
    [({ symbol }) => -payOf(symbolOf(config, symbol)!, 5), "its symbol pays less", "its symbol pays more"],
    [({ cells }) => Math.min(...cells.map(({ col }) => col)), "further right", "further left"],
    [({ cells }) => Math.min(...cells.map(({ row }) => row)), "further down", "further up"],
    [({ cells }) => orderOf(cells[0]!), "starts later", "starts earlier"],
  ];
}

const HEADINGS = [
  { name: "horizontal", rank: 0, right: 1, down: 0 },
  { name: "vertical", rank: 1, right: 0, down: 1 },
  { name: "diagonal", rank: 2, right: 1, down: 1 },
  { name: "diagonal", rank: 2, right: 1, down: -1 },
] as const;

export interface Run {
  readonly heading: (typeof HEADINGS)[number];
  readonly cells: readonly Position[];
}

/** Among runs in one direction. */
export const RUN_CRITERIA: Criterion<Run>[] = [
  [({ cells }) => -cells.length, "shorter"],
  [({ cells }) => orderOf(cells[0]!), "as long, but starts later"],
  [({ heading }) => -heading.down, "up-right comes after down-right"],
];

export function headingOf({ direction, cells }: Logged<typeof ClusterSlashed>): Run["heading"] | undefined {
  return HEADINGS.find(({ name, down }) => name === direction && down === (cells[1]?.row ?? NaN) - cells[0]!.row);
}

/** Every straight run of 2 or more that can't be made longer. */
export function runsIn(cluster: readonly Position[]): Run[] {
  const places = new Set(cluster.map(orderOf));
  const holds = (cell: Position): boolean => places.has(orderOf(cell));
  return HEADINGS.flatMap((heading) =>
    cluster.flatMap(({ col, row }) => {
      const along = (steps: number): Position => ({
        col: col + heading.right * steps,
        row: row + heading.down * steps,
      });
      if (holds(along(-1))) return [];
      const cells: Position[] = [];
      while (holds(along(cells.length))) cells.push(along(cells.length));
      return cells.length >= 2 ? [{ heading, cells }] : [];
    }),
  );
}
