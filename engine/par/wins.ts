// The tables of whole rounds: how often they win, how much, and how far the return strays.
import { total } from "../rules/total.ts";
import { replayCommand } from "../simulation/replay.ts";
import { Z_95 } from "../simulation/sums.ts";
import { binLabel, type Headline } from "../simulation/tables.ts";
import { BIN_STARTS } from "../simulation/tally.ts";
import { scaled, type Figure, type Odds } from "./odds.ts";
import { shareCells, timesCells } from "./pays.ts";
import { bets, fine, fineShare, frequency, share, textOf, whole, type Cell, type Row, type Table } from "./sheet.ts";

const Z_90 = 1.644854;
const RANGE_ROUNDS = [1e3, 1e4, 1e5, 1e6, 1e7];

type Writer = (value: number | null) => Cell;

export function figuresTable(odds: Odds): Table {
  const { deviation, largest } = odds;
  const row = (label: string, write: Writer, { value, margin, basis }: Figure, canBeRare = false): Row => ({
    cells: [label, write(value), write(margin), canBeRare ? bets(1 / value) : null, basis],
  });
  const isSeen = largest.chance.basis !== "exact";
  const size: Figure = { value: largest.win / odds.bet, margin: null, basis: isSeen ? "sampled" : "exact" };
  const cap = odds.play.config.maxWin === undefined ? undefined : odds.read({ kind: "cap" }).times;
  return {
    title: "Main figures",
    note: isSeen ? "A larger win than the largest seen may be possible." : undefined,
    columns: ["Figure", "Value", "±", "1 in", "Basis"],
    rows: [
      row("Return", fineShare, odds.rtp),
      row("Hit rate", fineShare, odds.read({ kind: "won" }).times, true),
      row("Standard deviation, in bets", fine, deviation),
      row("Volatility index at 90%", fine, scaled(deviation, Z_90)),
      row("Volatility index at 95%", fine, scaled(deviation, Z_95)),
      row(isSeen ? "Largest win seen, in bets" : "Largest win, in bets", bets, size),
      row("Chance of so large a win", frequency, largest.chance, true),
      ...(cap ? [row("Chance of reaching the cap", frequency, cap, true)] : []),
    ],
  };
}

export function headlinesOf(odds: Odds): Headline[] {
  const { largest } = odds;
  const headline = (label: string, write: Writer, { value, margin, basis }: Figure): Headline => ({
    label,
    value: textOf(write(value)),
    note: margin === null ? basis : `± ${textOf(write(margin))}, ${basis}`,
  });
  return [
    headline("Return", fineShare, odds.rtp),
    headline("Hit rate", share, odds.read({ kind: "won" }).times),
    headline("Standard deviation", bets, odds.deviation),
    {
      label: "Largest win",
      value: `×${textOf(bets(largest.win / odds.bet))}`,
      note: `1 round in ${textOf(whole(1 / largest.chance.value))}, ${largest.chance.basis}`,
    },
  ];
}

export function distributionTable(odds: Odds): Table {
  const last = Math.max(...odds.items.map((item) => (item.kind === "bin" ? item.bin : 0)));
  const bins = Array.from({ length: last + 1 }, (_, bin) => odds.read({ kind: "bin", bin }));
  const rows = bins.map(({ times, rtp }, bin): Row => {
    const label = binLabel(BIN_STARTS[bin - 1] ?? 0, BIN_STARTS[bin] ?? null);
    return { cells: [label, ...timesCells(times), ...shareCells(rtp), times.basis] };
  });
  const { rtp } = odds;
  const hasExactParts = bins[0]!.times.basis !== "exact" && rtp.basis.startsWith("exact");
  const error = rtp.value - total(bins, (bin) => bin.rtp.value);
  const errorRow = { cells: ["Sampling error", null, null, null, fineShare(error), null, null] };
  return {
    title: "Wins by size",
    note: `Each bin reaches up to its upper end, without it.${hasExactParts ? " The sampling error is what the exact pays return, less what they paid in these rounds." : ""}`,
    columns: ["Win, in bets", "Chance", "±", "1 in", "Return", "±", "Basis"],
    rows: [
      ...rows,
      ...(hasExactParts ? [errorRow] : []),
      { cells: ["Total", frequency(1), null, null, ...shareCells(rtp), rtp.basis], isTotal: true },
    ],
  };
}

export function rangeTable({ rtp, deviation }: Odds): Table {
  const isExact = rtp.basis === "exact" && deviation.basis === "exact";
  const basis = isExact ? "exact" : rtp.basis.startsWith("exact") ? "exact + sampled" : "sampled";
  const rows = RANGE_ROUNDS.map((rounds): Row => {
    const reach = scaled(deviation, Z_95 / Math.sqrt(rounds));
    // The two errors go together, as a large win raises both, so they are added whole.
    const margin = isExact ? null : (rtp.margin ?? 0) + (reach.margin ?? 0);
    const ends = [Math.max(0, rtp.value - reach.value), rtp.value + reach.value];
    return { cells: [whole(rounds), ...ends.map(share), share(margin), basis] };
  });
  return {
    title: "The return's 95% range",
    note: "The return ± the volatility index at 95% ÷ √rounds. This takes the total to be normal, which is rough after few rounds. The ± is of each end.",
    columns: ["After rounds", "From", "To", "±", "Basis"],
    rows,
  };
}

export function largestWinTable({ play, largest }: Odds): Table {
  return {
    title: "The largest win",
    rows: [{ cells: ["In credits", whole(largest.win)] }, { cells: ["Replay it", replayCommand(play, largest)] }],
  };
}
