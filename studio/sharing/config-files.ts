import { strToU8, unzipSync, zipSync } from "fflate";
import { layDocuments, NO_CONFIG } from "../../engine/config/parse.ts";
import type { ConfigShape } from "../../engine/config/shape.ts";
import type { AnyConfig } from "../../engine/declare/config.ts";
import { DEFAULT_GAME } from "../../engine/games/built-in.ts";
import { InputError } from "../../engine/input/errors.ts";
import { formatJson } from "../../engine/input/format-json.ts";
import { FILE_LIMITS } from "../../engine/input/limits.ts";
import { documentOf, download, fileStem } from "../ui/files.ts";

/** Every game's folder has some of these. */
const CONFIG_FILES = Object.keys(DEFAULT_GAME.shape.files);

/** The config that some files make by themselves, or else laid over `base`. */
export async function readConfig(shape: ConfigShape, given: readonly File[], base: AnyConfig): Promise<AnyConfig> {
  const files = (await Promise.all(given.map(unzipped))).flat();
  const documents = await Promise.all(files.toSorted((a, b) => placeOf(a) - placeOf(b)).map(documentOf));
  try {
    return layDocuments(shape, NO_CONFIG, documents);
  } catch {
    return layDocuments(shape, base, documents);
  }
}

/** The files of a config's folder in a zip. Anything but such a zip has none. */
export function zippedConfigFiles(bytes: Uint8Array): File[] {
  const files = new Map<string, string>();
  try {
    const entries = unzipSync(bytes, {
      filter({ name: path, originalSize }) {
        const name = path.split("/").at(-1)!;
        const wanted = isConfigFile({ name }) && !files.has(name) && originalSize <= FILE_LIMITS.documentBytes;
        if (wanted) files.set(name, path);
        return wanted;
      },
    });
    return [...files].map(([name, path]) => new File([entries[path] as BlobPart], name));
  } catch {
    return [];
  }
}

async function unzipped(file: File): Promise<File[]> {
  const inside =
    file.size <= FILE_LIMITS.documentBytes ? zippedConfigFiles(new Uint8Array(await file.arrayBuffer())) : [];
  return inside.length > 0 ? inside : [file];
}

export function isConfigFile(file: Pick<File, "name">): boolean {
  return placeOf(file) < CONFIG_FILES.length;
}

/** Of all the files under a folder, those of a config that lie in the folder itself. */
export function configFilesIn(folder: readonly File[]): File[] {
  const files = folder.filter((file) => isConfigFile(file) && file.webkitRelativePath.split("/").length === 2);
  if (files.length > 0) return files;
  throw new InputError(`This folder holds none of ${CONFIG_FILES.join(", ")}.`);
}

export function exportFile(config: AnyConfig): void {
  download(`${fileStem(config.name)}.json`, new Blob([formatJson(config)], { type: "application/json" }));
}

/** A page cannot write a folder, so its files go in a zip. */
export function exportFolder(shape: ConfigShape, config: AnyConfig): void {
  const files = Object.entries(shape.files).map(([name, partOf]) => [
    name,
    strToU8(formatJson(partOf(config as never))),
  ]);
  const zip = zipSync(Object.fromEntries(files));
  download(`${fileStem(config.name)}.zip`, new Blob([new Uint8Array(zip)], { type: "application/zip" }));
}

/** A folder's files are laid in their order, and any others after them. */
function placeOf({ name }: Pick<File, "name">): number {
  const at = CONFIG_FILES.indexOf(name);
  return at < 0 ? CONFIG_FILES.length : at;
}
