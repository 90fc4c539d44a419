// How the terminal and the studio word a tuning.
import { counted, formatNumber } from "../events/wording.ts";
import { decimal, percent } from "../simulation/figures.ts";
import type { Reading } from "./measurement.ts";
import type { Change } from "./space.ts";
import type { Quantity } from "./targets.ts";
import type { Outcome, Tuned, Tuning } from "./tune.ts";

export const OUTCOME_COLUMNS = ["Before", "After", "Target"] as const;

const STAGES: Record<Tuning["stage"], string> = {
  start: "measuring the config",
  slopes: "measuring what each step does",
  trials: "trying changes",
  confirmation: "confirming on fresh rounds",
};

/** In the unit that a target is written in: odds as the N of 1 in N. */
export function asWritten({ kind }: Quantity, reading: Reading): Reading {
  const { value, error95 } = reading;
  return kind === "odds" ? { value: 1 / value, error95: error95 / value ** 2 } : reading;
}

/** The lowest and the highest that meet a target, in the same unit. */
export function rangeOf({ kind, value, tolerance }: Outcome): [number, number] {
  const [low, high] = [Math.max(0, value - tolerance), value + tolerance];
  return kind === "odds" ? [1 / high, 1 / low] : [low, high];
}

function readingText(quantity: Quantity, reading: Reading): string {
  const { value, error95 } = asWritten(quantity, reading);
  if (value === Infinity) return "never";
  const isRate = quantity.kind !== "odds" && quantity.kind !== "deviation";
  const digits = isRate ? 3 : quantity.kind === "odds" ? 1 : 2;
  const margin = error95 === 0 ? "exactly" : `± ${decimal(isRate ? error95 * 100 : error95, digits)}`;
  return `${isRate ? percent(value, digits) : decimal(value, digits)} ${margin}`;
}

/** One for each of OUTCOME_COLUMNS. */
export function cellsOf(outcome: Outcome): string[] {
  const { before, after, value, tolerance } = outcome;
  return [before, after, { value, error95: tolerance }].map((reading) => readingText(outcome, reading));
}

export function changeText(change: Change): string {
  if ("from" in change) return `${formatNumber(change.from)} → ${formatNumber(change.to)}`;
  const { stop, added, removed } = change;
  if (added !== undefined && removed !== undefined) return `swap ${removed} for ${added} at stop ${stop}`;
  return added === undefined ? `remove ${removed} at stop ${stop}` : `add ${added} at stop ${stop}`;
}

export function progressText(soFar: Tuning | undefined): string {
  const { stage = "start", results = [] } = soFar ?? {};
  const nearest = results.at(-1);
  if (nearest?.verdict !== "unfinished") return STAGES[stage];
  const { after, value } = nearest.outcomes[0]!;
  return `${STAGES[stage]}, at ${percent(after.value)} for ${percent(value)}`;
}

/** How the figures were got, in sentences. */
export function notesOn({ verdict, rounds, outcomes }: Tuned): string[] {
  if (verdict === "unfinished") return ["This is the nearest so far. It has not been confirmed."];
  const widened = outcomes.filter(({ isWidened }) => isWidened).map(({ name }) => name);
  return [
    rounds === 0 ? "Every figure is exact." : `Confirmed on ${counted(rounds, "fresh round")}. Intervals are at 95%.`,
    ...(outcomes.some(({ kind, isExact }) => kind === "share" && isExact)
      ? ["A share includes what the triggering spin wins."]
      : []),
    ...(widened.length > 0
      ? [
          `This game is slow to measure, so the tolerance of ${widened.join(" and ")} was widened. Give a range for a finer one.`,
        ]
      : []),
  ];
}

/** For a result that misses. */
export function missText({ outcomes }: Tuned): string {
  const missed = outcomes.filter(({ met }) => !met);
  const each = missed.map((outcome) => {
    const [, after, target] = cellsOf(outcome);
    return `${outcome.name} is ${after}, for ${target}`;
  });
  return `${each.join("; ")}.`;
}

export function refusalsText({ tried, refused, refusal }: Tuning): string | undefined {
  if (refusal === undefined) return undefined;
  return `${formatNumber(refused)} of the ${counted(tried, "config")} tried could not be played. The first: ${refusal}`;
}
