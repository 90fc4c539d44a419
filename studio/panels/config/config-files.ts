import { strToU8, zipSync } from "fflate";
import { CONFIG_FILES, splitConfig } from "../../../engine/config/files.ts";
import { layDocuments, NO_CONFIG } from "../../../engine/config/layers.ts";
import type { Config } from "../../../engine/config/schema.ts";
import { readDocument } from "../../../engine/input/document.ts";
import { InputError } from "../../../engine/input/errors.ts";
import { formatJson } from "../../../engine/input/format-json.ts";
import { download, fileStem } from "../../ui/files.ts";

const MOST_MEGABYTES = 5;

/** The config that some files make by themselves, or else laid over `base`. */
export async function readConfig(files: readonly File[], base: Config): Promise<Config> {
  const large = files.find(({ size }) => size > MOST_MEGABYTES * 1e6);
  if (large) throw new InputError(`${large.name}: a config file may have at most ${MOST_MEGABYTES} MB.`);
  const documents = await Promise.all(
    files.toSorted((a, b) => placeOf(a) - placeOf(b)).map(async (file) => readDocument(await file.text(), file.name)),
  );
  try {
    return layDocuments(NO_CONFIG, documents);
  } catch {
    return layDocuments(base, documents);
  }
}

/** Of all the files under a folder, those of a config that lie in the folder itself. */
export function configFilesIn(folder: readonly File[]): File[] {
  const files = folder.filter(
    (file) => placeOf(file) < CONFIG_FILES.length && file.webkitRelativePath.split("/").length === 2,
  );
  if (files.length > 0) return files;
  throw new InputError(`This folder holds none of ${CONFIG_FILES.join(", ")}.`);
}

export function exportFile(config: Config): void {
  download(`${fileStem(config.name)}.json`, new Blob([formatJson(config)], { type: "application/json" }));
}

/** A page cannot write a folder, so the three files go in a zip. */
export function exportFolder(config: Config): void {
  const files = Object.entries(splitConfig(config)).map(([name, part]) => [name, strToU8(formatJson(part))]);
  const zip = zipSync(Object.fromEntries(files));
  download(`${fileStem(config.name)}.zip`, new Blob([new Uint8Array(zip)], { type: "application/zip" }));
}

/** A folder's three files are laid in their order, and any others after them. */
function placeOf({ name }: File): number {
  const at = (CONFIG_FILES as readonly string[]).indexOf(name);
  return at < 0 ? CONFIG_FILES.length : at;
}
