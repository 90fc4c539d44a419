import type { Position } from "../../define/index.ts";
import type { Facts, Line } from "../../define/raw-view.ts";
import type { ArcanaEvent, Config } from "./types.ts";

export type SlotFacts = Facts<ArcanaEvent, Config>;

/** A step of a tie-break: what is compared, so that the lower wins, and what is said of a rival by it. */
export type Criterion<Option> = readonly [score: (option: Option) => number, loses: string, wins?: string];

/** Why a rival lost to the option that was chosen, by the first criterion in which they differ. */
export function verdict<Option>(
  chosen: Option,
  rival: Option,
  criteria: readonly Criterion<Option>[],
): Omit<Line, "label"> {
  const [score, loses] = criteria.find(([score]) => score(chosen) !== score(rival)) ?? [];
  if (!score || !loses) return { detail: "chosen", marked: true };
  return score(chosen) < score(rival) ? { detail: loses } : { detail: "should have come first", suspect: true };
}

/** Why a rival was put ahead of the option in question. */
export function verdictAhead<Option>(
  option: Option,
  rival: Option,
  criteria: readonly Criterion<Option>[],
): Omit<Line, "label"> {
  const [score, , wins] = criteria.find(([score]) => score(option) !== score(rival)) ?? [];
  const deserved = score && wins && score(rival) < score(option);
  return deserved ? { detail: wins } : { detail: "should have come later", suspect: true };
}

/** Which criterion, from 0, tells two options apart first, or -1. */
export function decidedBy<Option>(a: Option, b: Option, criteria: readonly Criterion<Option>[]): number {
  return criteria.findIndex(([score]) => score(a) !== score(b));
}

/** A number that sorts cells in position order. */
export function orderOf({ col, row }: Position): number {
  return col * 100 + row;
}
