import { isStockSound } from "../../engine/declare/index.ts";
import { InputError } from "../../engine/input/index.ts";
import { namesIn, soundsCalled, whyUnclear } from "../../engine/timeline/index.ts";
import { decodeSound, soundIn, type StoredSound } from "./recordings.ts";
import type { Sound } from "./sound.ts";
import { stockSounds } from "./stock.ts";

/** By the names that they were asked for. */
export interface Loaded {
  readonly sounds: ReadonlyMap<string, Sound>;
  /** Why each of the others can't be played, as the end of a sentence. */
  readonly faults: ReadonlyMap<string, string>;
}

export const NOTHING_LOADED: Loaded = { sounds: new Map(), faults: new Map() };

/** By a file's bytes: those that were last loaded. A bank is made anew when any one file changes. */
let decoded = new Map<string, Promise<AudioBuffer>>();

/** Finds sounds by the names that cues give them. Each is decoded when it is wanted. */
export class Bank {
  /** The project's, and the library's of other names. */
  readonly all: readonly StoredSound[];
  readonly names: readonly string[];
  private readonly inFolder: readonly StoredSound[];

  constructor(inFolder: readonly StoredSound[], kept: readonly StoredSound[]) {
    this.inFolder = inFolder;
    this.all = [...inFolder, ...kept.filter(({ name }) => !inFolder.some((other) => other.name === name))];
    this.names = this.all.flatMap(namesIn);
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
    const earlier = decoded;
    decoded = new Map(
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
    const called = this.called(wanted);
    if (called.length !== 1) return whyUnclear(wanted, called, this.names);
    const name = called[0]!;
    const recording = this.recordingOf(name);
    try {
      return soundIn(recording, name, await (decoded.get(recording.base64) ?? decodeSound(recording.base64)));
    } catch (error) {
      if (error instanceof InputError) return `is ${error.message}`;
      throw error;
    }
  }

  private recordingOf(name: string): StoredSound {
    return this.all.find((recording) => namesIn(recording).includes(name))!;
  }
}
