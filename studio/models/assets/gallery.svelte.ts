import type { AnyConfig } from "../../../engine/declare/index.ts";
import { ForeignFile, kindOf } from "../../sharing/kinds.ts";
import type { Shelf } from "../../storage/shelf.svelte.ts";
import { unpackAtlases } from "../../art/atlas.ts";
import type { PathFile } from "../../art/dropped.ts";
import { ImageReader, type StoredArt } from "../../art/images.ts";
import { IMAGE_NAME, matchArt, type ArtKind, type Match, type Miss } from "../../art/matching.ts";
import { NO_ART, ownArtOf, type DecodedArt, type OwnArt } from "../../art/own-art.ts";
import { decodeArt, imagesOf, readArt, type FolderArt } from "../../art/read.ts";

export interface Added extends Match<PathFile> {
  /** Other art that had the same name. */
  readonly replaced: StoredArt | undefined;
  readonly undone?: true;
}

export interface ArtReport {
  readonly matched: readonly Added[];
  readonly misses: readonly Miss[];
}

interface Decoding {
  readonly stored: StoredArt;
  readonly done: Promise<DecodedArt>;
}

/** The user's own art: kept on a shelf of the library, and decoded for the viewport. */
export class Gallery {
  art: OwnArt = $state.raw(NO_ART);
  /** Made of the project's `assets/`. It lies over the library's, which serves every project. */
  inFolder: readonly StoredArt[] = $state.raw([]);
  /** Of the files that were last added. */
  report: ArtReport | undefined = $state.raw();

  private readonly shelf: Shelf<StoredArt>;
  /** Each is here from its start, as the shelf may change many times before it ends. */
  private decodings: readonly Decoding[] = [];
  private decoded: readonly DecodedArt[] = [];
  private drops = 0;

  constructor(shelf: Shelf<StoredArt>) {
    this.shelf = shelf;
    $effect.root(() => {
      $effect(() => {
        let current = true;
        this.decodings = this.shown.map((stored) => ({ stored, done: this.decode(stored) }));
        void Promise.all(this.decodings.map(({ done }) => done)).then((decoded) => {
          if (current && !isSameList(decoded, this.decoded)) [this.decoded, this.art] = [decoded, ownArtOf(decoded)];
        });
        return () => (current = false);
      });
    });
  }

  get kept(): StoredArt[] {
    return this.shelf.items.map(({ value }) => value);
  }

  get shown(): StoredArt[] {
    const covered = this.inFolder.map(keyOf);
    return [...this.inFolder, ...this.kept.filter((art) => !covered.includes(keyOf(art)))];
  }

  has(kind: ArtKind, name: string): boolean {
    return this.shown.some((art) => art.kind === kind && art.name === name);
  }

  /** What `inFolder` is to be for these files. Art whose file has broken stays as it was. */
  readFolder(files: readonly PathFile[], config: AnyConfig): Promise<FolderArt> {
    return readArt(files, config, this.inFolder);
  }

  /** Keeps every file that matches and can be read. The others change nothing. */
  async add(files: readonly PathFile[], config: AnyConfig): Promise<void> {
    const [matched, misses]: [Added[], Miss[]] = [[], []];
    const reader = new ImageReader();
    // Files that come while others are being read share their report.
    if (this.drops++ === 0) this.report = undefined;
    try {
      const atlases = await unpackAtlases(files);
      const sorted = matchArt(atlases.files, config, atlases.animations);
      misses.push(...atlases.misses);
      for (const miss of sorted.misses) misses.push(await described(miss, files));
      for (const match of sorted.matches) {
        const images = await imagesOf(match, reader);
        if (Array.isArray(images)) matched.push(await this.keep(match, images));
        else misses.push(images);
      }
    } finally {
      const earlier = this.report ?? { matched: [], misses: [] };
      this.report = { matched: [...earlier.matched, ...matched], misses: [...earlier.misses, ...misses] };
      this.drops--;
    }
  }

  /** Brings back the art that was replaced. */
  undo(added: Added): Promise<void> {
    const matched = this.report!.matched.map((other) =>
      other === added ? { ...added, undone: true as const } : other,
    );
    this.report = { ...this.report!, matched };
    return this.put(added.replaced!);
  }

  put(art: StoredArt): Promise<void> {
    return this.shelf.put(keyOf(art), art);
  }

  remove(art: StoredArt): Promise<void> {
    return this.shelf.delete(keyOf(art));
  }

  private async keep(match: Match<PathFile>, images: readonly string[]): Promise<Added> {
    const art = { kind: match.kind, name: match.name, images };
    await this.shelf.ready;
    const before = this.shelf.get(keyOf(art));
    await this.put(art);
    return { ...match, replaced: before && !isSameList(before.images, images) ? before : undefined };
  }

  /** The shelf reads everything again on any change. Only what differs is decoded again. */
  private decode(stored: StoredArt): Promise<DecodedArt> {
    const known = this.decodings.find((other) => keyOf(other.stored) === keyOf(stored));
    if (known && isSameList(known.stored.images, stored.images)) return known.done;
    return decodeArt(stored);
  }
}

function isSameList<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at]);
}

export function keyOf({ kind, name }: StoredArt): string {
  return `${kind}/${name}`;
}

/** Says what a file is, where it is no image at all. */
async function described(miss: Miss, files: readonly PathFile[]): Promise<Miss> {
  if (IMAGE_NAME.test(miss.path)) return miss;
  const kind = await kindOf(files.find(({ path }) => path === miss.path)!.file);
  return kind instanceof ForeignFile ? { ...miss, reason: kind.reason } : miss;
}
