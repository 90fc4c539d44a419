import { readDocument } from "../../../engine/input/document.ts";
import type { CueSheet } from "../../../engine/timeline/cue-sheet.ts";

/** A sheet as a file, with a cue on each line. */
export function sheetText({ cues, ...head }: CueSheet): string {
  const lines = cues.map((cue) => `    ${JSON.stringify(cue, null, 1).replace(/\n ?/g, " ")}`);
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "cues": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

const LARGEST_SHEET = 1 << 20;

/** Tells a cue sheet, even a faulty one, from the logs that are dropped beside it. */
export async function isCueSheet(file: File): Promise<boolean> {
  if (file.size > LARGEST_SHEET) return false;
  try {
    const { value } = readDocument(new Uint8Array(await file.arrayBuffer()), file.name);
    return Array.isArray((value as { cues?: unknown } | null)?.cues);
  } catch {
    return /cues.*\.json$/i.test(file.name);
  }
}

export function sameSheet(one: CueSheet, other: CueSheet | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
