// Strips as a sheet: a column for each reel.
import { InputError, quote } from "../../input/errors.ts";
import type { Sheet, SheetCell } from "../../input/sheet.ts";
import { unknown } from "../../input/suggest.ts";
import { cellFault, finderOf, headsAReel, plain, stemOf } from "./cells.ts";

type Strips = readonly (readonly string[])[];
type Row = readonly SheetCell[];

export interface StripSets {
  readonly base?: Strips | undefined;
  readonly free?: Strips | undefined;
}

const FREE = /(?<![a-z])free((spin|game|strip|reel)s?)*(?![a-z])/i;
const BASE = /(?<![a-z])base(?![a-z])/i;
const NAMES_A_REEL = /\d|reel|col|strip/i;
const NOTES = /note|comment|remark/i;
const ADD_HEADING = 'Put a heading row above the strips, as in "Reel 0", "Reel 1".';
const TWO_SETS = 'If the free spins\' strips start here, head them "Free 0", "Free 1" and so on.';

/** The columns headed "Free 0", "Free 1"… are the free spins', and so are all those of a file with "free" in its name. */
export function stripsFrom(sheet: Sheet, symbols: readonly string[]): StripSets {
  const find = finderOf(symbols);
  checkLayout(sheet, find);
  const { heading, body } = split(sheet, find);
  const titleOf = ([top]: Row): string => heading.find(({ col }) => col === top!.col)?.text ?? "";
  const isNotes = (cells: Row): boolean => NOTES.test(titleOf(cells)) && !cells.some(({ text }) => find(text));
  const filled = columnsOf(body).filter((cells, at) => at > 0 || !numbersTheStops(cells, find));
  checkColumns(sheet, heading, filled);
  const columns = filled.filter((cells) => !isNotes(cells));
  // Columns that have been moved keep their numbers.
  const numberOf = (cells: Row): number => Number(/(\d+)\D*$/.exec(titleOf(cells))?.[1]);
  if (columns.every((cells) => numberOf(cells) >= 0)) columns.sort((a, b) => numberOf(a) - numberOf(b));
  const sets = { base: [] as string[][], free: [] as string[][] };
  const isFreeFile = FREE.test(stemOf(sheet.name)) && !BASE.test(stemOf(sheet.name));
  const headsFree = heading.some(({ text }) => FREE.test(text));
  const seen = new Set<string>();
  for (const cells of columns) {
    const title = titleOf(cells);
    const isFree = headsFree ? FREE.test(title) : isFreeFile && !BASE.test(title);
    const reel = `${isFree} ${numberOf(cells)}`;
    if (numberOf(cells) >= 0 && seen.has(reel)) {
      const cell = heading.find(({ col }) => col === cells[0]!.col)!;
      throw cellFault(sheet, cell, `${quote(title)} has the number of another column. ${TWO_SETS}`);
    }
    seen.add(reel);
    const strip = cells.map((cell, stop) => {
      const due = body[stop]![0]!.row;
      if (cell.row !== due) throw cellFault(sheet, { ...cell, row: due }, "is empty, but its strip goes on below.");
      const id = find(cell.text);
      if (id === undefined) throw cellFault(sheet, cell, unknown("symbol", cell.text, symbols));
      return id;
    });
    sets[isFree ? "free" : "base"].push(strip);
  }
  return Object.fromEntries(Object.entries(sets).filter(([, strips]) => strips.length > 0));
}

/** What may be symbols on a sheet of strips, before the symbols are known. */
export function wordsOnStrips({ rows }: Sheet): string[] {
  const heading = rows.slice(0, -1).find((row) => row.filter(headsAReel).length * 2 > row.length);
  return rows.flatMap((row) => (row === heading ? [] : row)).map(({ text }) => text);
}

export function stripsRows({ base = [], free = [] }: StripSets): string[][] {
  const strips = [...base, ...free];
  const longest = Math.max(...strips.map(({ length }) => length));
  return [
    [...base.map((_, at) => `Reel ${at}`), ...free.map((_, at) => `Free ${at}`)],
    ...Array.from({ length: longest }, (_, stop) => strips.map((strip) => strip[stop] ?? "")),
  ];
}

/** Two other ways to set strips out, which would only show as unknown symbols. */
function checkLayout(sheet: Sheet, find: (text: string) => string | undefined): void {
  const reels = sheet.rows.map(([first]) => first!).filter((cell) => headsAReel(cell) && !find(cell.text));
  if (new Set(reels.map(({ text }) => text)).size > 1) {
    throw cellFault(sheet, reels[0]!, "the reels go down the rows, and each needs a column. Transpose the sheet.");
  }
  const weight = sheet.rows.flat().find(({ text }) => /^weights?\b/i.test(text) && !find(text));
  if (weight && sheet.rows.some((row) => row.includes(weight) && row.length > 1)) {
    throw cellFault(sheet, weight, "a strip has no weights. Write each symbol as many times as it counts.");
  }
}

/** A title is narrower than the strips. A heading is as wide, and is not of symbols. */
function split(sheet: Sheet, find: (text: string) => string | undefined): { heading: Row; body: readonly Row[] } {
  const isSymbol = ({ text }: SheetCell): boolean => find(text) !== undefined;
  const ofSymbols = (row: Row): boolean => row.filter(isSymbol).length * 2 >= row.length;
  const width = (sheet.rows.find(ofSymbols) ?? sheet.rows.reduce((a, b) => (b.length > a.length ? b : a))).length;
  // The corner above a column of stops' numbers may be empty.
  const top = sheet.rows.findIndex(
    (row) => row.some(isSymbol) || row.length >= Math.max(width - 1, Math.min(width, 2)),
  );
  const rows = sheet.rows.slice(top);
  const first = rows[0]!;
  const isCounting = first.length > 2 && first.every(({ text }, at) => text === String(Number(first[0]!.text) + at));
  if (isCounting && first.every(isSymbol))
    throw cellFault(sheet, first[0]!, `this row may be symbols or a heading. ${ADD_HEADING}`);
  const allDiffer = first.length > 2 && new Set(first.map(({ text }) => text)).size === first.length;
  const isHeading =
    isCounting || (!first.some(isSymbol) && (allDiffer || first.every(({ text }) => NAMES_A_REEL.test(text))));
  if (isHeading && rows.length === 1) throw new InputError(`${sheet.name}: has a heading, and no strips under it.`);
  return isHeading ? { heading: first, body: rows.slice(1) } : { heading: [], body: rows };
}

function columnsOf(body: readonly Row[]): Row[] {
  const columns: SheetCell[][] = [];
  for (const cell of body.flat()) (columns[cell.col] ??= []).push(cell);
  return columns.filter(Boolean);
}

function numbersTheStops(cells: Row, find: (text: string) => string | undefined): boolean {
  const from = Number(cells[0]!.text);
  return (
    from <= 1 && cells.every(({ text }, at) => text === String(from + at)) && cells.some(({ text }) => !find(text))
  );
}

/** Two sets side by side would otherwise pass for one of twice the reels. */
function checkColumns(sheet: Sheet, heading: Row, columns: readonly Row[]): void {
  const tops = columns.map(([top]) => top!);
  if (tops.length === 0) throw new InputError(`${sheet.name}: holds numbers, and no symbols.`);
  heading.forEach((cell, at) => {
    // The first may head the stops' numbers.
    const mayBeBare = NOTES.test(cell.text) || (at === 0 && !/\d/.test(cell.text));
    if (!mayBeBare && !tops.some(({ col }) => col === cell.col)) {
      throw cellFault(sheet, cell, `${quote(cell.text)} has no symbols under it.`);
    }
    if (heading.findIndex(({ text }) => plain(text) === plain(cell.text)) < at) {
      throw cellFault(sheet, cell, `${quote(cell.text)} heads two columns. ${TWO_SETS}`);
    }
  });
  tops.forEach((top, at) => {
    if (heading.some(({ col }) => col === top.col)) return;
    if (heading.length > 0) throw cellFault(sheet, top, "this column has no heading, and the others have.");
    if (at > 0 && top.col > tops[at - 1]!.col + 1) throw cellFault(sheet, top, `follows an empty column. ${TWO_SETS}`);
  });
}
