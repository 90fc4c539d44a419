import { extendConfig } from "../../engine/config/layers.ts";
import { parseConfig } from "../../engine/config/parse.ts";
import { presets } from "../../engine/config/presets.ts";
import type { Config } from "../../engine/config/schema.ts";
import { FieldError, formatPath, InputError, type FieldPath } from "../../engine/input/errors.ts";
import { withSetting } from "../../engine/simulation/vary.ts";
import { readConfig } from "../sharing/config-files.ts";
import type { Library } from "../storage/library.svelte.ts";
import { recall, remember } from "../storage/preferences.ts";
import type { Desk } from "./desk.svelte.ts";
import type { NoticeAction, Notices } from "./notices.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly library: Library;
  readonly notices: Notices;
}

const MOST_UNDOS = 200;

interface Version {
  /** As it was typed. It has a config's shape, but any setting may hold anything. */
  readonly draft: Config;
  /** The last draft that was valid. */
  readonly config: Config;
  readonly fault?: FieldError;
}

function isPresetName(name: string): boolean {
  return Object.hasOwn(presets, name);
}

/** The config that is being edited. Until it is first changed, it follows the open replay. */
export class ConfigEditor {
  private own: Version | undefined = $state.raw(recalled());
  private earlier: readonly (Version | undefined)[] = $state.raw([]);
  /** Keystrokes in one field are undone together. */
  private typingIn: string | undefined;
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  get draft(): Config {
    return this.own?.draft ?? this.parts.desk.config;
  }

  get config(): Config {
    return this.own?.config ?? this.parts.desk.config;
  }

  get fault(): FieldError | undefined {
    return this.own?.fault;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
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

  load(config: Config): void {
    this.change({ draft: config, config });
  }

  async importFiles(files: readonly File[]): Promise<void> {
    this.load(await readConfig(files, this.config));
    this.parts.notices.info(`Imported ${files.map(({ name }) => name).join(", ")}.`);
  }

  /** `field` names the field that is being typed in, if one is. */
  set(path: FieldPath, value: unknown, field?: string): void {
    let draft = withSetting(this.draft, path, value);
    // A replay shows its config's name, and an edited config must not pass for a preset.
    if (path[0] !== "name" && isPresetName(draft.name)) draft = { ...draft, name: this.freeName(draft.name) };
    try {
      this.change({ draft, config: extendConfig(draft) }, field);
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      this.change({ draft, config: this.config, fault: error }, field);
    }
  }

  addSymbol(id: string): void {
    const { symbols } = this.draft;
    if (symbols.some((symbol) => symbol.id === id)) throw new InputError(`There is a symbol “${id}” already.`);
    this.set(["symbols", symbols.length], { id, tier: "LOW", baseWeight: 1, payValues: [0, 0, 5, 10, 25] });
  }

  /** Puts it in the library, under its name. */
  async keep(): Promise<void> {
    const { config } = this;
    const { name } = config;
    const { library, notices } = this.parts;
    if (isPresetName(name)) {
      const text = `“${name}” is a preset's name. Give this config one of its own.`;
      return notices.warn(text, undefined, () => this.draft.name === name);
    }
    const undo = this.undoOfShelf();
    await library.configs.put(name, config);
    notices.info(undo ? `Replaced “${name}” in the library.` : `Kept “${name}” in the library.`, undo);
  }

  /** Deletes the config of its name from the library. */
  async deleteKept(): Promise<void> {
    const { name } = this.config;
    const undo = this.undoOfShelf();
    await this.parts.library.configs.delete(name);
    this.parts.notices.info(`Deleted “${name}” from the library.`, undo);
  }

  undo(): void {
    this.show(this.earlier.at(-1));
    this.earlier = this.earlier.slice(0, -1);
    this.typingIn = undefined;
  }

  /** The fault in words, with a symbol named by its id. */
  describeFault(): string | undefined {
    const { fault } = this;
    const [list, at, ...rest] = fault?.path ?? [];
    const id = list === "symbols" && typeof at === "number" ? this.draft.symbols[at]?.id : undefined;
    return id ? `${formatPath(["symbols", id, ...rest])}: ${fault!.reason}` : fault?.message;
  }

  private change(version: Version, field?: string): void {
    if (field === undefined || field !== this.typingIn) this.earlier = [...this.earlier, this.own].slice(-MOST_UNDOS);
    this.typingIn = field;
    this.show(version);
  }

  private show(version: Version | undefined): void {
    this.own = version;
    remember("config-draft", version?.config ?? null);
  }

  /** Puts back what the library now has under its name. */
  private undoOfShelf(): NoticeAction | undefined {
    const { configs } = this.parts.library;
    const { name } = this.config;
    const before = configs.get(name);
    return before && { label: "Undo", run: () => configs.put(name, before) };
  }

  private freeName(preset: string): string {
    for (let number = 1; ; number++) {
      const name = `${preset} edit ${number}`;
      if (!this.parts.library.configs.get(name)) return name;
    }
  }
}

/** What was being edited before a reload. */
function recalled(): Version | undefined {
  try {
    const config = parseConfig(recall("config-draft"));
    return { draft: config, config };
  } catch {
    return undefined;
  }
}
