// What is published of a project's `assets/` and `cues/`.
import { readFileSync } from "node:fs";
import type { Vocabulary } from "../../events/vocabulary.ts";
import { toBase64 } from "../../input/base64.ts";
import { InputError, quote } from "../../input/errors.ts";
import { formatBytes } from "../../input/limits.ts";
import { MOST_CARRIED_BYTES, type Carried } from "../../log/page.ts";
import { IMAGES } from "../../project/files.ts";
import { readFolder, type Folder } from "../../project/folder.ts";
import type { Project } from "../../project/index.ts";
import type { CueSheet } from "../../timeline/cue-sheet.ts";
import { namesIn, sortSounds } from "../../timeline/sound/files.ts";
import { ownSoundsIn, SOUND_NAME, soundsCalled, whyUnclear } from "../../timeline/sound/names.ts";
import { diskFault } from "../io/disk.ts";
import { warn } from "../io/exit.ts";
import { noteSource } from "../io/sources.ts";

const JSON_NAME = /\.json$/i;
/** An artist's working files, such as a PSD, are nobody else's business. */
const PUBLISHED = [...IMAGES, ".avif", ".bmp", ".json"];

/** For a static site, by their paths relative to the page. The listing is at `url`. */
export function publishFolder(project: Project): { url: string; files: Map<string, Uint8Array | string> } {
  const folder = openFolder(project);
  const files = new Map<string, Uint8Array | string>(folder.listing.assets.map(({ url }) => [url, read(folder, url)]));
  return { url: folder.url, files: files.set(folder.url, JSON.stringify(folder.listing)) };
}

/** For one HTML file: all the art, and the sounds that its sheet plays. */
export function carriedAssets(
  project: Project | undefined,
  sheet: CueSheet,
  vocabulary: Vocabulary,
): Carried["assets"] {
  const sounds = ownSoundsIn(sheet, vocabulary);
  if (!project) return void sounds.forEach((sound) => namesFor(sound, []));
  const folder = openFolder(project);
  const { assets } = folder.listing;
  const jsons = assets.filter(({ path }) => JSON_NAME.test(path));
  const { recordings, taken } = sortSounds(
    assets.map(({ path }) => path),
    new Map(jsons.map(({ path, url }) => [path, read(folder, url)])),
  );
  const names = recordings.flatMap(namesIn);
  const wanted = new Set(sounds.flatMap((sound) => namesFor(sound, names)));
  const played = recordings.filter((recording) => namesIn(recording).some((name) => wanted.has(name)));
  const isPlayed = (file: string): boolean =>
    played.some(({ name, path }) => file === path || file.replace(JSON_NAME, "") === name);
  let size = 0;
  return assets
    .filter(({ path }) => !taken.has(path) || isPlayed(path))
    .map(({ path, url }) => {
      const bytes = read(folder, url);
      if ((size += bytes.length) <= MOST_CARRIED_BYTES) return { path, base64: toBase64(bytes) };
      throw new InputError(
        `an HTML file carries up to ${formatBytes(MOST_CARRIED_BYTES)} of assets. Use studio --out.`,
      );
    });
}

/** Whoever is sent the file would only hear silence, so its maker is told. */
function namesFor(sound: string, names: readonly string[]): string[] {
  const called = soundsCalled(sound, names);
  if (called.length !== 1) warn(`a cue will be silent: the sound ${quote(sound)} ${whyUnclear(sound, called, names)}`);
  return called;
}

function openFolder({ file }: Project): Folder {
  const folder = readFolder(file);
  for (const { path, reason } of folder.listing.misses) warn(`${path} is left out: ${reason}`);
  const isPublished = (path: string): boolean =>
    SOUND_NAME.test(path) || PUBLISHED.some((extension) => path.toLowerCase().endsWith(extension));
  const assets = folder.listing.assets.filter(({ path }) => isPublished(path));
  return { ...folder, listing: { ...folder.listing, assets, misses: [] } };
}

function read({ files }: Folder, url: string): Uint8Array {
  const file = files.get(url)!;
  try {
    noteSource(file);
    return readFileSync(file);
  } catch (error) {
    throw diskFault("read", file, error);
  }
}
