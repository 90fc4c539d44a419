import { extendOver, labelOf, type Draft, type FormHints, type Json } from "../../../engine/config/index.ts";
import type { AnyConfig, Field } from "../../../engine/declare/index.ts";
import { DEFAULT_GAME } from "../../../engine/games/built-in.ts";
import { FieldError, formatPath, InputError, type FieldPath, type Sheet } from "../../../engine/input/index.ts";
import type { GameAndConfig } from "../../../engine/log/index.ts";
import { vocabularyFor, type Ruleset } from "../../../engine/rules/index.ts";
import { withSetting } from "../../../engine/simulation/index.ts";
import type { Look } from "../../../engine/view/index.ts";
import { orFault } from "../../debugger/adapt-config.ts";
import { configDocumentsOf, configFrom } from "../../sharing/config-files.ts";
import type { Library } from "../../storage/library.svelte.ts";
import { recall, remember } from "../../storage/preferences.ts";
import type { Named } from "../../storage/shelf.svelte.ts";
import { blankOf } from "./blank.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Games } from "../project/games.svelte.ts";
import type { NoticeAction, Notices } from "../notices.svelte.ts";
import type { Now } from "../now.svelte.ts";
import { SheetIntake } from "./sheet-intake.ts";

interface Parts {
  readonly desk: Desk;
  readonly games: Games;
  readonly library: Library;
  readonly notices: Notices;
  readonly now: Now;
}

const MOST_UNDOS = 200;

interface Version {
  /** As it was typed. It has a config's shape, but any setting may hold anything. */
  readonly draft: AnyConfig;
  /** The last draft that was valid. */
  readonly config: AnyConfig;
  /** What the last spreadsheets brought to it. */
  readonly laid?: readonly Json[] | undefined;
}

interface History {
  readonly own?: Version | undefined;
  readonly earlier: readonly (Version | undefined)[];
}

/** The config that is being edited, one for each game. Until it is first changed, it follows the open replay. */
export class ConfigEditor {
  /** That of the open replay, where its rules are at hand. */
  readonly game: Ruleset = $derived.by(() => this.parts.games.current ?? this.parts.games.forNewReplay);

  /** By the game's id. */
  private histories: ReadonlyMap<string, History> = $state.raw(new Map());
  private readonly history: History = $derived.by(
    () => this.histories.get(this.game.id) ?? { own: recalled(this.game), earlier: [] },
  );
  /** Checked afresh when the rules change, as they may then take other settings. */
  private readonly checked: Version & { readonly fault?: FieldError } = $derived.by(() => {
    const { game } = this;
    const followed = this.isOfOpenReplay ? this.parts.desk.config : game.config;
    const { draft, config } = this.history.own ?? { draft: followed, config: followed };
    const tried = attempt(game, draft);
    if (!(tried instanceof FieldError)) return { draft, config: this.history.own ? tried : followed };
    return { draft, config: attempt(game, config) instanceof FieldError ? game.config : config, fault: tried };
  });
  /** Keystrokes in one field are undone together. */
  private typingIn: string | undefined;
  private readonly intake: SheetIntake;
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    this.intake = new SheetIntake({ editor: this, notices: parts.notices });
  }

  get isOfOpenReplay(): boolean {
    return this.parts.games.current !== undefined;
  }

  get draft(): Draft & { readonly name: string } {
    return this.checked.draft as unknown as Draft & { readonly name: string };
  }

  get config(): AnyConfig {
    return this.checked.config;
  }

  get fault(): FieldError | undefined {
    return this.checked.fault;
  }

  get laid(): readonly Json[] | undefined {
    return this.history.own?.laid;
  }

  get canUndo(): boolean {
    return this.history.earlier.length > 0;
  }

  /** The game's configs in the library. */
  get shelf(): Named<AnyConfig> {
    return this.parts.library.configsOf(this.game.id);
  }

  get hints(): FormHints {
    return this.game.shape.form ?? {};
  }

  get heights(): readonly number[] {
    return this.game.heightsOf(this.config);
  }

  get look(): Look {
    return this.parts.now.lookOf(vocabularyFor(this.game, this.config));
  }

  labelOf(...keys: readonly string[]): string {
    return labelOf(this.hints, keys);
  }

  hides(keys: readonly string[]): boolean {
    return this.hints.hides?.(keys.join("."), this.draft) ?? false;
  }

  noteOn(keys: readonly string[]): string | undefined {
    return this.hints.noteOn?.(keys.join("."), this.draft);
  }

  choicesFor({ kind, choices = [] }: Field): readonly string[] {
    if (kind === "symbol") return this.draft.symbols.map(({ id }) => id);
    return kind === "feature" ? this.game.features.map(({ id }) => id) : choices;
  }

  valueAt(path: FieldPath): unknown {
    return path.reduce<unknown>(
      (parent, key) => (parent as Record<PropertyKey, unknown> | undefined)?.[key],
      this.draft,
    );
  }

  /** Whether the fault is in this setting. */
  isAtFault(path: FieldPath): boolean {
    return path.every((key, at) => this.fault?.path[at] === key);
  }

  load(config: AnyConfig): void {
    this.intake.forgetWaiting();
    this.change({ draft: config, config });
  }

  /** A config of another game comes with a new replay of that game, as the editor follows the open one's. */
  async open({ game, config }: GameAndConfig): Promise<void> {
    if (game.id !== this.game.id) await this.parts.desk.startReplay(game, config, "Config");
    if (game.id === this.game.id) this.load(config);
  }

  async importFiles(files: readonly File[]): Promise<void> {
    const { id } = this.game;
    const documents = await configDocumentsOf(files);
    if (id !== this.game.id)
      throw new InputError(`These files are a config for ${id}, whose replay is no longer open.`);
    if (documents.every((document): document is Sheet => "rows" in document)) return this.laySheets(documents);
    await this.open(configFrom(documents, this));
    this.parts.notices.info(`Imported ${files.map(({ name }) => name).join(", ")}.`);
  }

  /** Strips, a paytable or paylines, over the draft. */
  laySheets(sheets: readonly Sheet[]): void {
    this.intake.lay(sheets);
  }

  /** `field` names the field that is being typed in, if one is. */
  set(path: FieldPath, value: unknown, field?: string): void {
    const draft = withSetting(this.checked.draft, path, value);
    this.revise(path[0] === "name" ? draft : this.renamed(draft), field);
  }

  /** Several changes, to be undone together. */
  edit(draft: Draft, laid?: readonly Json[]): void {
    this.revise(this.renamed(draft as unknown as AnyConfig), undefined, laid);
  }

  /** Gives a setting that is left out, or a new entry, something to start from. */
  fill(path: FieldPath, field: Field): void {
    this.set(path, this.blankOf(field));
  }

  empty(path: FieldPath, { optional }: Field): void {
    this.set(path, optional ? undefined : null);
  }

  /** To a list, where it starts as a copy of the one before, or to a map. */
  addEntry(path: FieldPath, key: string | number, field: Field): void {
    const entries = this.valueAt(path) ?? (typeof key === "number" ? [] : {});
    if (Object.hasOwn(entries, key)) throw new InputError(`There is a “${key}” already.`);
    const blank = this.blankOf(field);
    this.set(path, Array.isArray(entries) ? [...entries, entries.at(-1) ?? blank] : { ...entries, [key]: blank });
  }

  removeEntry(path: FieldPath, key: string | number): void {
    const entries = this.valueAt(path) as object;
    const kept = Object.entries(entries).filter(([other]) => other !== String(key));
    this.set(path, Array.isArray(entries) ? kept.map(([, entry]) => entry) : Object.fromEntries(kept));
  }

  newSymbol(id: string): Draft["symbols"][number] {
    return { ...(this.blankOf(this.game.shape.fields.symbols!.of!) as object), ...this.hints.newSymbol, id };
  }

  addSymbol(id: string): void {
    const { symbols } = this.draft;
    if (symbols.some((symbol) => symbol.id === id)) throw new InputError(`There is a symbol “${id}” already.`);
    this.set(["symbols", symbols.length], this.newSymbol(id));
  }

  /** Puts it in the library, under its name. */
  async keep(): Promise<void> {
    const { config } = this;
    const { name } = config;
    const { notices } = this.parts;
    if (this.isPresetName(name)) {
      const text = `“${name}” is a preset's name. Give this config one of its own.`;
      return notices.warn(text, undefined, () => this.draft.name === name);
    }
    const undo = this.undoOfShelf();
    await this.shelf.put(name, config);
    notices.info(undo ? `Replaced “${name}” in the library.` : `Kept “${name}” in the library.`, undo);
  }

  /** Deletes the config of its name from the library. */
  async deleteKept(): Promise<void> {
    const { name } = this.config;
    const undo = this.undoOfShelf();
    await this.shelf.delete(name);
    this.parts.notices.info(`Deleted “${name}” from the library.`, undo);
  }

  undo(): void {
    const { earlier } = this.history;
    this.show({ own: earlier.at(-1), earlier: earlier.slice(0, -1) });
    this.typingIn = undefined;
  }

  /** The fault in words, with a symbol named by its id. */
  describeFault(): string | undefined {
    const { fault } = this;
    const [list, at, ...rest] = fault?.path ?? [];
    const id = list === "symbols" && typeof at === "number" ? this.draft.symbols[at]?.id : undefined;
    return id ? `${formatPath(["symbols", id, ...rest])}: ${fault!.reason}` : fault?.message;
  }

  private revise(draft: AnyConfig, field?: string, laid = this.laid): void {
    const tried = attempt(this.game, draft);
    this.change({ draft, config: tried instanceof FieldError ? this.config : tried, laid }, field);
  }

  /** A replay shows its config's name, and an edited config must not pass for a preset. */
  private renamed(draft: AnyConfig): AnyConfig {
    return this.isPresetName(draft.name) ? { ...draft, name: this.freeName(draft.name) } : draft;
  }

  private change(version: Version, field?: string): void {
    const { own, earlier } = this.history;
    const goesOn = field !== undefined && field === this.typingIn;
    this.typingIn = field;
    this.show({ own: version, earlier: goesOn ? earlier : [...earlier, own].slice(-MOST_UNDOS) });
  }

  private show(history: History): void {
    const { game } = this;
    this.histories = new Map([...this.histories, [game.id, history]]);
    remember(keyOf("config-draft", game), history.own?.config ?? null);
    remember(keyOf("config-typed", game), this.fault ? (history.own?.draft ?? null) : null);
  }

  private blankOf(field: Field): unknown {
    return blankOf(field, (part) => this.choicesFor(part));
  }

  private isPresetName(name: string): boolean {
    return Object.hasOwn(this.game.presets, name);
  }

  /** Puts back what the library now has under its name. */
  private undoOfShelf(): NoticeAction | undefined {
    const configs = this.shelf;
    const { name } = this.config;
    const before = configs.get(name);
    return before && { label: "Undo", run: () => configs.put(name, before) };
  }

  private freeName(preset: string): string {
    for (let number = 1; ; number++) {
      const name = `${preset} edit ${number}`;
      if (!this.shelf.get(name)) return name;
    }
  }
}

function attempt({ shape }: Ruleset, draft: AnyConfig): AnyConfig | FieldError {
  return orFault(() => extendOver(shape, draft));
}

/** The default game's keys are released. */
function keyOf(key: string, { id }: Ruleset): string {
  return id === DEFAULT_GAME.id ? key : `${key} ${id}`;
}

/** What was being edited before a reload. Where the rules have come to refuse it, the editor says why. */
function recalled(game: Ruleset): Version | undefined {
  const [config, draft] = ["config-draft", "config-typed"].map((key) => {
    const value = recall(keyOf(key, game)) as AnyConfig | null | undefined;
    return Array.isArray(value?.symbols) ? value : undefined;
  });
  return config && { draft: draft ?? config, config };
}
