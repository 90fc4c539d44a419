import { FEATURES, titleOf } from "../config/vocabulary.ts";
import type { Force } from "../events/force.ts";
import { counted, formatNumber } from "../events/wording.ts";
import type { Estimate, Part } from "./estimate.ts";
import { decimal, margin, oneIn, percent } from "./figures.ts";
import type { Summary } from "./summary.ts";
import type { VariedEstimate } from "./vary.ts";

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
  readonly force?: Force | undefined;
}

export interface Headline {
  readonly label: string;
  readonly value: string;
  readonly note: string;
}

function chart(title: string, bars: string, columns: readonly string[], rows: readonly Row[]): Chart {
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

export function chartsOf(summary: Summary): Chart[] {
  const charts = [histogramOf(summary), featuresOf(summary), symbolsOf(summary), deathSizesOf(summary)];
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

function binLabel(from: number, to: number | null): string {
  if (to === null) return `${formatNumber(from)} or more`;
  if (from === 0) return to === 0 ? "No win" : `Under ${to}`;
  return `${formatNumber(from)} to ${formatNumber(to)}`;
}

function featuresOf({ features, noFeature, rounds, bet }: Summary): Chart {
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
  const rows = FEATURES.map((feature) => {
    const { triggers, win, rtp, firstRound } = features[feature];
    return { ...row(titleOf(feature), triggers, win, rtp), subject: feature, example: exampleAt(firstRound) };
  });
  const none = row("No feature", noFeature.rounds, noFeature.win, noFeature.rtp);
  return chart("Features", "return", ["Feature", "Rounds", "1 in", "Mean bets", "Return"], [none, ...rows]);
}

function symbolsOf({ symbols, wand, rounds }: Summary): Chart {
  const rows: Row[] = symbols.map((symbol) => ({
    label: symbol.id,
    cells: [oneIn(symbol.rounds / rounds), percent(symbol.rtp)],
    bar: symbol.rtp,
    subject: symbol.id,
    example: exampleAt(symbol.firstRound),
  }));
  if (wand.win !== 0n) rows.push({ label: "The wand", cells: ["–", percent(wand.rtp)], bar: wand.rtp });
  return chart("Symbols", "return", ["Symbol", "Pays 1 in", "Return"], rows);
}

function deathSizesOf({ deathSizes, features, bet }: Summary): Chart {
  const { triggers } = features.DEATH;
  const rows = (triggers > 0 ? deathSizes : []).map(({ cols, rows, rounds, win, firstRound }) => ({
    label: `${cols}×${rows}`,
    cells: [
      formatNumber(rounds),
      percent(rounds / triggers),
      rounds > 0 ? decimal(Number(win) / rounds / bet, 1) : "–",
    ],
    bar: rounds,
    subject: "DEATH",
    example: exampleAt(firstRound),
  }));
  return chart("Death's final grid", "rounds", ["Size", "Rounds", "Share", "Mean bets"], rows);
}

export function partsOf({ noFeature, features }: Estimate): Chart {
  const row = (label: string, { chance, rtp, error95, samples, largest }: Part, subject?: string): Row => ({
    label,
    cells: [
      oneIn(chance),
      chance > 0 ? decimal(rtp / chance, 2) : "–",
      percent(rtp, 3),
      samples > 0 ? margin(error95) : "exact",
      samples > 0 ? formatNumber(samples) : "–",
    ],
    bar: rtp,
    subject,
    example: largest ?? undefined,
  });
  const rows = [row("No feature", noFeature), ...FEATURES.map((name) => row(titleOf(name), features[name], name))];
  const columns = ["Feature", "1 in (exact)", "Mean bets", "Return", "At 95%", "Sampled"];
  return chart("Where the return comes from", "return", columns, rows);
}

export function variationOf(paths: readonly string[], estimates: readonly VariedEstimate[]): Chart {
  const textOf = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
  const rows = estimates.map(({ values, rtp, error95, noFeature, features }) => ({
    label: textOf(values[0]),
    cells: [
      ...values.slice(1).map(textOf),
      percent(rtp, 3),
      margin(error95),
      ...[noFeature, ...FEATURES.map((name) => features[name])].map((part) => percent(part.rtp)),
    ],
    bar: rtp,
  }));
  return chart(
    `The return by ${paths.join(" and ")}`,
    "return",
    [...(paths.length > 1 ? paths : ["Value"]), "Return", "At 95%", "No feature", ...FEATURES.map(titleOf)],
    rows,
  );
}

/** What an estimate had to sample, in a sentence or two. */
export function methodOf({ noFeature, features }: Estimate): string {
  const forced = Object.values(features).some(({ samples }) => samples > 0);
  const rest = forced ? "Each feature was forced, sampled and weighted by its exact odds." : "No feature can trigger.";
  if (noFeature.samples === 0) return `Rounds with no feature are exact. ${rest}`;
  const exact = `Rounds with no feature return exactly ${percent(noFeature.exactRtp, 3)} without the wand.`;
  return `${exact} What the wand adds to them had to be sampled. ${rest}`;
}
