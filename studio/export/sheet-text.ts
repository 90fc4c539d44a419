import type { CueSheet } from "../../engine/timeline/cue-sheet.ts";

/** A sheet as a file, with a cue on each line. */
export function sheetText({ cues, ...head }: CueSheet): string {
  const lines = cues.map((cue) => `    ${JSON.stringify(cue, null, 1).replace(/\n ?/g, " ")}`);
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "cues": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

export function sameSheet(one: CueSheet, other: CueSheet | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
