import { InputError } from "../../engine/input/index.ts";
import { unpackAtlases, type ArtFile } from "./atlas.ts";
import type { PathFile } from "./dropped.ts";
import { decodeImage, ImageReader, longestSideFor, type StoredArt } from "./images.ts";
import { matchArt, type Match, type Miss, type Named } from "./matching.ts";
import type { DecodedArt } from "./own-art.ts";

export interface FolderArt {
  readonly art: readonly StoredArt[];
  readonly broken: readonly Miss[];
  readonly unused: readonly Miss[];
}

/** The art in a project's files. Where a file has broken, its `earlier` art stays. */
export async function readArt(
  files: readonly PathFile[],
  config: Named,
  earlier: readonly StoredArt[] = [],
): Promise<FolderArt> {
  const atlases = await unpackAtlases(files);
  const { matches, misses } = matchArt(atlases.files, config, atlases.animations);
  const [art, broken]: [StoredArt[], Miss[]] = [[], [...atlases.misses]];
  const reader = new ImageReader();
  for (const match of matches) {
    const { kind, name } = match;
    const images = await imagesOf(match, reader);
    if (Array.isArray(images)) art.push({ kind, name, images });
    else {
      broken.push(images);
      art.push(...earlier.filter((other) => other.kind === kind && other.name === name));
    }
  }
  return { art, broken, unused: misses };
}

export async function decodeArt({ kind, name, images }: StoredArt): Promise<DecodedArt> {
  return { kind, name, pictures: await Promise.all(images.map(decodeImage)).catch(() => []) };
}

/** All of a match's images, or the first that can't be read: a sequence with a hole would play wrongly. */
export async function imagesOf(match: Match<ArtFile>, reader: ImageReader): Promise<string[] | Miss> {
  const { kind, name, files } = match;
  const images: string[] = [];
  for (const file of files) {
    try {
      images.push(await reader.read(file, longestSideFor(match)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return {
        path: file.path,
        reason: `${error.message} ${kind === "symbol" ? `${name} keeps the art it had` : `The ${files.length > 1 ? "sequence" : "image"} ${name} is left out`}.`,
      };
    }
  }
  return images;
}
