import type { Vocabulary } from "../../events/vocabulary.ts";
import { readWith } from "../../input/document.ts";
import { parseCueSheet, type CueSheet } from "../../timeline/cue-sheet.ts";
import { builtInSheet } from "../../timeline/sheets.ts";
import { loadDocument } from "./document.ts";

/** What `--cues` names: a built-in sheet, or a file. */
export async function loadCueSheet(source: string, vocabulary: Vocabulary): Promise<CueSheet> {
  return (
    builtInSheet(source, vocabulary) ??
    readWith(await loadDocument(source, "--cues"), (value) => parseCueSheet(value, vocabulary))
  );
}
