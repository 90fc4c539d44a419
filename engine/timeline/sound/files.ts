// Sorts a user's files into sounds and sprites.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { z } from "zod";
import { readJsonFile, readWith, type JsonDocument } from "../../input/document.ts";
import { FieldError, InputError, quote } from "../../input/errors.ts";
import { validate } from "../../input/validate.ts";
import { SOUND_NAME } from "./names.ts";

export const SOUND_LIMITS = { bytes: 30 * 2 ** 20, minutes: 5, entries: 500 } as const;

/** As Howler has it, in milliseconds: where it starts, how long it is, and whether it loops. */
export const spriteEntrySchema = z.tuple([z.number().min(0), z.number().min(1), z.boolean().optional()]);
type SpriteEntry = z.output<typeof spriteEntrySchema>;

const sources = z.union([z.string(), z.array(z.string())]).optional();
/** Howler 1 has `urls`, and Howler 2 `src`. */
const spriteSchema = z.object({ src: sources, urls: sources, sprite: z.record(z.string(), spriteEntrySchema) });

/** A sound file, whole or as a sprite cuts it up. */
export interface Recording {
  /** A file's path, or a sprite's without `.json`. */
  readonly name: string;
  readonly sprite?: Readonly<Record<string, SpriteEntry>> | undefined;
}

interface SortedSounds {
  readonly recordings: (Recording & { readonly path: string })[];
  readonly misses: { readonly path: string; readonly reason: string }[];
  /** Every file that is a sound or a part of a sprite, faulty or not. */
  readonly taken: Set<string>;
}

/** The names by which cues ask for a recording, or for its entries. */
export function namesIn({ name, sprite }: Recording): string[] {
  return sprite ? Object.keys(sprite).map((entry) => `${name}/${entry}`) : [name];
}

/** Whether a file of JSON is meant as an audio sprite, even a faulty one. An atlas may have a frame of either name. */
function isSprite(json: Uint8Array): boolean {
  const text = legacyHookDecode(json, "utf-8");
  return /\bsprite(map)?["'“”]?\s*:/.test(text) && !/"frames"\s*:/.test(text);
}

/** `jsons` has the bytes of the files among `paths` that are JSON. */
export function sortSounds(paths: readonly string[], jsons: ReadonlyMap<string, Uint8Array>): SortedSounds {
  const sorted: SortedSounds = { recordings: [], misses: [], taken: new Set() };
  for (const [path, bytes] of jsons) {
    if (!isSprite(bytes)) continue;
    sorted.taken.add(path);
    try {
      const { sprite, files } = readSprite(readJsonFile(bytes, path), paths);
      sorted.recordings.push({ name: path.replace(/\.json$/i, ""), path: files.find(isPlayable)!, sprite });
      for (const file of files) sorted.taken.add(file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      sorted.misses.push({ path, reason: withoutPath(error.message, path) });
    }
  }
  for (const path of paths.filter((path) => isPlayable(path) && !sorted.taken.has(path))) {
    sorted.recordings.push({ name: path, path });
    sorted.taken.add(path);
  }
  return sorted;
}

/** `files` are the forms of its sound that are at hand, in its order. At least one is playable. */
function readSprite(document: JsonDocument, paths: readonly string[]): Pick<Recording, "sprite"> & { files: string[] } {
  return readWith(document, (value) => {
    if (typeof value === "object" && value !== null && "spritemap" in value) {
      throw new FieldError([], "this sprite is not in Howler's form. Make it with audiosprite's --format howler2.");
    }
    const { urls, src = urls, sprite } = validate(spriteSchema, value);
    const count = Object.keys(sprite).length;
    if (count > SOUND_LIMITS.entries) {
      throw new FieldError(["sprite"], `has ${count} entries, and the limit is ${SOUND_LIMITS.entries}.`);
    }
    const listed = src ?? ["wav", "ogg", "mp3"].map((extension) => document.name.replace(/json$/i, extension));
    const files = [listed].flat().flatMap((source) => nearestFile(source, document.name, paths) ?? []);
    if (files.some(isPlayable)) return { sprite, files };
    const wanted = [listed].flat().map(fileNameOf).filter(isPlayable).map(quote).join(" or ");
    throw new FieldError(["src"], wanted ? `its sound ${wanted} is not with it.` : "names no WAV, MP3 or OGG file.");
  });
}

/** A sprite's or an atlas's paths are those of the site that serves it, so only the file's name counts. One beside it comes first. */
export function nearestFile(source: string, sprite: string, paths: readonly string[]): string | undefined {
  const named = paths.filter((path) => fileNameOf(path).toLowerCase() === fileNameOf(source).toLowerCase());
  return named.find((path) => folderOf(path) === folderOf(sprite)) ?? named[0];
}

const isPlayable = (path: string): boolean => SOUND_NAME.test(path);
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
const fileNameOf = (path: string): string => path.replace(/^.*[\\/]|\?.*$/g, "");

/** A report gives the path itself. */
export function withoutPath(message: string, path: string): string {
  return message.startsWith(`${path}:`)
    ? message
        .slice(path.length + 1)
        .replace(/^(?=\d)/, "line ")
        .trim()
    : message;
}
