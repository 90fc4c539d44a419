// A lookup table's figures, in the words of a simulation's.
import { WIN_BOUNDS, type TableFigures } from "../stake/figures.ts";
import { decimal, oneIn, percent } from "./figures.ts";
import { binLabel, chart, type Chart, type Headline } from "./tables.ts";

export function headlinesOfTable({ rtp, hitRate, deviation, largest }: TableFigures, cost: number): Headline[] {
  return [
    {
      label: "Return",
      value: percent(rtp, 3),
      note: cost === 1 ? "of a bet" : `of ${decimal(cost, cost % 1 ? 2 : 0)} bets`,
    },
    { label: "Hit rate", value: percent(hitRate), note: hitRate > 0 ? `1 round in ${decimal(1 / hitRate, 2)}` : "" },
    { label: "Standard deviation", value: decimal(deviation, 2), note: "bets" },
    { label: "Largest win", value: `×${decimal(largest.win, 1)}`, note: `1 round in ${oneIn(largest.chance)}` },
  ];
}

export function histogramOfTable({ bands }: TableFigures): Chart {
  const bounds = [0, 0, ...WIN_BOUNDS];
  const rows = bands.map(({ chance, rtp }, at) => ({
    label: binLabel(bounds[at]!, bounds[at + 1] === Infinity ? null : bounds[at + 1]!),
    cells: [oneIn(chance), percent(rtp)],
    bar: rtp,
  }));
  const reached = rows.slice(0, bands.findLastIndex(({ chance }) => chance > 0) + 1);
  return chart("Wins by size", "return", ["Bets", "1 in", "Return"], reached);
}
