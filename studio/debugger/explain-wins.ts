import { payOf, symbolOf } from "../../engine/config/symbols.ts";
import { titleOf } from "../../engine/config/vocabulary.ts";
import { ofType } from "../../engine/events/turns.ts";
import type { LineWon, SpinSettled, WaysWon } from "../../engine/events/types.ts";
import { counted, describeEvent, formatNumber, formatPosition } from "../../engine/events/wording.ts";
import { spinAround } from "../../engine/state/provenance.ts";
import type { Explanation, Line, Setting } from "./explanation.ts";

/** A win as arithmetic: its cells, its paytable entry, the bet and the spin's multiplier. */
export function whyThisPay(win: LineWon | WaysWon, setting: Setting): Explanation {
  const { config, before } = setting;
  const pay = payOf(symbolOf(config, win.symbol)!, win.count);
  const betPerLine = before.round?.betPerLine ?? 1;
  const ways = win.type === "WaysWon" ? win.ways : 1;
  const lines: Line[] = [
    { label: `paytable: ${win.count} ${win.symbol}`, detail: formatNumber(pay), cells: win.cells },
    ...(win.type === "WaysWon"
      ? [{ label: `ways: ${waysSum(win, setting)}`, detail: `× ${formatNumber(ways)}`, cells: win.cells }]
      : []),
    { label: "bet per line", detail: `× ${formatNumber(betPerLine)}` },
    {
      label: "pays",
      detail: `= ${formatNumber(win.payout)}`,
      marked: true,
      suspect: pay * ways * betPerLine !== win.payout,
    },
    ...multiplied(win.payout, win.seq, setting),
  ];
  const text =
    win.type === "LineWon"
      ? `Line ${win.line} starts with ${win.count} ${win.symbol}: ${win.cells.map(formatPosition).join(" ")}.`
      : `${win.symbol} is in each of the first ${win.count} columns, in ${counted(win.ways, "way")}.`;
  const wilds = win.cells.filter(({ col, row }) => before.grid[col]?.[row]?.symbolId !== win.symbol).length;
  return { text: wilds > 0 ? `${text} A WILD stands in on ${counted(wilds, "cell")}.` : text, lines };
}

/** The matching cells of each column multiplied, less the ways of WILDs alone. */
function waysSum(win: WaysWon, { before }: Setting): string {
  const columns = Array.from({ length: win.count }, (_, col) => win.cells.filter((cell) => cell.col === col));
  const wilds = columns.map(
    (cells) => cells.filter(({ col, row }) => before.grid[col]?.[row]?.symbolId !== win.symbol).length,
  );
  const all = columns.map((cells) => cells.length).join("×");
  return wilds.includes(0) ? all : `${all} − ${wilds.join("×")} of WILDs alone`;
}

function multiplied(amount: number, seq: number, { turn }: Setting): Line[] {
  const [applied] = ofType(spinAround(turn, seq), "MultiplierApplied");
  if (!applied) return [];
  return [
    { label: `${titleOf(applied.source)} multiplier`, detail: `× ${applied.factor}` },
    { label: "adds to the spin", detail: `= ${formatNumber(amount * applied.factor)}`, marked: true },
  ];
}

export function whyThisTotal({ seq, baseWin, multiplier, win }: SpinSettled, { turn }: Setting): Explanation {
  const wins = spinAround(turn, seq).filter((event) => "payout" in event);
  if (wins.length === 0) return { text: "No run of 3 or more that pays starts in column 0, so the spin wins nothing." };
  const byWand = win !== baseWin * multiplier && ofType(spinAround(turn, seq), "SpellCast").length > 0;
  return {
    text: `The spin pays ${wins.length === 1 ? "its one win" : `the sum of its ${wins.length} wins`}${multiplier === 1 ? "" : ", times its multiplier"}${byWand ? ", as its cast raises it" : ""}.`,
    lines: [
      ...wins.map((one, at) => ({
        label: describeEvent(one).replace(/: [\d,]+$/, ""),
        detail: `${at > 0 ? "+ " : ""}${formatNumber(one.payout)}`,
        cells: one.cells,
      })),
      ...(multiplier === 1 ? [] : [{ label: `multiplier, on ${formatNumber(baseWin)}`, detail: `× ${multiplier}` }]),
      ...(byWand ? [{ label: "deck and jokers", detail: `+ ${formatNumber(win - baseWin * multiplier)}` }] : []),
      { label: "wins", detail: `= ${formatNumber(win)}`, marked: true },
    ],
  };
}
