import { untrack } from "svelte";
import { z } from "zod";
import type { Vocabulary } from "../../engine/events/vocabulary.ts";
import { fromBase64 } from "../../engine/input/base64.ts";
import { readDocument, readWith } from "../../engine/input/document.ts";
import { InputError } from "../../engine/input/errors.ts";
import { gameIdOf } from "../../engine/log/games.ts";
import { CUES_FOLDER, type SheetFile } from "../../engine/project/listing.ts";
import { CUE_LIMITS, parseCueSheet, type CueSheet } from "../../engine/timeline/cue-sheet.ts";
import { sameSheet, sheetText } from "../../engine/timeline/sheet-text.ts";
import { BUILT_IN_SHEETS, freeName } from "../../engine/timeline/sheets.ts";
import { recall, remember } from "../storage/preferences.ts";
import type { Drafts } from "../ui/drafts.svelte.ts";
import { fileStem } from "../ui/files.ts";
import type { Desk } from "./desk.svelte.ts";
import type { ProjectFolder } from "./folder.svelte.ts";
import type { Notices } from "./notices.svelte.ts";
import type { Project } from "./project.svelte.ts";
import type { Retiming } from "./retiming.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly drafts: Drafts;
  readonly folder: ProjectFolder;
  readonly notices: Notices;
  readonly project: Project;
  readonly retiming: Retiming;
}

/** A file in `cues/`, with its sheet or else why it has none. */
export interface FiledSheet {
  readonly file: string;
  readonly version: string;
  readonly sheet?: CueSheet;
  readonly fault?: string;
}

/** The last time that a replay's sheet and its file were the same. Edits on either side are counted from there. */
const basesSchema = z.array(z.object({ replay: z.string(), file: z.string(), version: z.string(), text: z.string() }));
type Base = z.output<typeof basesSchema>[number];

const MOST_BASES = 20;

/** A save would have replaced something that the user has not seen. */
export class SheetClash extends InputError {
  readonly file: string;
  readonly mine: CueSheet;

  constructor(file: string, mine: CueSheet) {
    super(`${pathOf(file)} has changes that this sheet lacks, so nothing was saved.`);
    this.file = file;
    this.mine = mine;
  }
}

export function pathOf(file: string): string {
  return `${CUES_FOLDER}/${file}`;
}

/** The key of the draft in which a replay's sheet is typed as JSON. */
export function jsonDraftKey(replay: string, { name }: CueSheet): string {
  return `${replay} sheet ${name}: JSON`;
}

/** The cue sheets in the project's `cues/`. A replay that uses one follows its file, until it has edits of its own. */
export class SheetFiles {
  /** None unless the open replay is of the project's game. */
  readonly all: readonly FiledSheet[] = $derived.by(() =>
    this.isProjects ? readAll(this.parts.folder.listing.sheets, this.vocabulary) : [],
  );

  private readonly vocabulary: Vocabulary = $derived.by(() => this.parts.desk.replay.vocabulary);
  private readonly isProjects: boolean = $derived.by(
    () => this.parts.project.game?.id === gameIdOf(this.parts.desk.replay.header),
  );
  private bases: readonly Base[] = basesSchema.safeParse(recall("sheet-bases")).data ?? [];
  private previous: { readonly replay: string; readonly sheet: CueSheet } | undefined;
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    parts.notices.warnWhile(() => this.all.flatMap(({ fault }) => fault ?? []));
    $effect.root(() => {
      $effect(() => {
        const { sheet } = parts.retiming;
        const [replay, filed] = [parts.desk.file.id, this.named(sheet.name)];
        untrack(() => this.follow(replay, sheet, filed));
      });
    });
  }

  get writable(): boolean {
    return this.isProjects && this.parts.folder.writable;
  }

  named(name: string): FiledSheet | undefined {
    return this.all.find(({ sheet }) => sheet?.name === name);
  }

  /** In any letter case, as many disks have it. */
  at(file: string): FiledSheet | undefined {
    return this.all.find((filed) => filed.file.toLowerCase() === file.toLowerCase());
  }

  /** Where a sheet of this name is saved. */
  fileFor(name: string): string {
    const file = `${fileStem(name)}.json`;
    return (this.named(name) ?? this.at(file))?.file ?? file;
  }

  /** Throws a SheetClash unless the file is new, or as this replay last had it, or at the version that was `seen`. */
  async save(sheet: CueSheet, seen?: string): Promise<void> {
    const [replay, file] = [this.parts.desk.file.id, this.fileFor(sheet.name)];
    const there = this.at(file);
    if (sameSheet(sheet, there?.sheet)) return;
    const known = seen ?? this.baseOf(replay, file)?.version;
    const mayReplace = !there || there.version === known;
    if (!mayReplace || !(await this.parts.folder.change(file, there?.version, sheetText(sheet)))) {
      throw new SheetClash(file, sheet);
    }
    const saved = this.at(file);
    if (saved) this.setBase({ replay, file, version: saved.version, text: sheetText(sheet) });
  }

  async delete({ file, version }: FiledSheet): Promise<void> {
    if (await this.parts.folder.change(file, version)) return;
    throw new InputError(`${pathOf(file)} has just been changed, so it was not deleted.`);
  }

  async putBack(file: string, sheet: CueSheet): Promise<void> {
    if (await this.parts.folder.change(file, undefined, sheetText(sheet))) return;
    throw new InputError(`There is another ${pathOf(file)} now, which stays.`);
  }

  private follow(replay: string, inUse: CueSheet, filed: FiledSheet | undefined): void {
    const { drafts, notices, retiming } = this.parts;
    const { previous } = this;
    this.previous = { replay, sheet: inUse };
    if (!filed?.sheet) return;
    const { file, version, sheet } = filed;
    if (sameSheet(sheet, inUse)) return this.setBase({ replay, file, version, text: sheetText(sheet) });
    // A new replay takes the sheet along, edits and all.
    const carried = previous && sameSheet(inUse, previous.sheet) ? this.baseOf(previous.replay, file) : undefined;
    const base = this.baseOf(replay, file) ?? carried;
    if (!base) return;
    this.setBase({ ...base, replay });
    if (base.version === version) return;
    if (base.text === sheetText(inUse) && !(jsonDraftKey(replay, inUse) in drafts.texts)) {
      retiming.use(sheet);
      notices.info(`${pathOf(file)} has changed, and this replay follows it.`);
    } else if (previous?.replay !== replay || previous.sheet === inUse) {
      const holds = (): boolean =>
        retiming.sheet.name === sheet.name && !sameSheet(retiming.sheet, this.at(file)?.sheet);
      notices.warn(`${pathOf(file)} has changed, and so has this replay's copy. Saving shows both.`, undefined, holds);
    }
  }

  private baseOf(replay: string, file: string): Base | undefined {
    return this.bases.find((base) => base.replay === replay && base.file === file);
  }

  private setBase(base: Base): void {
    const old = this.baseOf(base.replay, base.file);
    this.bases = [...this.bases.filter((other) => other !== old), base].slice(-MOST_BASES);
    remember("sheet-bases", this.bases);
  }
}

/** A sheet that has no name, or another's, as a copied file does, goes by its file's. */
function readAll(files: readonly SheetFile[], vocabulary: Vocabulary): FiledSheet[] {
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
