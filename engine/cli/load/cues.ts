import { existsSync } from "node:fs";
import { dirname, join, parse, sep } from "node:path";
import type { Vocabulary } from "../../events/vocabulary.ts";
import { readWith } from "../../input/document.ts";
import { InputError, quote } from "../../input/errors.ts";
import { nearest } from "../../input/suggest.ts";
import { shellLine } from "../../log/command-line.ts";
import { readFolder } from "../../project/folder.ts";
import { CUES_FOLDER } from "../../project/listing.ts";
import { parseCueSheet, type CueSheet } from "../../timeline/cue-sheet.ts";
import { BUILT_IN_SHEETS, builtInSheet } from "../../timeline/sheets.ts";
import type { ProjectFlags } from "../flags.ts";
import { STANDARD } from "../io/disk.ts";
import { isInlineJson, loadDocument } from "./document.ts";
import { projectFileOf } from "./game.ts";

/** What `--cues` names: a built-in sheet, or a file. */
export async function loadCueSheet(source: string, flags: ProjectFlags, vocabulary: Vocabulary): Promise<CueSheet> {
  const builtIn = builtInSheet(source, vocabulary);
  if (builtIn) return builtIn;
  if (source !== STANDARD && !isInlineJson(source) && !existsSync(source)) refuseName(source, flags);
  return readWith(await loadDocument(source, "--cues"), (value) => parseCueSheet(value, vocabulary));
}

/** The sheets in the `cues/` beside a project's rules, by their paths from the current folder. */
export function savedSheetsOf(rules: string): string[] {
  return readFolder(rules).listing.sheets.map(({ file }) =>
    join(dirname(rules), CUES_FOLDER, file).replaceAll(sep, "/"),
  );
}

/** The studio shows a sheet by its name, and saves it in a file that is named after that. Any other path fails as it is read. */
function refuseName(source: string, { game }: ProjectFlags): void {
  const rules = projectFileOf(game);
  const sheets = [...BUILT_IN_SHEETS, ...(rules === undefined ? [] : savedSheetsOf(rules))];
  const stems = sheets.map((sheet) => parse(sheet).name);
  const near = nearest(parse(source).name, stems);
  if (near === undefined && /[/\\]|\.json$/i.test(source)) return;
  const advice =
    near === undefined
      ? `Use one of: ${sheets.join(", ")}.`
      : `Did you mean --cues ${shellLine([sheets[stems.indexOf(near)]!])}?`;
  throw new InputError(`--cues: ${quote(source)} is neither a file nor a built-in sheet. ${advice}`);
}
