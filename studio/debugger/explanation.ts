import type { Config } from "../../engine/config/schema.ts";
import type { Turn } from "../../engine/events/turns.ts";
import type { Position } from "../../engine/events/types.ts";
import type { GameState } from "../../engine/state/state.ts";

/** All that an explanation may use. It never runs the rules, so it shows what a log holds even where that is wrong. */
export interface Setting {
  readonly config: Config;
  readonly turn: Turn;
  /** The state just before the event. */
  readonly before: GameState;
}

/** One of the things that a rule chose between, or one step of a sum. */
export interface Line {
  readonly label: string;
  readonly detail: string;
  /** The choice that was made, or the result. */
  readonly marked?: boolean;
  /** The facts say that this one should have been chosen. */
  readonly suspect?: boolean;
  readonly cells?: readonly Position[];
}

export interface Explanation {
  readonly text: string;
  readonly lines?: readonly Line[];
}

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

/** A number that sorts cells in position order. */
export function orderOf({ col, row }: Position): number {
  return col * 100 + row;
}
