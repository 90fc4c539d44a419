import { FieldError } from "../input/errors.ts";
import { valueAt } from "./field.ts";
import { LIMITS } from "./limits.ts";
import type { Operand, Place } from "./operations.ts";
import { formatPosition, formatSize, heightsOf, isOn, type Position, type Size } from "./position.ts";

type Values = Readonly<Record<string, unknown>>;

export function fixedValueOf(operand: Exclude<Operand, string> | undefined): unknown {
  return typeof operand === "object" ? operand.is : operand;
}

/** Reads an operand from an event's fields. */
export function readerOf<Value>(operand: Operand | undefined): (values: object) => Value {
  if (typeof operand !== "string") return () => fixedValueOf(operand) as Value;
  const keys = operand.split(".");
  if (keys.length > 1) return (values) => valueAt(values, keys) as Value;
  return (values) => {
    const value = (values as Values)[operand];
    return (Array.isArray(value) && Array.isArray(value[0]) ? valueAt(value, []) : value) as Value;
  };
}

/** One value or a list of them, as a list with nothing absent. */
function listOf<Value>(found: Value | readonly (Value | null | undefined)[] | null | undefined): readonly Value[] {
  if (!Array.isArray(found)) return found === undefined || found === null ? [] : [found as Value];
  return found.every(isThere) ? found : found.filter(isThere);
}

function isThere(entry: unknown): boolean {
  return entry !== undefined && entry !== null;
}

/** Finds a place's cells, whether or not the grid has them. */
export type Locate = (values: object, size: Size) => readonly Position[];

export function locatorOf(place: Place): Locate {
  if (typeof place === "string") {
    const read = readerOf<Position | Position[]>(place);
    return (values) => listOf(read(values));
  }
  const cols = readerOf<number | number[]>(place.col);
  if (place.row === undefined) {
    return (values, size) => listOf(cols(values)).flatMap((col) => columnOf(size, col));
  }
  const [row, toCol, toRow] = [place.row, place.toCol ?? place.col, place.toRow ?? place.row].map(readerOf<number>);
  return (values) => box(cols(values) as number, toCol!(values), row!(values), toRow!(values));
}

/** The cells of a whole column, by its index and its height. */
const COLUMNS = Array.from({ length: LIMITS.side }, (_, col) =>
  Array.from({ length: LIMITS.side + 1 }, (_, height) => box(col, col, 0, height - 1)),
);

/** A column that is not there gets a cell all the same, so that it is seen to be off the grid. */
function columnOf(size: Size, col: number): readonly Position[] {
  const height = size.heightOf(col);
  return height > 0 ? COLUMNS[col]![height]! : [{ col, row: 0 }];
}

function box(minCol: number, maxCol: number, minRow: number, maxRow: number): Position[] {
  const cells: Position[] = [];
  for (let col = minCol; col <= maxCol; col++) for (let row = minRow; row <= maxRow; row++) cells.push({ col, row });
  return cells;
}

/** The same, but it throws a FieldError for a cell that is off the grid. `type` is the event's. */
export function strictLocatorOf(type: string, place: Place): Locate {
  const locate = locatorOf(place);
  const strictly: Locate = (values, size) => {
    const cells = locate(values, size);
    for (const cell of cells) if (!isOn(size, cell)) throw offGrid(type, place, cell, size);
    return cells;
  };
  if (typeof place === "string" || place.row !== undefined) return strictly;
  // Most events are of one whole column, and one that the grid has needs no look at its cells.
  const path = place.col;
  return (values, size) => {
    const col = (values as Values)[path];
    const height = typeof col === "number" ? size.heightOf(col) : 0;
    return height > 0 ? COLUMNS[col as number]![height]! : strictly(values, size);
  };
}

function offGrid(type: string, place: Place, cell: Position, size: Size): FieldError {
  const path = typeof place === "string" ? place : heightsOf(size)[cell.col] ? (place.row ?? place.col) : place.col;
  return new FieldError(path.split("."), `${type} at ${formatPosition(cell)} is off the ${formatSize(size)} grid.`);
}
