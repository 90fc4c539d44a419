import type { AnyForce } from "../events/force.ts";
import { counted, formatNumber } from "../events/wording.ts";
import type { Figure } from "../rules/contract.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { decimal, margin, oneIn, percent } from "./figures.ts";
import type { Summary } from "./summary.ts";

/** A result as words and bars. The terminal, the report and the studio each draw these in their own way. */
export interface Chart {
  readonly title: string;
  /** The first is over the labels. */
  readonly columns: readonly string[];
  /** What the bars measure. */
  readonly bars: string;
  readonly rows: readonly Row[];
}

export interface Row {
  readonly label: string;
  readonly cells: readonly string[];
  /** From 0 to 1, the longest of its chart. */
  readonly bar: number;
  /** The feature or symbol whose colour it takes. */
  readonly subject?: string | undefined;
  readonly example?: Example | undefined;
}

/** A round that a row stands for. A force here takes the place of the run's own. */
export interface Example {
  readonly round: number;
  readonly force?: AnyForce | undefined;
}

export interface Headline {
  readonly label: string;
  readonly value: string;
  readonly note: string;
}

export function chart(title: string, bars: string, columns: readonly string[], rows: readonly Row[]): Chart {
  const longest = Math.max(...rows.map(({ bar }) => bar));
  return { title, bars, columns, rows: rows.map((row) => ({ ...row, bar: row.bar > 0 ? row.bar / longest : 0 })) };
}

const exampleAt = (round: number | null): Example | undefined => (round === null ? undefined : { round });

export function headlinesOf(summary: Summary): Headline[] {
  const { rtp, error95, hitRate, standardDeviation, maxWin, bet, rounds, from, seed } = summary;
  return [
    { label: "Return", value: percent(rtp, 3), note: error95 === null ? "" : `${margin(error95)} at 95%` },
    { label: "Hit rate", value: percent(hitRate), note: hitRate > 0 ? `1 round in ${decimal(1 / hitRate, 2)}` : "" },
    {
      label: "Standard deviation",
      value: standardDeviation === null ? "–" : decimal(standardDeviation, 2),
      note: "bets",
    },
    { label: "Largest win", value: `×${decimal(maxWin.win / bet, 1)}`, note: `${counted(maxWin.win, "credit")}` },
    { label: "Rounds", value: formatNumber(rounds), note: `seed ${seed}, from round ${from}` },
  ];
}

export function chartsOf(game: Ruleset, summary: Summary): Chart[] {
  const figures = game.figures.map((figure) => figureOf(game, figure, summary));
  const charts = [histogramOf(summary), featuresOf(game, summary), symbolsOf(summary), ...figures];
  return charts.filter(({ rows }) => rows.length > 0);
}

export function largestWinsOf({ largestWins, bet }: Summary): Chart {
  const rows = largestWins.map(({ win, round }) => ({
    label: `Round ${round}`,
    cells: [formatNumber(win), decimal(win / bet, 1)],
    bar: win,
    example: { round },
  }));
  return chart("Largest wins", "win", ["Round", "Credits", "Bets"], rows);
}

function histogramOf({ histogram, rounds }: Summary): Chart {
  const reached = histogram.slice(0, histogram.findLastIndex((bin) => bin.rounds > 0) + 1);
  const rows = reached.map((bin) => ({
    label: binLabel(bin.fromBets, bin.toBets),
    cells: [formatNumber(bin.rounds), oneIn(bin.rounds / rounds), percent(bin.rtp)],
    bar: Math.log1p(bin.rounds),
    example: exampleAt(bin.firstRound),
  }));
  return chart("Wins by size", "rounds, on a log scale", ["Bets", "Rounds", "1 in", "Return"], rows);
}

export function binLabel(from: number, to: number | null): string {
  if (to === null) return `${formatNumber(from)} or more`;
  if (from === 0) return to === 0 ? "No win" : `Under ${to}`;
  return `${formatNumber(from)} to ${formatNumber(to)}`;
}

function featuresOf(game: Ruleset, { features, noFeature, rounds, bet }: Summary): Chart {
  const row = (label: string, count: number, win: bigint, rtp: number): Row => ({
    label,
    cells: [
      formatNumber(count),
      oneIn(count / rounds),
      count > 0 ? decimal(Number(win) / count / bet, 2) : "–",
      percent(rtp),
    ],
    bar: rtp,
  });
  const rows = game.features.map(({ id, title }) => {
    const { triggers, win, rtp, firstRound } = features[id]!;
    return { ...row(title, triggers, win, rtp), subject: id, example: exampleAt(firstRound) };
  });
  const none = row("No feature", noFeature.rounds, noFeature.win, noFeature.rtp);
  const listed = game.features.reduce((sum, { id }) => sum + features[id]!.triggers, noFeature.rounds);
  const title = listed > rounds ? "Features (a round with several counts under each)" : "Features";
  return chart(title, "return", ["Feature", "Rounds", "1 in", "Mean bets", "Return"], [none, ...rows]);
}

function symbolsOf({ symbols, noSymbol, wand, capped, rounds }: Summary): Chart {
  const rows: Row[] = symbols.map((symbol) => ({
    label: symbol.id,
    cells: [oneIn(symbol.rounds / rounds), percent(symbol.rtp)],
    bar: symbol.rtp,
    subject: symbol.id,
    example: exampleAt(symbol.firstRound),
  }));
  if (noSymbol) rows.push({ label: "No symbol", cells: ["–", percent(noSymbol.rtp)], bar: noSymbol.rtp });
  if (wand.win !== 0n) rows.push({ label: "The wand", cells: ["–", percent(wand.rtp)], bar: wand.rtp });
  if (capped?.rounds) {
    const cells = [oneIn(capped.rounds / rounds), percent(capped.rtp)];
    rows.push({ label: "The cap", cells, bar: 0, example: exampleAt(capped.firstRound) });
  }
  return chart("Symbols", "return", ["Symbol", "Pays 1 in", "Return"], rows);
}

function figureOf(game: Ruleset, { id, title, label = "Case" }: Figure, { figures, bet }: Summary): Chart {
  const { rounds: tallied, cases } = figures[id]!;
  const subject = game.features.find((feature) => feature.figures.some((figure) => figure.id === id))?.id;
  const rows = (tallied > 0 ? cases : []).map(({ case: name, rounds, win, firstRound }) => ({
    label: String(name),
    cells: [formatNumber(rounds), percent(rounds / tallied), rounds > 0 ? decimal(Number(win) / rounds / bet, 1) : "–"],
    bar: rounds,
    subject,
    example: exampleAt(firstRound),
  }));
  return chart(title, "rounds", [label, "Rounds", "Share", "Mean bets"], rows);
}
