// An estimate as words and bars.
import { counted, formatNumber } from "../events/wording.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Estimate } from "./estimate.ts";
import { decimal, margin, oneIn, percent } from "./figures.ts";
import type { RarePay } from "./rare-pays.ts";
import type { Part } from "./return-parts.ts";
import { chart, type Chart, type Headline, type Row } from "./tables.ts";
import type { VariedEstimate } from "./vary.ts";

/** One of the things that a return comes from. */
interface Source extends Part {
  readonly title: string;
  readonly feature?: string | undefined;
}

/** The game's own parts where it has them, and else the rounds with no feature and those of each. */
export function sourcesOf(game: Ruleset, { noFeature, features, parts }: Estimate): Source[] {
  if (parts) return parts.map((part) => ({ ...(part.feature ? features[part.feature]! : EVERY_ROUND), ...part }));
  return [
    { ...noFeature, title: "No feature" },
    ...game.features.map(({ id, title }) => ({ ...features[id]!, title, feature: id })),
  ];
}

const EVERY_ROUND = { chance: 1, error95: 0, samples: 0, largest: null };

function samplesOf({ noFeature, features, sampledBecause }: Estimate): number {
  const parts = [noFeature, ...Object.values(features)];
  if (sampledBecause === undefined) return parts.reduce((sum, { samples }) => sum + samples, 0);
  // Plain rounds may each count under several features.
  const { samples, chance } = parts.find((part) => part.samples > 0)!;
  return Math.round(samples / chance);
}

/** Whether the game gave every part of its return in closed form. */
export function isExactInParts(estimate: Estimate): boolean {
  return estimate.parts !== undefined && samplesOf(estimate) === 0;
}

/** The precision of a return, in a few words. */
export function precisionOf(estimate: Estimate): string {
  return samplesOf(estimate) === 0 ? "Exact" : `${margin(estimate.error95)} at 95%`;
}

export function returnHeadlinesOf(estimate: Estimate): Headline[] {
  const { rtp, noFeature, sampledBecause } = estimate;
  const samples = samplesOf(estimate);
  const headline = { label: "Return", value: percent(rtp, 3), note: precisionOf(estimate) };
  const sampled = (note: string): Headline => ({ label: "Sampled", value: formatNumber(samples), note });
  if (samples === 0) return [headline];
  if (sampledBecause !== undefined) return [headline, sampled("plain rounds")];
  const exact = { label: "Of that, exact", value: percent(noFeature.exactRtp, 3), note: "from rounds with no feature" };
  return [headline, exact, sampled("forced rounds")];
}

export function partsOf(game: Ruleset, estimate: Estimate): Chart {
  const plain = estimate.sampledBecause !== undefined;
  const rows = sourcesOf(game, estimate).map(({ title, feature, chance, rtp, error95, samples, largest }): Row => ({
    label: title,
    cells: [
      // A part that every round has would read as if it always paid.
      estimate.parts && !feature ? "–" : oneIn(chance),
      chance > 0 ? decimal(rtp / chance, 2) : "–",
      percent(rtp, 3),
      samples > 0 ? margin(error95) : plain ? "–" : "exact",
      samples > 0 ? formatNumber(samples) : "–",
    ],
    bar: rtp,
    subject: feature,
    example: largest ?? undefined,
  }));
  const head = [estimate.parts ? "Part" : "Feature", plain ? "1 in" : "1 in (exact)"];
  return chart("Where the return comes from", "return", [...head, "Mean bets", "Return", "At 95%", "Sampled"], rows);
}

export function variationOf(game: Ruleset, paths: readonly string[], estimates: readonly VariedEstimate[]): Chart {
  // A setting may decide whether the return has parts, and the rows must share their columns.
  const titlesOf = ({ parts }: Estimate): string => JSON.stringify(parts?.map(({ title }) => title));
  const alike = new Set(estimates.map(titlesOf)).size === 1;
  const columnsOf = (estimate: Estimate): Source[] => (alike ? sourcesOf(game, estimate) : []);
  const rows = estimates.map((estimate) => ({
    label: valueText(estimate.values[0]),
    cells: [
      ...estimate.values.slice(1).map(valueText),
      percent(estimate.rtp, 3),
      margin(estimate.error95),
      ...columnsOf(estimate).map(({ rtp }) => percent(rtp)),
    ],
    bar: estimate.rtp,
  }));
  return chart(
    `The return by ${paths.join(" and ")}`,
    "return",
    [
      ...(paths.length > 1 ? paths : ["Value"]),
      "Return",
      "At 95%",
      ...columnsOf(estimates[0]!).map(({ title }) => title),
    ],
    rows,
  );
}

function valueText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** What an estimate had to sample, in a sentence or two. */
export function methodOf(estimate: Estimate): string {
  const { noFeature, features, sampledBecause } = estimate;
  const samples = samplesOf(estimate);
  if (sampledBecause !== undefined) {
    const counts = [noFeature, ...Object.values(features)].reduce((sum, part) => sum + part.samples, 0);
    const overlap = counts > samples ? " A round with several features counts under each." : "";
    return `${sampledBecause} ${counted(samples, "plain round")} were sampled.${overlap}`;
  }
  if (isExactInParts(estimate)) return "Every part is exact.";
  const forced = Object.values(features).some(({ samples }) => samples > 0);
  const rest = forced ? "Each feature was forced, sampled and weighted by its exact odds." : "No feature can trigger.";
  if (noFeature.samples === 0) return `Rounds with no feature are exact. ${rest}`;
  const exact = `Rounds with no feature return exactly ${percent(noFeature.exactRtp, 3)} without the wand.`;
  return `${exact} What the wand adds to them had to be sampled. ${rest}`;
}

/** A sentence for each estimate that a rare pay keeps from settling. */
export function doubtsOf(game: Ruleset, estimates: readonly (Estimate & Partial<VariedEstimate>)[]): string[] {
  return estimates.flatMap(({ rarePay, values }) => {
    const row = values ? ` with ${values.map(valueText).join(" and ")}` : "";
    return rarePay ? [`Not settled${row}: ${rarePayText(game, rarePay)}`] : [];
  });
}

function rarePayText(game: Ruleset, { pay, feature, seen, samples, reach }: RarePay): string {
  const title = game.features.find(({ id }) => id === feature)?.title;
  const among = `${formatNumber(samples)} rounds${title === undefined ? "" : ` of ${title}`}`;
  const sightings = seen === 0 ? `has not been seen in ${among}` : `has been seen in only ${seen} of ${among}`;
  const effect = reach === null ? "by any amount" : `by ${decimal(reach * 100, 3)} points`;
  return `${pay} ${sightings}, and could move the return ${effect}.`;
}
