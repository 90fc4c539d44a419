import { inlineJson } from "../input/format-json.ts";
import { sameJson } from "../input/same-json.ts";
import type { CueSheet } from "./cue-sheet.ts";

/** A sheet as a file, with a cue on each line. */
export function sheetText({ cues, ...head }: CueSheet & { readonly $schema?: unknown }): string {
  const lines = cues.map((cue) => `    ${inlineJson(cue)}`);
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "cues": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

export function sameSheet(one: CueSheet, other: CueSheet | undefined): boolean {
  return sameJson(one, other);
}
