import { defineView, type Explanation } from "../../define/index.ts";
import { paySum, type AllFacts } from "../../define/raw-view.ts";
import { counted, formatPosition } from "../../define/raw.ts";
import { payOf, symbolOf } from "./config/symbols.ts";
import type { Tarot } from "./game.ts";
import type { CellConverted, LineWon, TriggerSuppressed, WaysWon } from "./named-events.ts";
import type { SlotFacts } from "./verdict.ts";

export function conversion(e: CellConverted, { titleOf }: SlotFacts): string {
  return `${titleOf(e.feature)} turns ${formatPosition(e)} from ${e.from} into ${e.to}`;
}

function whySuppressed(
  { feature, columns, reason }: TriggerSuppressed,
  { config, before, titleOf }: SlotFacts,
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

function whyThisPay(win: LineWon | WaysWon, facts: SlotFacts): Explanation {
  const { config, before, after } = facts;
  const pay = payOf(symbolOf(config, win.symbol)!, win.count);
  const text =
    win.type === "LineWon"
      ? `Line ${win.line} starts with ${win.count} ${win.symbol}: ${win.cells.map(formatPosition).join(" ")}.`
      : `${win.symbol} is in each of the first ${win.count} columns, in ${counted(win.ways, "way")}.`;
  const wilds = win.cells.filter(({ col, row }) => before.grid[col]?.[row]?.symbolId !== win.symbol).length;
  return {
    text: wilds > 0 ? `${text} A WILD stands in on ${counted(wilds, "cell")}.` : text,
    lines: paySum(after.spin!.wins.at(-1)!, pay, win.seq, facts as unknown as AllFacts),
  };
}

/** The events of the slot itself. */
export const slotExplained = defineView<Tarot>({
  explain: {
    TarotLanded: (e) => `${e.tarotType} lands, and fills all of column ${e.col}.`,
    FeatureTriggered: (e, { titleOf }) =>
      `${titleOf(e.feature)} triggers: its tarot is on ${e.count} columns (${e.columns.join(", ")}), and two are enough.`,
    TriggerSuppressed: whySuppressed,
    TarotRemoved: (e) => `The tarot on column ${e.col} has triggered its feature, and leaves its cells empty.`,
    CellRevealed: (e) => `${formatPosition(e)}, freed by the tarot, reveals ${e.symbol}.`,
    ModeEntered: (e, { titleOf }) =>
      `The paid spin is over, and ${counted(e.spins, `free ${titleOf(e.mode)} spin`)} start${e.multiplier === 1 ? "" : `, each paid ×${e.multiplier}`}.`,
    CellConverted: (e, facts) => `${conversion(e, facts)}.`,
    LineWon: whyThisPay,
    WaysWon: whyThisPay,
    SpinSettled: (_, { before }) =>
      before.spin?.wins.length
        ? undefined
        : "No run of 3 or more that pays starts in column 0, so the spin wins nothing.",
  },
});
