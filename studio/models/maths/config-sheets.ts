// Spreadsheets, laid over the config that is being edited, and copied from it.
import {
  finderOf,
  kindOfSheet,
  lay,
  newSymbolsIn,
  noteOnFreeStrips,
  partOfSheet,
  paylinesRows,
  paytableRows,
  settingsInPaytable,
  stripsRows,
  withoutReplaced,
  type ConfigShape,
  type Draft,
  type Json,
  type StripSets,
} from "../../../engine/config/index.ts";
import { counted } from "../../../engine/events/index.ts";
import { readSheet, within, writeSheet, type Sheet } from "../../../engine/input/index.ts";

/** A spreadsheet puts tabs on the clipboard, so a comma there is part of its cell. */
export function readBlock(text: string, name = "The pasted block"): Sheet {
  return readSheet(text, name, "\t");
}

/** What some sheets make of a draft. */
export interface Laid {
  readonly draft: Draft;
  /** The last paytable and strips that were laid, as parts of a config. */
  readonly parts: readonly Json[];
  /** What they held, in words. */
  readonly took: string;
  readonly note: string | undefined;
}

/**
 * The draft is not checked, so that a sheet can come first and the settings that must match it after. With the `earlier`
 * parts, sheets that come one by one make what they would have made together.
 */
export function withSheets(
  shape: ConfigShape,
  under: Draft,
  sheets: readonly Sheet[],
  earlier: readonly Json[] = [],
): Laid {
  let draft = under;
  const parts = sheets.map((sheet) => {
    const part = partOfSheet(shape, sheet, draft, sheets);
    draft = within(sheet.name, () => lay(shape, draft, part));
    return part;
  });
  const renewed = parts.map(subjectOf);
  const all = [...earlier.filter((part) => !renewed.includes(subjectOf(part))), ...parts];
  // Paylines alone are no reason to look for symbols that have gone.
  const whole = parts.every(({ paylines }) => paylines) ? draft : withoutReplaced(draft, all);
  const isNews = whole.strips !== draft.strips || parts.some(({ strips }) => strips);
  const note = isNews ? noteOnFreeStrips(draft, whole, all) : undefined;
  return { draft: whole, parts: all, took: parts.flatMap(contentsOf).join(" and "), note };
}

/** Whether a paytable, or strips under their first row, name anything that is not one of a draft's symbols. */
export function namesOthers(sheet: Sheet, draft: Draft): boolean {
  if (kindOfSheet(sheet, draft) === "paytable") return newSymbolsIn([sheet], draft).length > 0;
  const find = finderOf(draft.symbols.map(({ id }) => id));
  return sheet.rows.slice(1).some((row) => row.some(({ text }) => /\p{L}/u.test(text) && !find(text)));
}

function subjectOf(part: Json): string {
  return Object.keys(part.strips ?? part).join();
}

function contentsOf({ symbols, strips, paylines }: Json): string[] {
  if (Array.isArray(paylines)) return [counted(paylines.length, "payline")];
  if (Array.isArray(symbols)) return [`the pays of ${counted(symbols.length, "symbol")}`];
  return Object.entries(strips as Record<string, unknown[]>).map(([set, { length }]) =>
    counted(length, `${set} strip`),
  );
}

export function paytableBlock(shape: ConfigShape, draft: Draft): string {
  const settings = settingsInPaytable(shape)
    .map(([key]) => key)
    .filter((key) => !shape.form?.hides?.(`symbols.${key}`, draft));
  return writeSheet(paytableRows(draft.symbols, settings), "\t");
}

export function paylinesBlock({ paylines = [] }: Draft): string {
  return writeSheet(paylinesRows(paylines as number[][]), "\t");
}

export function stripsBlock({ strips }: Draft): string {
  return writeSheet(stripsRows(strips as StripSets), "\t");
}
