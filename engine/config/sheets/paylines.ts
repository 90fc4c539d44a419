// Paylines as a sheet: a row for each line, and in it the line's row on each reel.
import { InputError, messageOf, quote } from "../../input/errors.ts";
import type { Sheet, SheetCell } from "../../input/sheet.ts";
import type { ConfigShape, Draft } from "../shape.ts";
import { cellFault, headsAReel, reelNumberIn, stemOf } from "./cells.ts";

type Row = readonly SheetCell[];
type Paylines = readonly (readonly number[])[];

const NAMES_PAYLINES = /(?<![a-z])(pay|win)?lines?(?![a-z])/i;
const NUMBERS = /^\d+([\s,;-]+\d+)*$/;
/** A spreadsheet may show 2 as 2.0. */
const ROW = /^(\d+)(\.0+)?$/;
const HEADS_THE_LINES = /^(pay|win)?\s*line\b/i;
const LINE_LABEL = /^((pay|win)?\s*line)?\s*#?\d+$/i;

/** Whether a sheet is of numbers, and its name, its heading or its first column says that they are lines. */
export function isPaylines({ name, rows }: Sheet): boolean {
  if (linesAcross(rows)) return true;
  const headed = underReels(rows);
  const top = headed ? headed.top : rows.findIndex(isLine);
  const cells = headed?.lines.flat().filter(({ text }) => text !== "") ?? [];
  // A few slips are then told of as a line's, and not as unknown symbols.
  const isOfNumbers = headed
    ? cells.filter(({ text }) => ROW.test(text)).length > 0.75 * cells.length
    : top >= 0 && rows.slice(top).every(isLine);
  const words = [...rows.slice(0, top + 1).map(([first]) => first!), ...(headed?.heading ?? [])];
  return isOfNumbers && [stemOf(name), ...words.map(({ text }) => text)].some((word) => NAMES_PAYLINES.test(word));
}

/** Rows count from 0 at the top, as in a config, unless the sheet has no 0 and has the number of rows. */
export function paylinesFrom(shape: ConfigShape, sheet: Sheet, draft: Draft): number[][] {
  const across = linesAcross(sheet.rows);
  if (across) throw cellFault(sheet, across, "the lines go across the top, and each needs a row. Transpose the sheet.");
  const heights = heightsFor(shape, sheet, draft);
  const lines = underReels(sheet.rows)?.lines ?? unheaded(sheet.rows, heights);
  const numbers = lines.map((line) => line.map(({ text }) => Number(ROW.exec(text)?.[1])));
  const passesBottom = numbers.some((line) => line.some((row, col) => row === heights[col]));
  const top = passesBottom && !numbers.flat().includes(0) ? 1 : 0;
  return lines.map((line, at) => {
    if (line.length !== heights.length) {
      const reason = `a line has a number for each of the ${heights.length} reels, not ${line.length}.`;
      throw cellFault(sheet, line[0] ?? sheet.rows.at(at - lines.length)![0]!, reason);
    }
    return line.map((cell, col) => {
      const row = numbers[at]![col]! - top;
      if (row < heights[col]!) return row;
      const found = cell.text === "" ? "empty" : quote(cell.text);
      throw cellFault(
        sheet,
        cell,
        `must be one of the grid's rows, ${top} to ${top + heights[col]! - 1}, not ${found}.`,
      );
    });
  });
}

/** The first of a heading's "Line 1", "Line 2"…, where numbers stand under them. Strips may have symbols so named. */
function linesAcross(rows: readonly Row[]): SheetCell | undefined {
  const names = ({ text }: SheetCell): boolean => /^(l|(pay|win)?\s*line)\s*#?\d+$/i.test(text);
  const top = rows.findIndex((row) => row.length > 2 && row.slice(1).every(names));
  const body = top < 0 ? [] : rows.slice(top + 1).flatMap((row) => row.slice(1));
  return body.length > 0 && body.every(({ text }) => ROW.test(text)) ? rows[top]!.find(names) : undefined;
}

/** Where a heading names the reels, only their columns count, in the order of their numbers. */
function underReels(rows: readonly Row[]): { heading: Row; top: number; lines: Row[] } | undefined {
  const top = rows.findIndex((row) => row.filter(headsAReel).length > 1) + 1;
  if (top === 0) return undefined;
  const heading = rows[top - 1]!;
  const reels = heading.filter(headsAReel).sort((a, b) => reelNumberIn(a)! - reelNumberIn(b)!);
  const lineOf = (row: Row): Row =>
    reels.map(({ col }) => row.find((cell) => cell.col === col) ?? { ...row[0]!, col, text: "" });
  return { heading, top, lines: rows.slice(top).map(lineOf) };
}

/** Each row's numbers, without any label or number of the line's own. */
function unheaded(rows: readonly Row[], heights: readonly number[]): Row[] {
  const top = Math.max(0, rows.findIndex(isLine));
  const body = rows.slice(top).map(spread);
  // A heading of the reels' numbers counts past the last row, as no line can.
  if (body.length > 1 && counts(body[0]!) && Number(body[0]!.at(-1)!.text) > Math.max(...heights)) body.shift();
  const firsts = body.map(([first]) => first!);
  const [corner, next] = rows[top - 1] ?? [];
  const isHeaded = next !== undefined && HEADS_THE_LINES.test(corner!.text) && corner!.col === firsts[0]!.col;
  const numbered = isHeaded || (body.every(({ length }) => length > heights.length) && counts(firsts));
  return body.map((row) => (numbered || !ROW.test(row[0]!.text) ? row.slice(1) : row));
}

export function paylinesRows(paylines: Paylines): (string | number)[][] {
  return [
    ["Line", ...(paylines[0] ?? []).map((_, col) => `Reel ${col}`)],
    ...paylines.map((rows, line) => [line, ...rows]),
  ];
}

/** A draft is not checked, so a game's own code may throw anything at it. */
function heightsFor(shape: ConfigShape, sheet: Sheet, draft: Draft): readonly number[] {
  const defaults = Object.fromEntries(Object.entries(shape.fields).map(([key, field]) => [key, field.default]));
  try {
    return shape.heightsOf({ ...defaults, ...draft });
  } catch (error) {
    const reason = `paylines are read against the grid, so set that first: ${messageOf(error)}`;
    throw new InputError(`${sheet.name}: ${reason}`, { cause: error });
  }
}

function isLine([first, ...rest]: Row): boolean {
  const starts =
    NUMBERS.test(first!.text) || ROW.test(first!.text) || (LINE_LABEL.test(first!.text) && rest.length > 0);
  return starts && rest.every(({ text }) => /^[\d\s.,;-]+$/.test(text));
}

/** A line may be written in one cell, as in "0, 1, 2, 1, 0". */
function spread(row: Row): Row {
  return row.flatMap((cell) =>
    NUMBERS.test(cell.text) ? cell.text.split(/\D+/).map((text) => ({ ...cell, text })) : cell,
  );
}

/** Whether cells number something, from 0 or 1. */
function counts(cells: Row): boolean {
  const from = Number(cells[0]!.text);
  return from <= 1 && cells.every(({ text }, at) => Number(text) === from + at);
}
