import type { Config } from "../../engine/config/schema.ts";
import { nearest } from "../../engine/input/suggest.ts";
import { CUE_LIMITS } from "../../engine/timeline/cue-sheet.ts";

export type ArtKind = "symbol" | "sequence";

/** One symbol's image, or a sequence's images in order. */
export interface Match<File> {
  readonly kind: ArtKind;
  readonly name: string;
  readonly files: readonly File[];
}

export interface Miss {
  readonly path: string;
  readonly reason: string;
}

export const IMAGE_NAME = /\.(png|jpe?g|webp|gif|avif|bmp)$/i;
export const MOST_FRAMES = 300;
/** What systems leave in folders of their own accord. */
const CLUTTER = /(^|\/)(\.|__MACOSX\/|thumbs\.db$|desktop\.ini$)/i;

const stemOf = (path: string): string => path.replace(/^.*\//, "").replace(/\.[^.]*$/, "");

/** Sorts files by their names alone: a symbol's id or file name in any letter case, or a name and a number. */
export function matchArt<File extends { readonly path: string }>(
  files: readonly File[],
  { symbols }: Config,
): { matches: Match<File>[]; misses: Miss[] } {
  const ids = new Map([
    ...symbols.flatMap(({ id, filename }) => (filename ? [[stemOf(filename).toLowerCase(), id] as const] : [])),
    ...symbols.map(({ id }) => [id.toLowerCase(), id] as const),
  ]);
  const matches: Match<File>[] = [];
  const misses: Miss[] = [];
  const numbered = new Map<string, { file: File; number: number }[]>();
  const miss = ({ path }: File, reason: string): void => void misses.push({ path, reason });
  const missName = (file: File): void => {
    const near = nearest(stemOf(file.path), [...ids.values()]);
    miss(file, `no symbol has this name.${near ? ` Did you mean ${near}?` : ""}`);
  };
  const claim = (match: Match<File>): void => {
    const earlier = matches.find(({ kind, name }) => kind === match.kind && name === match.name);
    if (earlier) miss(match.files[0]!, `${earlier.files[0]!.path} is used for ${match.name} instead.`);
    else matches.push(match);
  };

  for (const file of files.filter(({ path }) => !CLUTTER.test(path))) {
    const id = ids.get(stemOf(file.path).toLowerCase());
    const [, start, number] = /^(.*?)(\d{1,9})$/.exec(file.path.replace(IMAGE_NAME, "")) ?? [];
    if (!IMAGE_NAME.test(file.path)) miss(file, "not a PNG, JPEG, WebP, GIF, AVIF or BMP image.");
    else if (id !== undefined) claim({ kind: "symbol", name: id, files: [file] });
    else if (start === undefined) missName(file);
    else numbered.set(start, [...(numbered.get(start) ?? []), { file, number: Number(number) }]);
  }
  for (const [start, frames] of numbered) {
    const ordered = frames.sort((a, b) => a.number - b.number).map(({ file }) => file);
    // Frames that are only numbers take their folder's name.
    const name =
      start
        .replace(/[\s._/-]+$/, "")
        .replace(/^.*\//, "")
        .slice(0, CUE_LIMITS.nameLength) || "sequence";
    if (ordered.length === 1) missName(ordered[0]!);
    else if (ordered.length <= MOST_FRAMES) claim({ kind: "sequence", name, files: ordered });
    else miss(ordered[0]!, `its sequence has ${ordered.length} images, and the limit is ${MOST_FRAMES}.`);
  }
  return { matches, misses };
}
