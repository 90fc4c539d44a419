import type { Vocabulary } from "../../../engine/events/index.ts";
import { fromBase64, InputError, readDocument, readWith } from "../../../engine/input/index.ts";
import { CUES_FOLDER, type SheetFile } from "../../../engine/project/for-studio.ts";
import { BUILT_IN_SHEETS, CUE_LIMITS, freeName, parseCueSheet, type CueSheet } from "../../../engine/timeline/index.ts";
import { fileStem } from "../../ui/files.ts";

/** A file in `cues/`, with its sheet or else why it has none. */
export interface FiledSheet {
  readonly file: string;
  readonly version: string;
  readonly sheet?: CueSheet;
  readonly fault?: string;
}

export function pathOf(file: string): string {
  return `${CUES_FOLDER}/${file}`;
}

/** A sheet that has no name, or another's, as a copied file does, goes by its file's. */
export function readFiledSheets(files: readonly SheetFile[], vocabulary: Vocabulary): FiledSheet[] {
  const read = files.toSorted((a, b) => a.file.localeCompare(b.file)).map((file) => readOne(file, vocabulary));
  const isHome = ({ file, sheet }: FiledSheet): boolean => !!sheet && `${fileStem(sheet.name)}.json` === file;
  const taken: string[] = [...BUILT_IN_SHEETS];
  const names = new Map<FiledSheet, string>();
  for (const filed of [...read.filter(isHome), ...read.filter((one) => one.sheet && !isHome(one))]) {
    const { name } = filed.sheet!;
    names.set(filed, taken.includes(name) ? freeName(stemOf(filed.file), taken) : name);
    taken.push(names.get(filed)!);
  }
  return read.map((filed) => (filed.sheet ? { ...filed, sheet: { ...filed.sheet, name: names.get(filed)! } } : filed));
}

function readOne({ file, version, base64 }: SheetFile, vocabulary: Vocabulary): FiledSheet {
  try {
    const sheet = readWith(readDocument(fromBase64(base64), pathOf(file)), (value) => {
      const parsed = parseCueSheet(value, vocabulary, { anySymbol: true });
      return "name" in (value as object) ? parsed : { ...parsed, name: stemOf(file) };
    });
    return { file, version, sheet };
  } catch (error) {
    if (error instanceof InputError) return { file, version, fault: error.message };
    throw error;
  }
}

/** With room for a number. */
function stemOf(file: string): string {
  return file.replace(/(\.arcana-cues)?\.json$/i, "").slice(0, CUE_LIMITS.nameLength - 10);
}
