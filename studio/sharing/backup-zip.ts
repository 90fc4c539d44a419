import { strToU8, unzipSync, zipSync, type Unzipped } from "fflate";
import { formatBytes, InputError, isClutter, isZip } from "../../engine/input/index.ts";
import { bytesOf } from "./read-replay.ts";

// A backup is a zip: this index first, and then each replay as an ordinary log, which outlives any way of storing it.
export const INDEX = "arcana-library.json";
export const LARGEST_BYTES = 2 ** 30;
/** Room for a zip's list of its files, which ends it, with thousands of replays. */
const LISTING_BYTES = 2 ** 20;
/** `unzip` garbles the accents in a name that is marked as from DOS, which is the default. */
const MADE_ON_UNIX = { os: 3, attrs: 0o100644 << 16 };

export interface OpenedBackup {
  readonly index: Uint8Array;
  /** The log that the index knows by this path. */
  logAt(path: string): Uint8Array | undefined;
  /** The files that are neither the index, nor one of these logs, nor a system's clutter. */
  filesBeside(paths: readonly string[]): string[];
}

/** `logs` are by path, and gzipped already. */
export function zipBackup(index: string, logs: Readonly<Record<string, Uint8Array>>): Blob {
  const zip = zipSync({ [INDEX]: [strToU8(index), { level: 1 }], ...logs }, { level: 0, ...MADE_ON_UNIX });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}

/** A backup, or the index of one that was unzipped, of which `unzipBackup` says what to do. */
export async function isBackup(file: Blob): Promise<boolean> {
  const textOf = (start: number, end?: number): Promise<string> =>
    file
      .slice(start, end)
      .text()
      .catch(() => "");
  const head = await textOf(0, 100);
  if (/^\s*\{\s*"version":\s*\d+,\s*"replays":/.test(head)) return true;
  // A zip that was cut off names its index at the start only, and one that was zipped again may do so at the end only.
  return head.startsWith("PK") && (head + (await textOf(-LISTING_BYTES))).includes(INDEX);
}

/** Safari unzips what it downloads, so this takes the backup's folder zipped again too. */
export async function unzipBackup(file: File): Promise<OpenedBackup> {
  if (file.size > LARGEST_BYTES) throw tooLarge(file.name);
  const bytes = await bytesOf(file, file.name);
  if (!isZip(bytes)) {
    throw new InputError(`${file.name} is one part of a backup that was unzipped. Zip its folder, and restore that.`);
  }
  // PowerShell zips paths with backslashes.
  const unzipped = Object.entries(unzip(bytes, file.name));
  const entries = new Map(unzipped.map(([path, content]) => [path.replaceAll("\\", "/"), content]));
  const paths = [...entries.keys()].filter((path) => !isClutter(path));
  const [index, ...others] = paths.filter((path) => path.split("/").at(-1) === INDEX);
  if (index === undefined)
    throw new InputError(`${file.name}: has no ${INDEX}. If it holds another zip, restore that one.`);
  if (others.length > 0) throw new InputError(`${file.name}: holds several backups. Zip one folder at a time.`);

  const folder = index.slice(0, -INDEX.length);
  const byNumber = new Map(paths.map((path) => [untitled(path), path]));
  const find = (log: string): string =>
    entries.has(folder + log) ? folder + log : (byNumber.get(untitled(folder + log)) ?? "");
  return {
    index: entries.get(index)!,
    logAt: (log) => entries.get(find(log)),
    filesBeside(logs) {
      const known = new Set([index, ...logs.map(find)]);
      return paths.filter((path) => !known.has(path));
    },
  };
}

/** Few programs keep a title's accents as they were, so a log is also known by its number alone. */
function untitled(path: string): string {
  return path.replace(/(\breplays\/\d+)-[^/]*\.gz$/, "$1");
}

function unzip(bytes: Uint8Array, name: string): Unzipped {
  let size = 0;
  try {
    return unzipSync(bytes, {
      filter({ originalSize, size: packed }) {
        if ((size += Math.max(originalSize, packed)) > LARGEST_BYTES) throw tooLarge(name);
        return true;
      },
    });
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`${name}: this backup was cut off or is damaged, or has a password.`);
  }
}

function tooLarge(name: string): InputError {
  return new InputError(`${name}: holds more than ${formatBytes(LARGEST_BYTES)}. Unzip it, and import its replays.`);
}
