// A spreadsheet's cells, from a CSV file's text or from a block that was pasted, and back.
import Papa from "papaparse";
import { InputError } from "./errors.ts";

/** A cell that holds something, without the spaces round it. Its row and column count from 0. */
export interface SheetCell {
  readonly text: string;
  readonly row: number;
  readonly col: number;
}

export interface Sheet {
  /** What messages call it. */
  readonly name: string;
  /** The rows that hold anything, each as its cells that do. */
  readonly rows: readonly (readonly SheetCell[])[];
}

const SEPARATORS = ["\t", ";", ",", "|"];
/** `writeSheet` puts an apostrophe before what a spreadsheet would run. */
const ESCAPED_FORMULA = /^'(?=[=+\-@])/;

export function readSheet(text: string, name: string, separator?: string): Sheet {
  const lines = text.replace(/\r\n?/g, "\n");
  // Papa's own guess goes by how even the first rows are, which a title or strips of different lengths would mislead.
  const delimiter = separator ?? SEPARATORS.toSorted((a, b) => lines.split(b).length - lines.split(a).length)[0];
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: "\n" });
  if (errors[0])
    throw new InputError(`${name}: row ${errors[0].row! + 1}: a cell that starts with a quote must end with one.`);
  const rows = data
    .map((texts, row) => texts.map((cell, col) => ({ text: cell.trim().replace(ESCAPED_FORMULA, ""), row, col })))
    .map((cells) => cells.filter((cell) => cell.text !== ""))
    .filter((cells) => cells.length > 0);
  if (rows.length === 0) throw new InputError(`${name}: is empty.`);
  return { name, rows };
}

/** With commas for a file, or with tabs for the clipboard. */
export function writeSheet(rows: readonly (readonly (string | number)[])[], separator: "," | "\t" = ","): string {
  return `${Papa.unparse(rows as string[][], { delimiter: separator, newline: "\n", escapeFormulae: true })}\n`;
}
