import type { Win } from "../../declare/perform.ts";
import type { Position } from "../../declare/position.ts";
import { ofType } from "../../events/turns.ts";
import type { KnownEvent } from "../../events/types.ts";
import { formatNumber, formatSymbol } from "../../events/wording.ts";
import { spinAround } from "../../state/provenance.ts";
import type { Explanation, Line } from "../view.ts";
import type { AllFacts } from "./facts.ts";

/** A win of any game. It is a sum only where the paytable gives its amount, as a game may pay in ways of its own. */
export function winLines(win: Win, seq: number, facts: AllFacts): Line[] {
  const symbol = facts.config.symbols.find(({ id }) => id === win.symbol);
  const table: unknown[] = symbol && "payValues" in symbol && Array.isArray(symbol.payValues) ? symbol.payValues : [];
  const pay = table[Math.min(win.count ?? win.cells.length, table.length) - 1];
  if (typeof pay === "number" && amountOf(win, pay, facts) === win.payout) return paySum(win, pay, seq, facts);
  const label = win.symbol === null ? "pays" : `${formatSymbol(win.symbol)} pays`;
  return [
    { label, detail: formatNumber(win.payout), marked: true, cells: win.cells },
    ...multiplied(win.payout, seq, facts),
  ];
}

function amountOf({ ways }: Win, pay: number, { before }: AllFacts): number {
  return pay * (ways ?? 1) * (before.round?.betPerLine ?? 1);
}

/** What else a win's payout was multiplied by. */
export interface Factor {
  readonly label: string;
  readonly factor: number;
}

/** A win as arithmetic: its cells, its paytable entry, the bet and the spin's multiplier. */
export function paySum(win: Win, pay: number, seq: number, facts: AllFacts, factors: readonly Factor[] = []): Line[] {
  const { cells, ways, payout } = win;
  const due = factors.reduce((product, { factor }) => product * factor, amountOf(win, pay, facts));
  const symbol = formatSymbol(String(win.symbol));
  return [
    { label: `paytable: ${win.count ?? cells.length} ${symbol}`, detail: formatNumber(pay), cells },
    ...(ways === null ? [] : [{ label: `ways${waysSum(win, facts)}`, detail: `× ${formatNumber(ways)}`, cells }]),
    ...factors.map(({ label, factor }) => ({ label, detail: `× ${formatNumber(factor)}` })),
    { label: "bet per line", detail: `× ${formatNumber(facts.before.round?.betPerLine ?? 1)}` },
    { label: "pays", detail: `= ${formatNumber(payout)}`, marked: true, suspect: due !== payout },
    ...multiplied(payout, seq, facts),
  ];
}

/** The matching cells of each column multiplied, less the ways of wilds alone. Nothing, if neither gives its ways. */
function waysSum({ cells, symbol, ways }: Win, { before }: AllFacts): string {
  const columns = [...new Set(cells.map(({ col }) => col))].map((col) => cells.filter((cell) => cell.col === col));
  const isWild = ({ col, row }: Position): boolean => before.grid[col]?.[row]?.symbolId !== symbol;
  const [all, wilds] = [columns.map(({ length }) => length), columns.map((column) => column.filter(isWild).length)];
  const product = (counts: number[]): number => counts.reduce((a, b) => a * b, 1);
  if (all.length > 0 && product(all) === ways) return `: ${all.join("×")}`;
  return product(all) - product(wilds) === ways ? `: ${all.join("×")} − ${wilds.join("×")} of WILDs alone` : "";
}

function multiplied(amount: number, seq: number, { turn, titleOf }: AllFacts): Line[] {
  const applied = ofType(spinAround(turn, seq), "MultiplierApplied");
  if (applied.length === 0) return [];
  const total = applied.reduce((product, { factor }) => product * factor, amount);
  return [
    ...applied.map(({ source, factor }) => ({
      label: source ? `${titleOf(source)} multiplier` : "multiplier",
      detail: `× ${factor}`,
    })),
    { label: "adds to the spin", detail: `= ${formatNumber(total)}`, marked: true },
  ];
}

export function whyThisTotal(
  { seq, baseWin, multiplier, win }: KnownEvent<"SpinSettled">,
  { turn, before, vocabulary }: AllFacts,
): Explanation {
  const wins = before.spin?.wins ?? [];
  if (wins.length === 0 && win === 0) return { text: "Nothing has paid in this spin, so it wins nothing." };
  const spin = spinAround(turn, seq);
  const payers = spin.flatMap((event) =>
    vocabulary.kindOf(event).does.flatMap(({ op }) => (op === "win" ? [event] : [])),
  );
  const { maxWin } = vocabulary.config;
  const cut = maxWin === undefined ? 0 : baseWin * multiplier - win;
  const byWand = cut <= 0 && win !== baseWin * multiplier && ofType(spin, "SpellCast").length > 0;
  return {
    text: `The spin pays ${wins.length === 1 ? "its one win" : `the sum of its ${wins.length} wins`}${multiplier === 1 ? "" : ", times its multiplier"}${byWand ? ", as its cast raises it" : ""}.`,
    lines: [
      ...wins.map(({ payout, cells }, at) => ({
        label: payers[at] ? vocabulary.describe(payers[at]).replace(/: [\d,]+$/, "") : "a win",
        detail: `${at > 0 ? "+ " : ""}${formatNumber(payout)}`,
        cells,
      })),
      ...(multiplier === 1 ? [] : [{ label: `multiplier, on ${formatNumber(baseWin)}`, detail: `× ${multiplier}` }]),
      ...(byWand ? [{ label: "deck and jokers", detail: `+ ${formatNumber(win - baseWin * multiplier)}` }] : []),
      ...(cut > 0
        ? [{ label: `over the cap of ${formatNumber(maxWin!)} bets`, detail: `− ${formatNumber(cut)}` }]
        : []),
      { label: "wins", detail: `= ${formatNumber(win)}`, marked: true },
    ],
  };
}
