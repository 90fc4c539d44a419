// The tables that split the return: by part, and by symbol and count.
import { keyOf, type Item, type PartNumber } from "../simulation/audit.ts";
import { scaled, type Figure, type Odds, type Reading } from "./odds.ts";
import { paytableOf } from "./paytable.ts";
import { bets, fine, fineShare, frequency, given, whole, type Cell, type Row, type Table } from "./sheet.ts";

type Pay = Item & { readonly kind: "pay" };
type Win = Item & { readonly kind: "pay" | "prize" };

const isWin = ({ kind }: Item): boolean => kind === "pay" || kind === "prize";
const multiplierOf = ({ rtp, listed }: Reading): number => rtp.value / listed;

/** Past this, a chance times the cycle no longer rounds to the right whole number. */
const LONGEST_CYCLE = 1e13;

function titleOf({ play }: Odds, part: PartNumber): string {
  return play.game.features[part - 1]?.title ?? "Base game";
}

export const shareCells = ({ value, margin }: Figure): Cell[] => [fineShare(value), fineShare(margin)];

/** How often a round, its interval, and the N of "1 in N". */
export const timesCells = ({ value, margin }: Figure): Cell[] => [frequency(value), frequency(margin), bets(1 / value)];

/** What changes a round's win after its parts have paid. */
function adjustmentsOf(odds: Odds): [string, Reading][] {
  const { wand, maxWin } = odds.play.config;
  const rows: [string, Item, boolean][] = [
    ["The wand, with its rounding", { kind: "wand" }, wand !== undefined],
    ["Cut by the cap", { kind: "cap" }, maxWin !== undefined],
  ];
  return rows.filter(([, , isThere]) => isThere).map(([label, item]) => [label, odds.read(item)]);
}

export function returnTable(odds: Odds): Table {
  const row = (label: string, rtp: Figure, mean?: Figure): Row => ({
    cells: [label, ...shareCells(rtp), bets(mean?.value), bets(mean?.margin), rtp.basis],
  });
  const parts = odds.parts.map((part) => {
    const { rtp } = odds.read({ kind: "part", part });
    const triggers = odds.read({ kind: "triggers", part }).times.value;
    return row(titleOf(odds, part), rtp, triggers > 0 ? scaled(rtp, 1 / triggers) : undefined);
  });
  return {
    title: "Return by part",
    note: "A win belongs to the feature that is in play when it is paid. The mean is in bets, for each trigger.",
    columns: ["Part", "Return", "±", "Mean win", "±", "Basis"],
    rows: [
      ...parts,
      ...adjustmentsOf(odds).map(([label, { rtp }]) => row(label, rtp)),
      { ...row("Total", odds.rtp), isTotal: true },
    ],
  };
}

export function triggersTable(odds: Odds): Table {
  const rowsOf = (part: PartNumber): Row[] => {
    const row = (item: Item, count: Cell): Row => {
      const { times } = odds.read(item);
      return { cells: [titleOf(odds, part), count, ...timesCells(times), times.basis] };
    };
    const counts = odds.items.flatMap((item) => (item.kind === "trigger" && item.part === part ? [item.count] : []));
    const rows = counts
      .sort((a, b) => a - b)
      .map((count) => row({ kind: "trigger", part, count }, whole(count || null)));
    return rows.length === 1
      ? rows
      : [...rows, { ...row({ kind: "triggers", part }, "any"), isTotal: rows.length > 1 }];
  };
  return {
    title: "Triggers",
    columns: ["Feature", "Count", "Times a round", "±", "1 in", "Basis"],
    rows: odds.parts.filter((part) => part > 0).flatMap(rowsOf),
  };
}

/** `cycle` is the number of equally likely ways in which the base game can land, if it has one. */
export function paysTable(odds: Odds, cycle: number | undefined): Table {
  const { config, betPerLine } = odds.play;
  const paytable = paytableOf(odds.play);
  const hasCycle = cycle !== undefined && cycle <= LONGEST_CYCLE;
  const row = (labels: Cell[], { times, rtp, seen }: Partial<Reading> & { rtp: Figure }, inCycle?: number): Row => ({
    cells: [
      ...[0, 1, 2, 3, 4].map((at) => labels[at] ?? null),
      ...(hasCycle ? [whole(inCycle)] : []),
      ...(times ? timesCells(times) : [null, null, null]),
      ...[...shareCells(rtp), whole(seen), rtp.basis],
    ],
  });

  const hasMultipliers = odds.items.some((item) => isWin(item) && Math.abs(multiplierOf(odds.read(item)) - 1) > 1e-9);

  const payRow = (item: Win): Row => {
    const reading = odds.read(item);
    const { times, listed } = reading;
    const part = titleOf(odds, item.part);
    const labels =
      item.kind === "pay"
        ? [part, config.symbols[item.symbol]!.id, whole(item.count || null)]
        : [part, item.event, null];
    const lineBet = betPerLine / odds.bet;
    if (item.kind === "pay" && reading.seen === 0) {
      const pay = paytable!.payOf(item.symbol, item.count);
      return row([...labels, whole(pay)], { ...reading, rtp: scaled(times, pay * lineBet) });
    }
    const pay = Number((listed / times.value / lineBet).toPrecision(12));
    return row(
      [...labels, given(pay, 2), hasMultipliers ? fine(multiplierOf(reading)) : null],
      reading,
      item.part === 0 && hasCycle ? Math.round(times.value * cycle) : undefined,
    );
  };

  /** The paytable's entries that a sample missed, up to the largest count that it met. */
  const missedIn = (part: PartNumber, seen: readonly Pay[]): Pay[] => {
    if (!paytable || odds.isExact(part)) return [];
    const keys = new Set(seen.map(keyOf));
    const most = Math.max(0, ...seen.map(({ count }) => count));
    return [...config.symbols.keys()]
      .flatMap((symbol) => paytable.stepsOf(symbol).map((count): Pay => ({ kind: "pay", part, symbol, count })))
      .filter((item) => item.count <= most && !keys.has(keyOf(item)) && paytable.payOf(item.symbol, item.count) > 0);
  };

  const rowsOf = (part: PartNumber): Row[] => {
    const own = odds.items.filter((item) => "part" in item && item.part === part);
    const seen = own.filter((item) => item.kind === "pay");
    const pays = [...seen, ...missedIn(part, seen)].sort((a, b) => a.symbol - b.symbol || b.count - a.count);
    const prizes = own.filter((item) => item.kind === "prize").sort((a, b) => (a.event < b.event ? -1 : 1));
    const sum = odds.read({ kind: "part", part });
    const subtotal = row([titleOf(odds, part), "Subtotal"], { rtp: sum.rtp, seen: sum.seen });
    return [...[...pays, ...prizes].map(payRow), { ...subtotal, isTotal: true }];
  };

  return {
    title: "Pays",
    note: `A hit is a winning line, way or group. Its pay is in line bets, and is a mean where it varies. Each return is hits × pay${hasMultipliers ? " × mean multiplier" : ""} ÷ a round's cost in line bets.`,
    columns: [
      "Part",
      "Symbol or prize",
      "Count",
      "Pay",
      "Mean ×",
      ...(hasCycle ? ["Hits a cycle"] : []),
      "Hits a round",
      "±",
      "1 in",
      "Return",
      "±",
      "Rounds seen",
      "Basis",
    ],
    rows: [
      ...odds.parts.flatMap(rowsOf),
      ...adjustmentsOf(odds).map(([label, reading]) => row(["Whole round", label], reading)),
      { ...row(["Whole round", "Total"], { rtp: odds.rtp }), isTotal: true },
    ],
  };
}
