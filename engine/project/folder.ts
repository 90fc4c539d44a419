// Reads a project's `assets/` and `cues/`.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, type Dirent, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf } from "../input/errors.ts";
import { FILE_LIMITS, formatBytes } from "../input/limits.ts";
import { isClutter } from "../input/zip.ts";
import { SCRIPTS_FOLDER } from "./edition.ts";
import { ASSETS_FOLDER, CUES_FOLDER, FOLDER_LIMITS, type Asset, type Listing, type SheetFile } from "./listing.ts";

/** The two folders at one moment. */
export interface Folder {
  readonly listing: Listing;
  /** Where the page finds the listing. It changes when any file does. */
  readonly url: string;
  /** Each asset's file, by its `url`. */
  readonly files: ReadonlyMap<string, string>;
}

interface Found {
  /** Within the folder that was searched. */
  readonly path: string;
  readonly file: string;
  readonly stats: Stats;
}

type Misses = Listing["misses"][number][];

export function versionOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/** They lie beside the file of the game's rules. */
export function readFolder(rules: string): Folder {
  const misses: Misses = [];
  const files = new Map<string, string>();
  const assets: Asset[] = [];
  let bytes = 0;
  for (const { path, file, stats } of filesIn(rules, ASSETS_FOLDER, FOLDER_LIMITS.fileBytes, misses)) {
    if (assets.length === FOLDER_LIMITS.files || (bytes += stats.size) > FOLDER_LIMITS.bytes) {
      const limit = `${FOLDER_LIMITS.files} files and ${formatBytes(FOLDER_LIMITS.bytes)}`;
      misses.push({ path: `${ASSETS_FOLDER}/${path}`, reason: `this and the rest are past the limit of ${limit}.` });
      break;
    }
    const url = `${SCRIPTS_FOLDER}/asset-${versionOf(`${path} ${stats.ino} ${stats.size} ${stats.ctimeMs}`)}`;
    assets.push({ path, url });
    files.set(url, file);
  }
  const listing = { assets, sheets: readSheets(rules, misses), misses };
  return { listing, url: `${SCRIPTS_FOLDER}/listing-${versionOf(JSON.stringify(listing))}`, files };
}

function readSheets(rules: string, misses: Misses): SheetFile[] {
  const sheets: SheetFile[] = [];
  for (const { path, file } of filesIn(rules, CUES_FOLDER, FILE_LIMITS.documentBytes, misses)) {
    const miss = (reason: string): void => void misses.push({ path: `${CUES_FOLDER}/${path}`, reason });
    if (!/\.json$/i.test(path)) continue;
    if (sheets.length === FOLDER_LIMITS.sheets) {
      miss(`this and the rest are past the limit of ${FOLDER_LIMITS.sheets} sheets.`);
      break;
    }
    try {
      if (path.includes("/")) miss(`a sheet must lie in ${CUES_FOLDER}/ itself.`);
      else sheets.push(sheetFileOf(path, readFileSync(file)));
    } catch (error) {
      miss(messageOf(error));
    }
  }
  return sheets;
}

export function sheetFileOf(file: string, bytes: Buffer): SheetFile {
  return { file, version: versionOf(bytes), base64: bytes.toString("base64") };
}

/** In the order of their paths. A link could lead anywhere on the disk, so none is followed within the folder. */
function* filesIn(rules: string, folder: string, mostBytes: number, misses: Misses, within = ""): Generator<Found> {
  const place = join(dirname(rules), folder, within);
  const attempt = <Value>(path: string, read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      // It may go while it is looked at.
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "ENOENT") misses.push({ path: `${folder}/${path}`, reason: `cannot be read (${code}).` });
      return undefined;
    }
  };
  const entries: Dirent[] = attempt(within, () => readdirSync(place, { withFileTypes: true })) ?? [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const [path, file] = [within + entry.name, join(place, entry.name)];
    const miss = (reason: string): void => void misses.push({ path: `${folder}/${path}`, reason });
    if (entry.name.startsWith(".") || isClutter(path)) continue;
    if (entry.isDirectory()) yield* filesIn(rules, folder, mostBytes, misses, `${path}/`);
    else if (!entry.isFile()) miss("a link, which is not followed. Put the file itself here.");
    else {
      const stats = attempt(path, () => statSync(file));
      if (stats && stats.size > mostBytes) miss(`larger than ${formatBytes(mostBytes)}.`);
      else if (stats) yield { path, file, stats };
    }
  }
}
