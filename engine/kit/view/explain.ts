import type { Explanation, Logged } from "../../define/index.ts";
import { paySum, placeOn, stripOf, symbolAt, type AllFacts, type Factor, type Line } from "../../define/raw-view.ts";
import {
  BASE_MODE,
  counted,
  formatNumber,
  formatPosition,
  formatSymbol,
  type MaxWinReached,
  type ReelLanded,
} from "../../define/raw.ts";
import { entryFor } from "../paytable.ts";
import type { ScatterAwaited } from "../suspense.ts";
import type { SymbolsFell } from "../tumbles.ts";
import type { AnywhereWon, ClusterWon, LineWon, ScattersWon, WaysWon } from "../wins.ts";

type Won = Logged<typeof LineWon | typeof WaysWon | typeof ClusterWon | typeof AnywhereWon | typeof ScattersWon>;

function whyThisLanding(landing: Logged<typeof ReelLanded>, { config, after }: AllFacts): Explanation | undefined {
  const { col, symbols, stop } = landing;
  const strip = stripOf(config, landing, after.mode === BASE_MODE);
  if (!strip || stop === undefined) return undefined;
  const name = strip.set ? `${strip.set} strip` : "strip";
  return {
    text: `Column ${col} stops at ${stop}, one of the ${counted(strip.symbols.length, "place")} on its ${name}, and shows it from there down.`,
    lines: symbols.map((symbol, row) => ({
      label: `${formatPosition({ col, row })} ${symbol}`,
      detail: after.grid[col]?.[row]?.held ? "behind a held cell" : `place ${placeOn(strip, stop + row)}`,
      cells: [{ col, row }],
    })),
  };
}

function whyThisFall({ tumble, from, to, cells, symbols, places }: Logged<typeof SymbolsFell>): Explanation {
  const lines = [...new Set(cells.map(({ col }) => col))].map((col): Line => {
    const entered = [...cells.keys()].filter((at) => cells[at]!.col === col);
    return {
      label: `col ${col}: ${entered.map((at) => symbols[at]).join(", ")}`,
      detail: `${entered.length === 1 ? "place" : "places"} ${entered.map((at) => places[at]).join(", ")}`,
      cells: entered.map((at) => cells[at]!),
    };
  });
  const fell =
    from.length > 0 ? [{ label: "falling into the gaps", detail: counted(from.length, "symbol"), cells: to }] : [];
  return { text: `In tumble ${tumble} the gaps close, and each strip goes on from above.`, lines: [...fell, ...lines] };
}

function wordsOf(win: Won): string {
  const [count, symbol] = [win.count, formatSymbol(win.symbol)];
  switch (win.type) {
    case "LineWon":
      return `Line ${win.line} starts with ${count} ${symbol}: ${win.cells.map(formatPosition).join(" ")}.`;
    case "WaysWon":
      return `${symbol} is in ${count === 1 ? "the first column" : `each of the first ${count} columns`}, in ${counted(win.ways, "way")}.`;
    case "ClusterWon":
      return `A cluster of ${count} ${symbol} is joined across or down.`;
    case "AnywhereWon":
      return `The grid holds ${count} ${symbol}, which pay wherever they are.`;
    case "ScattersWon":
      return `The last grid holds ${count} ${symbol}. Scatters pay in whole bets, wherever they are.`;
  }
}

function factorsOf(win: Won, { config }: AllFacts): Factor[] {
  if (win.type === "ScattersWon") return [{ label: "line bets in a bet", factor: config.lineBets }];
  const wild = win.type === "LineWon" ? win.wildMultiplier : undefined;
  return [
    ...(wild ? [{ label: "a wild in the run", factor: wild }] : []),
    ...(win.tumbleMultiplier ? [{ label: "tumble multiplier", factor: win.tumbleMultiplier }] : []),
  ];
}

function whyThisPay(win: Won, facts: AllFacts): Explanation {
  const { config, before, after } = facts;
  const { payValues } = config.symbols.find(({ id }) => id === win.symbol) as { payValues?: number[] };
  const wilds = win.cells.filter((cell) => symbolAt(before, cell) !== win.symbol).length;
  return {
    text: wilds > 0 ? `${wordsOf(win)} The wild stands in on ${counted(wilds, "cell")}.` : wordsOf(win),
    lines: paySum(after.spin!.wins.at(-1)!, entryFor(payValues, win.count), win.seq, facts, factorsOf(win, facts)),
  };
}

function whyTheCap({ cap, uncapped }: Logged<typeof MaxWinReached>, { before }: AllFacts): Explanation {
  const won = before.round?.win ?? 0;
  return {
    text: "This spin takes the round to its cap, so it is the last, and its win is cut to fit.",
    lines: [
      { label: "the cap", detail: formatNumber(cap) },
      { label: "won before this spin", detail: `− ${formatNumber(won)}` },
      { label: `left of this spin's ${formatNumber(uncapped)}`, detail: `= ${formatNumber(cap - won)}`, marked: true },
    ],
  };
}

function whyTheWait({ col, cells }: Logged<typeof ScatterAwaited>): string {
  return `With ${counted(cells.length, "scatter")} landed, one more would award spins, and the strip of column ${col} has one.`;
}

export const EXPLAINERS = {
  ReelLanded: whyThisLanding,
  ScatterAwaited: whyTheWait,
  SymbolsFell: whyThisFall,
  LineWon: whyThisPay,
  WaysWon: whyThisPay,
  ClusterWon: whyThisPay,
  AnywhereWon: whyThisPay,
  ScattersWon: whyThisPay,
  MaxWinReached: whyTheCap,
};
