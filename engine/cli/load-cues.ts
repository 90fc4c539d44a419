import type { Config } from "../config/schema.ts";
import { readWith } from "../input/document.ts";
import { parseCueSheet, type CueSheet } from "../timeline/cue-sheet.ts";
import { builtInSheet } from "../timeline/sheets.ts";
import { loadDocument } from "./input.ts";

/** What `--cues` names: a built-in sheet, or a file. */
export async function loadCueSheet(source: string, config: Config): Promise<CueSheet> {
  return (
    builtInSheet(source) ?? readWith(await loadDocument(source, "--cues"), (value) => parseCueSheet(value, config))
  );
}
