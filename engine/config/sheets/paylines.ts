// Paylines as a sheet: a row for each line, and in it the line's row on each reel.
import { InputError, messageOf, quote } from "../../input/errors.ts";
import type { Sheet, SheetCell } from "../../input/sheet.ts";
import type { ConfigShape, Draft } from "../shape.ts";
import { cellFault } from "./cells.ts";

type Row = readonly SheetCell[];
type Paylines = readonly (readonly number[])[];

const NAMES_PAYLINES = /(?<![a-z])(pay|win)?lines?(?![a-z])/i;
const NUMBERS = /^\d+([\s,;-]+\d+)*$/;
const LINE_LABEL = /^((pay|win)?\s*line)?\s*#?\d+$/i;

/** Whether a sheet is of numbers alone, and its name, its heading or its first column says that they are lines. */
export function isPaylines({ name, rows }: Sheet): boolean {
  const top = rows.findIndex(isLine);
  if (top < 0 || !rows.slice(top).every(isLine)) return false;
  const words = [name.split(/[\\/]/).at(-1)!, ...rows.slice(0, top + 1).map(([first]) => first!.text)];
  return words.some((word) => NAMES_PAYLINES.test(word));
}

/** Rows count from 0 at the top, as in a config, unless the sheet has no 0 and has the number of rows. */
export function paylinesFrom(shape: ConfigShape, sheet: Sheet, draft: Draft): number[][] {
  const heights = heightsFor(shape, sheet, draft);
  const [cols, rows] = [heights.length, Math.max(...heights)];
  const body = sheet.rows.slice(Math.max(0, sheet.rows.findIndex(isLine))).map(spread);
  // A heading of the reels' numbers counts past the last row, as no line can.
  if (body.length > 1 && counts(body[0]!) && Number(body[0]!.at(-1)!.text) > rows) body.shift();
  const numbered = body.every(({ length }) => length > cols) && counts(body.map(([first]) => first!));
  const lines = body.map((row) => (numbered || !NUMBERS.test(row[0]!.text) ? row.slice(1) : row));
  const numbers = lines.map((line) => line.map(({ text }) => Number(text)));
  const passesBottom = numbers.some((line) => line.some((row, col) => row === heights[col]));
  const top = passesBottom && !numbers.flat().includes(0) ? 1 : 0;
  return lines.map((line) => {
    if (line.length !== cols) {
      throw cellFault(
        sheet,
        line[0] ?? body[0]![0]!,
        `a line has a number for each of the ${cols} reels, not ${line.length}.`,
      );
    }
    return line.map((cell, col) => {
      if (/^\d+$/.test(cell.text) && Number(cell.text) - top < heights[col]!) return Number(cell.text) - top;
      throw cellFault(
        sheet,
        cell,
        `must be one of the grid's rows, ${top} to ${top + heights[col]! - 1}, not ${quote(cell.text)}.`,
      );
    });
  });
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
  const starts = NUMBERS.test(first!.text) || (LINE_LABEL.test(first!.text) && rest.length > 0);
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
