import type { Figure } from "../../../define/index.ts";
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
