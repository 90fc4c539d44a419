import { clear, event, field, mark, meter, place, resize, value, type Logged } from "../../../define/index.ts";
import {
  counted,
  FieldError,
  flourish,
  formatPosition,
  LIMITS,
  sound,
  step,
  type Before,
} from "../../../define/raw.ts";
import { AT_CELL, CELL } from "../events.ts";

/** In slash order, each with its symbol. */
export const Cluster = mark("cluster", { lasts: "spin", look: "hidden" });
export const Slashes = value("slashes", { lasts: "spin" });
export const ReapBar = meter("reap", { lasts: "mode", label: "Reap" });

const symbol = field.symbol();
const count = field.whole();
const cells = field.cells({ min: 1, max: LIMITS.side ** 2 });
const side = field.whole({ min: 1, max: LIMITS.side });

export const ClusterFound = event("ClusterFound", {
  fields: { symbol, cells },
  does: [Cluster.put("cells", "symbol")],
  says: "{symbol} joined on {cells}",
  words: (e) => `${e.cells.length} ${e.symbol} joined`,
  cues: [step("mark cluster", "mark", "Feature", 100, { easing: "out", standIn: "outline" })],
});

export const SlashesRolled = event("SlashesRolled", {
  fields: { count },
  does: [Slashes.set("count")],
  says: "slashes: {count}",
  words: (e) => counted(e.count, "slash", "slashes"),
  cues: [step("roll slashes", "caption", "Feature", 300, { easing: "out" })],
});

export const ClusterSlashed = event("ClusterSlashed", {
  fields: { symbol, direction: field.choice(["horizontal", "vertical", "diagonal"]), cells },
  does: [clear("cells")],
  says: "a {direction} run of {symbol}: {cells}",
  words({ symbol, direction, cells }) {
    const first = cells[0]!;
    const paths = {
      horizontal: `across row ${first.row}`,
      vertical: `down col ${first.col}`,
      diagonal: `diagonally from ${formatPosition(first)}`,
    };
    return `${cells.length} ${symbol} ${paths[direction]}`;
  },
  cues: [
    step("slash", "slash", "Feature", 400, { standIn: "vanish" }),
    flourish("slash shake", "shake", 100, 200),
    sound("slash", 100, "stock:slice"),
  ],
});

export const ReapAdded = event("ReapAdded", {
  fields: { amount: count, reapBar: count, threshold: field.nullable(field.whole({ min: 1 })) },
  does: [ReapBar.set("reapBar", "threshold")],
  says: "+{amount}, {reapBar} in all",
  words: (e) => `+${e.amount}, ${e.threshold === null ? `${e.reapBar} in all` : `${e.reapBar} of ${e.threshold}`}`,
  cues: [step("reap", "reap", "Meters", 200, { easing: "out", standIn: "meter" })],
});

export const CellRefilled = event("CellRefilled", {
  fields: { ...CELL, symbol },
  does: [place(AT_CELL, "symbol")],
  says: "({col},{row}) fills with {symbol}",
  cues: [step("refill", "reveal", "Reels", 100, { easing: "out" })],
});

export const GridExpanded = event("GridExpanded", {
  fields: { cols: side, rows: side, reapBar: count },
  does: [resize("cols", "rows"), ReapBar.set("reapBar")],
  says: "grows to {cols}×{rows}",
  cues: [step("grow", "grow", "Feature", 700, { easing: "in-out" }), sound("grow", 0, "stock:rumble")],
});

export function checkGrowth(event: Logged<typeof GridExpanded>, { heights }: Before): void {
  const [cols, rows] = [heights.length, heights[0]!];
  if (event.cols >= cols && event.rows >= rows) return;
  throw new FieldError(["cols"], `a ${cols}×${rows} grid cannot expand to ${event.cols}×${event.rows}.`);
}
