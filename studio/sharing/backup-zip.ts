import { strToU8, unzipSync, zipSync, type Unzipped } from "fflate";
import { InputError } from "../../engine/input/errors.ts";
import { formatBytes } from "../../engine/input/limits.ts";
import { bytesOf } from "./read-replay.ts";

// A backup is a zip: this index first, and then each replay as an ordinary log, which outlives any way of storing it.
export const INDEX = "arcana-library.json";
const LARGEST_BYTES = 2 ** 30;
/** Room for a zip's list of its files, which ends it, with thousands of replays. */
const LISTING_BYTES = 2 ** 20;

export interface OpenedBackup {
  readonly index: Uint8Array;
  /** The log that the index knows by this path. */
  logAt(path: string): Uint8Array | undefined;
}

/** `logs` are by path, and gzipped already. */
export function zipBackup(index: string, logs: Readonly<Record<string, Uint8Array>>): Blob {
  const zip = zipSync({ [INDEX]: [strToU8(index), { level: 1 }], ...logs }, { level: 0 });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}

/** A zip that was cut off names its index at the start only, and one that was zipped again may do so at the end only. */
export async function isBackup(file: File): Promise<boolean> {
  if (file.name === INDEX) return true;
  const textOf = (start: number, end?: number): Promise<string> =>
    file
      .slice(start, end)
      .text()
      .catch(() => "");
  const head = await textOf(0, 100);
  return head.startsWith("PK") && (head + (await textOf(-LISTING_BYTES))).includes(INDEX);
}

/** Safari unzips what it downloads, so this takes the backup's folder zipped again too. */
export async function unzipBackup(file: File): Promise<OpenedBackup> {
  if (file.name === INDEX) {
    throw new InputError(`${INDEX} is one part of a backup that was unzipped. Zip its folder, and restore that.`);
  }
  if (file.size > LARGEST_BYTES) throw tooLarge(file.name);
  const unzipped = unzip(await bytesOf(file, file.name), file.name);
  const entries = new Map(Object.entries(unzipped).map(([path, bytes]) => [keyOf(path), bytes]));
  const [index, ...others] = [...entries.keys()].filter((path) => path.split("/").at(-1) === INDEX);
  if (index === undefined) throw new InputError(`${file.name}: this backup lacks its ${INDEX}.`);
  if (others.length > 0) throw new InputError(`${file.name}: holds several backups. Zip one folder at a time.`);
  const folder = index.slice(0, -INDEX.length);
  return { index: entries.get(index)!, logAt: (path) => entries.get(folder + keyOf(path)) };
}

/** PowerShell zips paths with backslashes, and few programs keep a title's accents, so a log goes by its number. */
function keyOf(path: string): string {
  return path.replaceAll("\\", "/").replace(/(\breplays\/\d+)-[^/]*\.gz$/, "$1");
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
    throw error instanceof InputError ? error : new InputError(`${name}: this backup was cut off or is damaged.`);
  }
}

function tooLarge(name: string): InputError {
  return new InputError(`${name}: holds more than ${formatBytes(LARGEST_BYTES)}. Unzip it, and import its replays.`);
}
