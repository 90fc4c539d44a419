// The tarot slot as the engine's inner modules take it.
import { DEFAULT_GAME } from "../../engine/games/built-in.ts";
import { vocabularyFor } from "../../engine/rules/ruleset.ts";
import { sheetsOf } from "../../engine/timeline/sheets.ts";

export const slot = DEFAULT_GAME;
export const vocabulary = vocabularyFor(slot);
export const cueSheets = sheetsOf(vocabulary);

/** The files of a config's folder, by name. */
export const splitConfig = (config) =>
  Object.fromEntries(Object.entries(slot.shape.files).map(([name, partOf]) => [name, partOf(config)]));
