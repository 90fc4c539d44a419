import { isStockSound, STOCK_SOUNDS } from "../../engine/declare/sound.ts";
import { InputError, quote } from "../../engine/input/errors.ts";
import { sameJson } from "../../engine/input/same-json.ts";
import { nearest } from "../../engine/input/suggest.ts";
import { namesIn, sortSounds } from "../../engine/timeline/sound/files.ts";
import { soundsCalled } from "../../engine/timeline/sound/names.ts";
import type { PathFile } from "../art/dropped.ts";
import type { Miss } from "../art/matching.ts";
import { decodeSound, importSound, soundIn, type StoredSound } from "../sound/recordings.ts";
import type { Sound } from "../sound/sound.ts";
import { stockSounds } from "../sound/stock.ts";
import type { Shelf } from "../storage/shelf.svelte.ts";

/** What was made of some files. */
export interface ReadSounds {
  readonly sounds: readonly StoredSound[];
  readonly misses: readonly Miss[];
  /** The files that have nothing to do with sound. */
  readonly rest: readonly PathFile[];
}

export interface AddedSound {
  readonly sound: StoredSound;
  /** Another that had the same name, until it is brought back. */
  readonly replaced: StoredSound | undefined;
}

export interface SoundReport {
  readonly added: readonly AddedSound[];
  readonly misses: readonly Miss[];
}

/** By the names that they were asked for. */
export interface Loaded {
  readonly sounds: ReadonlyMap<string, Sound>;
  /** Why each of the others can't be played, as the end of a sentence. */
  readonly faults: ReadonlyMap<string, string>;
}

/** Far past any sprite. */
const LARGEST_JSON = 2 ** 20;

export async function readSounds(files: readonly PathFile[]): Promise<ReadSounds> {
  const jsons = new Map<string, Uint8Array>();
  for (const { path, file } of files) {
    if (/\.json$/i.test(path) && file.size <= LARGEST_JSON) jsons.set(path, new Uint8Array(await file.arrayBuffer()));
  }
  const byPath = new Map(files.map(({ path, file }) => [path, file]));
  const { recordings, misses, taken } = sortSounds([...byPath.keys()], jsons);
  const sounds: StoredSound[] = [];
  for (const recording of recordings) {
    try {
      sounds.push(await importSound(recording, byPath.get(recording.path)!));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      misses.push({ path: recording.path, reason: error.message });
    }
  }
  return { sounds, misses, rest: files.filter(({ path }) => !taken.has(path)) };
}

/** The user's own sounds: the project's, and those on a shelf of the library. Each is decoded when it is wanted. */
export class Sounds {
  inFolder: readonly StoredSound[] = $state.raw([]);
  /** Of the files that were last added. */
  report: SoundReport | undefined = $state.raw();

  /** The project's, and the library's of other names. */
  readonly all: readonly StoredSound[] = $derived.by(() => [
    ...this.inFolder,
    ...this.kept.filter(({ name }) => !this.inFolder.some((other) => other.name === name)),
  ]);
  readonly names: readonly string[] = $derived(this.all.flatMap(namesIn));

  private readonly shelf: Shelf<StoredSound>;
  /** By a file's bytes: those that were last loaded. */
  private decoded = new Map<string, Promise<AudioBuffer>>();

  constructor(shelf: Shelf<StoredSound>) {
    this.shelf = shelf;
  }

  get kept(): StoredSound[] {
    return this.shelf.items.map(({ value }) => value);
  }

  async add({ sounds, misses }: ReadSounds): Promise<void> {
    await this.shelf.ready;
    const added: AddedSound[] = [];
    for (const sound of sounds) {
      const before = this.shelf.get(sound.name);
      await this.put(sound);
      added.push({ sound, replaced: sameJson(before, sound) ? undefined : before });
    }
    this.report = { added, misses };
  }

  /** Brings back the sound that was replaced. */
  undo(undone: AddedSound): Promise<void> {
    this.report = { ...this.report!, added: this.report!.added.filter((other) => other !== undone) };
    return this.put(undone.replaced!);
  }

  put(sound: StoredSound): Promise<void> {
    return this.shelf.put(sound.name, sound);
  }

  remove({ name }: StoredSound): Promise<void> {
    return this.shelf.delete(name);
  }

  /** What a cue's `sound` may mean. The library serves every project, so it gives way to this one's folder. */
  called(wanted: string): string[] {
    const inFolder = soundsCalled(wanted, this.inFolder.flatMap(namesIn));
    return inFolder.length > 0 ? inFolder : soundsCalled(wanted, this.names);
  }

  /** The files that these are in. */
  recordingsOf(wanted: readonly string[]): StoredSound[] {
    return [...new Set(wanted.flatMap((name) => this.called(name)).map((name) => this.recordingOf(name)))];
  }

  async load(wanted: readonly string[]): Promise<Loaded> {
    const earlier = this.decoded;
    this.decoded = new Map(
      this.recordingsOf(wanted).map(({ base64 }) => [base64, earlier.get(base64) ?? decodeSound(base64)]),
    );
    const results = await Promise.all(wanted.map(async (name) => [name, await this.loadOne(name)] as const));
    const [sounds, faults] = [new Map<string, Sound>(), new Map<string, string>()];
    for (const [name, result] of results) {
      if (typeof result === "string") faults.set(name, result);
      else sounds.set(name, result);
    }
    return { sounds, faults };
  }

  /** The sound, or why there is none. */
  async loadOne(wanted: string): Promise<Sound | string> {
    if (isStockSound(wanted)) return (await stockSounds()).get(wanted)!;
    const [name, ...others] = this.called(wanted);
    if (name === undefined) {
      const near = nearest(wanted, [...this.names, ...(wanted.includes(":") ? STOCK_SOUNDS : [])]);
      return `is missing.${near ? ` Did you mean ${quote(near)}?` : ""}`;
    }
    if (others.length > 0) return `may be ${quote(name)} or ${quote(others[0])}. Name it in full.`;
    const recording = this.recordingOf(name);
    try {
      return soundIn(recording, name, await (this.decoded.get(recording.base64) ?? decodeSound(recording.base64)));
    } catch (error) {
      if (error instanceof InputError) return `is ${error.message}`;
      throw error;
    }
  }

  private recordingOf(name: string): StoredSound {
    return this.all.find((recording) => namesIn(recording).includes(name))!;
  }
}
