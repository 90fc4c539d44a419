import { stringify } from "csv-stringify/browser/esm/sync";
import { cellsText, markersOf, type Marker, type TimedTurn } from "./markers.ts";

const COLUMNS = [
  ...["startMs", "endMs", "startFrame", "endFrame", "cue", "effect", "lane", "easing", "staggerMs"],
  ...["seq", "event", "round", "spin", "cells", "sound"],
] as const satisfies readonly (keyof Marker)[];

/** For spreadsheets: a byte-order mark says UTF-8, times are whole numbers in any locale, and no name is a formula. */
export function* writeCuesCsv(turns: Iterable<TimedTurn>, fps: number): Generator<string> {
  const options = { record_delimiter: "windows", quoted_match: /[\r\n;\t]/, escape_formulas: true } as const;
  yield stringify([[...COLUMNS]], { ...options, bom: true });
  for (const timed of turns) {
    const rows = markersOf(timed, fps).map((marker) =>
      COLUMNS.map((column) => (column === "cells" ? cellsText(marker.cells) : marker[column])),
    );
    yield stringify(rows, options);
  }
}
