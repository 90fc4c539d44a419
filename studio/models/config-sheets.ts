// Spreadsheets, laid over the config that is being edited, and copied from it.
import {
  lay,
  partOfSheet,
  paytableRows,
  settingsInPaytable,
  stripsRows,
  withoutReplaced,
  type ConfigShape,
  type Draft,
  type Json,
  type StripSets,
} from "../../engine/config/index.ts";
import { counted } from "../../engine/events/index.ts";
import { readSheet, within, writeSheet, type Sheet } from "../../engine/input/index.ts";

/** A spreadsheet puts tabs on the clipboard, so a comma there is part of its cell. */
export function readBlock(text: string, name = "The pasted block"): Sheet {
  return readSheet(text, name, "\t");
}

/** The draft is not checked, so that a sheet can come first and the settings that must match it after. */
export function withSheets(shape: ConfigShape, under: Draft, sheets: readonly Sheet[]): { draft: Draft; took: string } {
  let draft = under;
  const parts = sheets.map((sheet) => {
    const part = partOfSheet(shape, sheet, draft, sheets);
    draft = within(sheet.name, () => lay(shape, draft, part));
    return part;
  });
  return { draft: withoutReplaced(draft, parts), took: parts.flatMap(contentsOf).join(" and ") };
}

function contentsOf({ symbols, strips }: Json): string[] {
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

export function stripsBlock({ strips }: Draft): string {
  return writeSheet(stripsRows(strips as StripSets), "\t");
}
