import type { Vocabulary } from "../../../engine/events/index.ts";
import { InputError, readDocument, readWith, type JsonDocument } from "../../../engine/input/index.ts";
import {
  builtInSheet,
  editedName,
  freeName,
  isBuiltInSheet,
  parseCueSheet,
  sameSheet,
  sheetsOf,
  uneditedName,
  type CueSheet,
} from "../../../engine/timeline/index.ts";
import type { Library } from "../../storage/library.svelte.ts";
import type { Named } from "../../storage/shelf.svelte.ts";
import { documentOf } from "../../ui/files.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Retiming } from "./retiming.svelte.ts";
import type { SheetFiles } from "./sheet-files.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly library: Library;
  readonly notices: Notices;
  readonly retiming: Retiming;
  readonly sheetFiles: SheetFiles;
}

/** The cue sheets that there are to choose from. Whatever throws here changes nothing. */
export class Sheets {
  /** A sheet that was just deleted or replaced, while it can be put back. */
  lost: CueSheet | undefined = $derived.by(() => void this.gameId);
  /** Its file, if it was the project's. */
  lostFile: string | undefined = $state();

  private readonly gameId: string = $derived.by(() => this.vocabulary.manifest.id);
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** The sheets in the library that are for the open replay's game. */
  get shelf(): Named<CueSheet> {
    return this.parts.library.cueSheetsOf(this.gameId);
  }

  /** Those that the default cues of the open replay's game make. */
  get builtIn(): CueSheet[] {
    return Object.values(sheetsOf(this.vocabulary));
  }

  /** The built-in ones, the project's and the library's. */
  get all(): CueSheet[] {
    const filed = this.parts.sheetFiles.all.flatMap(({ sheet }) => sheet ?? []);
    return [...this.builtIn, ...filed, ...this.shelf.items.map(({ value }) => value)];
  }

  get inUse(): CueSheet {
    return this.parts.retiming.sheet;
  }

  /** What a cue's typed text is for, so that it is never applied to another replay or sheet. */
  get subject(): string {
    return `${this.parts.desk.file.id} ${uneditedName(this.inUse.name)}`;
  }

  /** Whether the project's file of the sheet in use lacks its edits. */
  get isEdited(): boolean {
    const { inUse } = this;
    return Boolean(this.parts.sheetFiles.named(inUse.name)) && !this.all.some((sheet) => sameSheet(sheet, inUse));
  }

  /** Refuses a sheet that was made for another game. */
  use(sheet: CueSheet): void {
    try {
      parseCueSheet(sheet, this.vocabulary, { anySymbol: true });
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`“${sheet.name}” does not fit the game ${this.gameId}: ${error.message}`)
        : error;
    }
    this.switchTo(sheet);
  }

  useJson(json: string): void {
    const sheet = this.read(readDocument(json, "sheet"));
    const builtIn = builtInSheet(sheet.name, this.vocabulary);
    this.parts.retiming.use(
      builtIn && !sameSheet(sheet, builtIn) ? { ...sheet, name: editedName(sheet.name) } : (builtIn ?? sheet),
    );
  }

  /**
   * Keeps a sheet, and uses it: the JSON if some was typed, or else the sheet in use. In a project it goes to `cues/`,
   * where `seen` is a version of its file that the user has chosen to replace. Elsewhere it goes to the library.
   */
  async save(
    typed: { readonly name?: string | undefined; readonly json?: string | undefined },
    seen?: string,
  ): Promise<void> {
    const source = typed.json === undefined ? this.inUse : this.read(readDocument(typed.json, "sheet"));
    const sheet = parseCueSheet({ ...source, name: typed.name?.trim() ?? nameToSave(source) });
    if (isBuiltInSheet(sheet.name)) throw new InputError(`“${sheet.name}” is built in. Choose another name.`);
    if (this.parts.sheetFiles.writable) {
      await this.parts.sheetFiles.save(sheet, seen);
      return this.parts.retiming.use(sheet);
    }
    const replaced = this.shelf.get(sheet.name);
    this.parts.retiming.use(sheet);
    [this.lost, this.lostFile] = [sameSheet(sheet, replaced) ? undefined : replaced, undefined];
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
    const sheet = builtInSheet(name, this.vocabulary) ?? { ...read, name };
    const kept = isBuiltInSheet(name) ? undefined : this.shelf.put(name, sheet);
    this.switchTo(sheet);
    await kept;
    return sheet;
  }

  async delete(sheet: CueSheet): Promise<void> {
    const filed = this.parts.sheetFiles.all.find((other) => other.sheet === sheet);
    if (filed) await this.parts.sheetFiles.delete(filed);
    [this.lost, this.lostFile] = [sheet, filed?.file];
    if (!filed) await this.shelf.delete(sheet.name);
  }

  async putBack(): Promise<void> {
    const { lost, lostFile } = this;
    if (lost && lostFile) await this.parts.sheetFiles.putBack(lostFile, lost);
    this.lost = undefined;
    if (lost && !lostFile) await this.shelf.put(lost.name, lost);
  }

  /** The replay may hold the only copy of the sheet that it leaves, which then goes to the library. */
  private switchTo(sheet: CueSheet): void {
    const left = this.inUse;
    this.parts.retiming.use(sheet);
    const known = [sheet, ...this.all, ...(this.lost ? [this.lost] : [])];
    if (known.some((other) => sameSheet({ ...other, name: left.name }, left))) return;
    const names = known.map(({ name }) => name);
    const name = freeName(names.includes(left.name) ? editedName(left.name) : left.name, names);
    void this.shelf.put(name, { ...left, name });
    this.parts.notices.info(`The sheet that was in use is kept in the Cues menu, as “${name}”.`);
  }

  private get vocabulary(): Vocabulary {
    return this.parts.desk.replay.vocabulary;
  }

  private read(document: JsonDocument): CueSheet {
    return readWith(document, (value) => parseCueSheet(value, this.vocabulary));
  }
}

/** A built-in sheet's name always means that sheet. Edits of any other go back to it. */
export function nameToSave({ name }: CueSheet): string {
  if (isBuiltInSheet(name)) return `my ${name}`;
  const own = uneditedName(name);
  return isBuiltInSheet(own) ? name : own;
}
