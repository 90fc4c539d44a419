import { readDocument, readWith, type JsonDocument } from "../../engine/input/document.ts";
import { InputError } from "../../engine/input/errors.ts";
import { parseCueSheet, type CueSheet } from "../../engine/timeline/cue-sheet.ts";
import { freeName, sheetOf } from "../../engine/timeline/retime.ts";
import { builtInSheet, cueSheets } from "../../engine/timeline/sheets.ts";
import { sameSheet } from "../export/sheet-text.ts";
import type { Library } from "../storage/library.svelte.ts";
import { documentOf } from "../ui/files.ts";
import type { Desk } from "./desk.svelte.ts";
import type { Retiming } from "./retiming.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly library: Library;
  readonly retiming: Retiming;
}

/** The cue sheets that there are to choose from. Whatever throws here changes nothing. */
export class Sheets {
  /** A sheet that was just deleted or replaced, while it can be put back. */
  lost: CueSheet | undefined = $state.raw();

  private readonly parts: Parts;
  private readonly shelf: Library["cueSheets"];

  constructor(parts: Parts) {
    this.parts = parts;
    this.shelf = parts.library.cueSheets;
  }

  /** The built-in ones, and the library's. */
  get all(): CueSheet[] {
    return [...Object.values(cueSheets), ...this.shelf.items.map(({ value }) => value)];
  }

  get inUse(): CueSheet {
    return sheetOf(this.parts.retiming.timings);
  }

  useJson(json: string): void {
    const sheet = this.read(readDocument(json, "sheet"));
    const builtIn = builtInSheet(sheet.name);
    this.parts.retiming.use(
      builtIn && !sameSheet(sheet, builtIn) ? { ...sheet, name: `${sheet.name}, edited` } : (builtIn ?? sheet),
    );
  }

  /** Keeps a sheet in the library, and uses it: the JSON if some was typed, or else the sheet in use. */
  async save(typed: { readonly name?: string | undefined; readonly json?: string | undefined }): Promise<void> {
    const source = typed.json === undefined ? this.inUse : this.read(readDocument(typed.json, "sheet"));
    const sheet = parseCueSheet({ ...source, name: typed.name?.trim() ?? nameToSave(source) });
    if (builtInSheet(sheet.name)) throw new InputError(`“${sheet.name}” is built in. Choose another name.`);
    const replaced = this.shelf.get(sheet.name);
    this.parts.retiming.use(sheet);
    this.lost = sameSheet(sheet, replaced) ? undefined : replaced;
    await this.shelf.put(sheet.name, sheet);
  }

  /** Reads a sheet's file, keeps it in the library under a name that replaces no other, and uses it. */
  async import(file: File): Promise<CueSheet> {
    const read = this.read(await documentOf(file));
    const others = this.all.filter((other) => !sameSheet({ ...other, name: read.name }, read));
    const name = freeName(
      read.name,
      others.map((other) => other.name),
    );
    const sheet = builtInSheet(name) ?? { ...read, name };
    this.parts.retiming.use(sheet);
    if (!builtInSheet(name)) await this.shelf.put(name, sheet);
    return sheet;
  }

  async delete(sheet: CueSheet): Promise<void> {
    this.lost = sheet;
    await this.shelf.delete(sheet.name);
  }

  async putBack(): Promise<void> {
    const { lost } = this;
    this.lost = undefined;
    if (lost) await this.shelf.put(lost.name, lost);
  }

  private read(document: JsonDocument): CueSheet {
    return readWith(document, (value) => parseCueSheet(value, this.parts.desk.config));
  }
}

/** A built-in sheet's name always means that sheet. */
export function nameToSave({ name }: CueSheet): string {
  return builtInSheet(name) ? `my ${name}` : name;
}
