import { untrack } from "svelte";
import { z } from "zod";
import type { Vocabulary } from "../../../engine/events/index.ts";
import { InputError } from "../../../engine/input/index.ts";
import { gameIdOf } from "../../../engine/log/index.ts";
import { sameSheet, sheetText, type CueSheet } from "../../../engine/timeline/index.ts";
import { recall, remember } from "../../storage/preferences.ts";
import type { Drafts } from "../../ui/drafts.svelte.ts";
import { fileStem } from "../../ui/files.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import { pathOf, readFiledSheets, type FiledSheet } from "./filed-sheets.ts";
import type { ProjectFolder } from "../assets/folder.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Project } from "../project/project.svelte.ts";
import type { Retiming } from "./retiming.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly drafts: Drafts;
  readonly folder: ProjectFolder;
  readonly notices: Notices;
  readonly project: Project;
  readonly retiming: Retiming;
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

/** The key of the draft in which a replay's sheet is typed as JSON. */
export function jsonDraftKey(replay: string, { name }: CueSheet): string {
  return `${replay} sheet ${name}: JSON`;
}

/** The cue sheets in the project's `cues/`. A replay that uses one follows its file, until it has edits of its own. */
export class SheetFiles {
  /** None unless the open replay is of the project's game. */
  readonly all: readonly FiledSheet[] = $derived.by(() =>
    this.isProjects ? readFiledSheets(this.parts.folder.listing.sheets, this.vocabulary) : [],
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
