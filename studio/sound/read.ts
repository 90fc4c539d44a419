import { InputError } from "../../engine/input/index.ts";
import { sortSounds } from "../../engine/timeline/index.ts";
import type { PathFile } from "../art/dropped.ts";
import type { Miss } from "../art/matching.ts";
import { importSound, type StoredSound } from "./recordings.ts";

/** What was made of some files. */
export interface ReadSounds {
  readonly sounds: readonly StoredSound[];
  readonly misses: readonly Miss[];
  /** The files that have nothing to do with sound. */
  readonly rest: readonly PathFile[];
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
