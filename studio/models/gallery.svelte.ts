import type { Config } from "../../engine/config/schema.ts";
import { InputError } from "../../engine/input/errors.ts";
import type { Shelf } from "../storage/shelf.svelte.ts";
import type { PathFile } from "../art/dropped.ts";
import { decodeImage, importImage, type StoredArt } from "../art/images.ts";
import { matchArt, type Match, type Miss } from "../art/matching.ts";
import { NO_ART, ownArtOf, type DecodedArt, type OwnArt } from "../art/own-art.ts";

export interface ArtReport {
  readonly matched: readonly Match<PathFile>[];
  readonly misses: readonly Miss[];
}

/** The user's own art: kept on a shelf of the library, and decoded for the viewport. */
export class Gallery {
  art: OwnArt = $state.raw(NO_ART);
  /** Of the files that were last added. */
  report: ArtReport | undefined = $state.raw();
  reading = $state(false);

  private readonly shelf: Shelf<StoredArt>;
  private decoded: readonly (StoredArt & DecodedArt)[] = [];

  constructor(shelf: Shelf<StoredArt>) {
    this.shelf = shelf;
    $effect.root(() => {
      $effect(() => {
        let current = true;
        void Promise.all(this.kept.map((stored) => this.decode(stored))).then((decoded) => {
          const unchanged =
            decoded.length === this.decoded.length && decoded.every((art, at) => art === this.decoded[at]);
          if (current && !unchanged) [this.decoded, this.art] = [decoded, ownArtOf(decoded)];
        });
        return () => (current = false);
      });
    });
  }

  get kept(): StoredArt[] {
    return this.shelf.items.map(({ value }) => value);
  }

  /** Keeps every file that matches and can be read. The others change nothing. */
  async add(files: readonly PathFile[], config: Config): Promise<void> {
    const { matches, misses } = matchArt(files, config);
    const matched: Match<PathFile>[] = [];
    this.reading = true;
    try {
      for (const match of matches) {
        const images = await imagesOf(match);
        if (!Array.isArray(images)) misses.push(images);
        else await this.put({ kind: match.kind, name: match.name, images }).then(() => matched.push(match));
      }
    } finally {
      [this.reading, this.report] = [false, { matched, misses }];
    }
  }

  put(art: StoredArt): Promise<void> {
    return this.shelf.put(keyOf(art), art);
  }

  remove(art: StoredArt): Promise<void> {
    return this.shelf.delete(keyOf(art));
  }

  /** The shelf reads everything again on any change. Only what differs is decoded again. */
  private async decode(stored: StoredArt): Promise<StoredArt & DecodedArt> {
    const known = this.decoded.find((other) => keyOf(other) === keyOf(stored));
    if (known?.images.length === stored.images.length && known.images.every((url, at) => url === stored.images[at]))
      return known;
    return { ...stored, bitmaps: await Promise.all(stored.images.map(decodeImage)).catch(() => []) };
  }
}

export function keyOf({ kind, name }: StoredArt): string {
  return `${kind}/${name}`;
}

/** All of a match's images, or the first that can't be read: a sequence with a hole would play wrongly. */
async function imagesOf({ kind, name, files }: Match<PathFile>): Promise<string[] | Miss> {
  const images: string[] = [];
  for (const { path, file } of files) {
    try {
      images.push(await importImage(file, kind));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return {
        path,
        reason: `${error.message} ${kind === "symbol" ? `${name} keeps the art it had` : `The sequence ${name} is left out`}.`,
      };
    }
  }
  return images;
}
