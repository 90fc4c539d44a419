import { strToU8, unzipSync, zipSync } from "fflate";
import {
  configFilesOf,
  configNamesAmong,
  folderFilesOf,
  layDocuments,
  NO_CONFIG,
  noteOnUnread,
  type ConfigDocument,
  type ConfigShape,
} from "../../engine/config/index.ts";
import type { AnyConfig } from "../../engine/declare/index.ts";
import { BUILT_IN_GAMES, builtInGame, DEFAULT_GAME } from "../../engine/games/built-in.ts";
import { FILE_LIMITS, formatJson, InputError } from "../../engine/input/index.ts";
import type { GameAndConfig } from "../../engine/log/index.ts";
import type { Ruleset } from "../../engine/rules/index.ts";
import { download, fileStem } from "../ui/files.ts";
import { configDocumentOf } from "./sheet-files.ts";

type Named = { readonly game?: string } | null;

const SHAPES = BUILT_IN_GAMES.map(({ shape }) => shape);
/** Every game's folder has some of these. */
const CONFIG_FILES = SHAPES.flatMap(folderFilesOf);

/** What some files and zips hold, in the order in which it is laid. */
export async function configDocumentsOf(given: readonly File[]): Promise<ConfigDocument[]> {
  const files = (await Promise.all(given.map(unzipped))).flat();
  return Promise.all(files.toSorted((a, b) => placeOf(a) - placeOf(b)).map(configDocumentOf));
}

/** The config that documents make by themselves, or else laid over `base`, or else the whole of a built-in game's. */
export function configFrom(documents: readonly ConfigDocument[], base: GameAndConfig): GameAndConfig {
  const laid = (game: Ruleset, under: AnyConfig): GameAndConfig => ({
    game,
    config: layDocuments(game.shape, under, documents),
  });
  const wholeFor = (game: Ruleset): GameAndConfig | undefined => {
    try {
      return laid(game, NO_CONFIG);
    } catch {
      return undefined;
    }
  };
  const [named] = documents.flatMap((one) => ("value" in one && builtInGame((one.value as Named)?.game)) || []);
  // A game that is made from the one named takes the same files.
  if (named && !base.game.shape.fields.game) return laid(named, NO_CONFIG);
  try {
    return wholeFor(base.game) ?? laid(base.game, base.config);
  } catch (error) {
    const ofDefault = wholeFor(DEFAULT_GAME);
    if (ofDefault) return ofDefault;
    throw error;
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
    return ofOneGame([...files].map(([name, path]) => new File([entries[path] as BlobPart], name)));
  } catch {
    return [];
  }
}

/** As for `--config`: the files of the first game that has any among these. */
function ofOneGame(files: readonly File[]): File[] {
  const names = configNamesAmong(files.map(nameOf), SHAPES);
  return files.filter(({ name }) => names.includes(name));
}

function nameOf({ name }: File): string {
  return name;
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
export function configFilesIn(folder: readonly File[], tell: (note: string) => void): File[] {
  const all = folder.filter((file) => file.webkitRelativePath.split("/").length === 2);
  const files = ofOneGame(all);
  if (files.length === 0) throw new InputError(`This folder holds none of ${CONFIG_FILES.join(", ")}.`);
  const note = noteOnUnread(all.map(nameOf), files.map(nameOf));
  if (note) tell(`The studio ${note} Import any other file by itself.`);
  return files;
}

export function exportFile(config: AnyConfig): void {
  download(`${fileStem(config.name)}.json`, new Blob([formatJson(config)], { type: "application/json" }));
}

/** A page cannot write a folder, so its files go in a zip. */
export function exportFolder(shape: ConfigShape, config: AnyConfig): void {
  const files = [...configFilesOf(shape, config)].map(([name, text]) => [name, strToU8(text)]);
  const zip = zipSync(Object.fromEntries(files));
  download(`${fileStem(config.name)}.zip`, new Blob([new Uint8Array(zip)], { type: "application/zip" }));
}

/** A folder's files are laid in their order, and any others after them. */
function placeOf({ name }: Pick<File, "name">): number {
  const at = CONFIG_FILES.indexOf(name.toLowerCase());
  return at < 0 ? CONFIG_FILES.length : at;
}
