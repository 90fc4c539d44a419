import type { Figure } from "../../../define/index.ts";
import type { Ruleset } from "../../../define/raw.ts";
import { COLS, ROWS } from "../constants.ts";
import { deathSettingsOf } from "./settings.ts";

export function sizeAfter(expansions: number): string {
  return `${COLS + expansions}×${ROWS + expansions}`;
}

export const FinalGrid: Figure = {
  id: "deathSizes",
  title: "Death's final grid",
  label: "Size",
  cases: (config) => [0, ...deathSettingsOf(config).thresholds].map((_, expansions) => sizeAfter(expansions)),
};

/** The slot's own simulations have a top-level `deathSizes`, by columns and rows. */
export const shownFigures: NonNullable<Ruleset["shownFigures"]> = (figures) => ({
  deathSizes: figures[FinalGrid.id]!.cases.map(({ case: _, ...kind }, expansions) => ({
    cols: COLS + expansions,
    rows: ROWS + expansions,
    ...kind,
  })),
});
