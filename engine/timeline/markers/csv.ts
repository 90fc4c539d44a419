import Papa from "papaparse";
import { cellsText, markersOf, type Marker, type TimedTurn } from "./markers.ts";

const COLUMNS = [
  ...["startMs", "endMs", "startFrame", "endFrame", "cue", "effect", "lane", "easing", "staggerMs"],
  ...["seq", "event", "round", "spin", "cells", "sound"],
] as const satisfies readonly (keyof Marker)[];

/** Some locales' spreadsheets split a row at these, and some run a cell that starts with a full-width sign. */
const OPTIONS: Papa.UnparseConfig = {
  quotes: (cell: unknown) => /[;\t]/.test(String(cell)),
  escapeFormulae: /^[=+\-@\t\r＝＋－＠]/,
};

/** For spreadsheets: a byte-order mark says UTF-8, times are whole numbers in any locale, and no name is a formula. */
export function* writeCuesCsv(turns: Iterable<TimedTurn>, fps: number): Generator<string> {
  yield `${Papa.BYTE_ORDER_MARK}${lineOf(COLUMNS)}`;
  for (const timed of turns) {
    yield markersOf(timed, fps)
      .map((marker) => lineOf(COLUMNS.map((column) => cellOf(marker, column))))
      .join("");
  }
}

function cellOf(marker: Marker, column: keyof Marker): unknown {
  if (column === "cells") return cellsText(marker.cells);
  return Array.isArray(marker[column]) ? JSON.stringify(marker[column]) : marker[column];
}

function lineOf(cells: readonly unknown[]): string {
  return `${Papa.unparse([cells], OPTIONS)}\r\n`;
}
