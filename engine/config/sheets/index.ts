// Spreadsheets as parts of a config, for any game whose symbols have `payValues` or whose config has `strips`.
import type { AnyConfig } from "../../declare/config.ts";
import { InputError } from "../../input/errors.ts";
import type { Sheet } from "../../input/sheet.ts";
import type { ConfigShape, Draft, Json } from "../shape.ts";
import { isPaytable, namesIn, PAYS, paytableFrom, paytableRows } from "./paytable.ts";
import { stripsFrom, stripsRows, type StripSets } from "./strips.ts";

export { paytableFrom, paytableRows, stripsFrom, stripsRows };

/** The spreadsheets of a config folder, in the order in which they are laid. */
export const SHEET_FILES = ["paytable.csv", "strips.csv"] as const;

/**
 * The part of a config that a paytable or some strips stand for, over a draft. A symbol that the draft lacks is taken
 * where both the paytable and the strips name it, so `all` is every sheet that is being laid.
 */
export function partOfSheet(shape: ConfigShape, sheet: Sheet, draft: Draft, all: readonly Sheet[] = []): Json {
  const ids = draft.symbols.map(({ id }) => id);
  const others = all.filter((other) => other !== sheet);
  if (isPaytable(sheet, ids)) {
    if (!shape.fields.symbols!.of!.fields![PAYS])
      throw new InputError(`${sheet.name}: this is a paytable, and the game's symbols have no ${PAYS}.`);
    const inSheets = others
      .filter((other) => !isPaytable(other, ids))
      .flatMap(({ rows }) => rows.flat().map(({ text }) => text));
    const inDraft = Object.values(draft.strips ?? {})
      .flat(2)
      .map(String);
    return { symbols: paytableFrom(shape, sheet, draft.symbols, [...inSheets, ...inDraft]) };
  }
  if (!shape.fields.strips?.fields?.base) {
    throw new InputError(
      `${sheet.name}: this is no paytable, and the game has no strips. Strips go over a reel game's preset or config.`,
    );
  }
  const inPaytables = others.filter((other) => isPaytable(other, ids)).flatMap(namesIn);
  const isNew = (name: string): boolean => !ids.some((id) => id.toLowerCase() === name.toLowerCase());
  return { strips: stripsFrom(sheet, [...ids, ...inPaytables.filter(isNew)]) };
}

/** A config as the rows of each of `SHEET_FILES`, and what is left of it. */
export function splitIntoSheets(config: AnyConfig): {
  rest: AnyConfig;
  sheets: [name: string, rows: (string | number)[][]][];
} {
  const { strips, ...rest } = config as AnyConfig & { readonly strips: StripSets };
  return {
    rest: { ...rest, symbols: config.symbols.map((symbol) => ({ ...symbol, [PAYS]: undefined })) },
    sheets: [
      [SHEET_FILES[0], paytableRows(config.symbols)],
      [SHEET_FILES[1], stripsRows(strips)],
    ],
  };
}
