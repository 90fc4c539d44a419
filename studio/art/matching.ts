import { nearest } from "../../engine/input/suggest.ts";
import { gapsIn, sequenceNames, type Gap } from "./sequences.ts";

export type ArtKind = "symbol" | "sequence";

/** One symbol's image, or a sequence's images in order. */
export interface Match<File> {
  readonly kind: ArtKind;
  readonly name: string;
  readonly files: readonly File[];
  /** The numbers that a sequence skips. */
  readonly gaps: readonly Gap[];
}

/** What art is matched to. A config may give each symbol a file name. */
export interface Named {
  readonly symbols: readonly { readonly id: string; readonly filename?: unknown }[];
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
  { symbols }: Named,
): { matches: Match<File>[]; misses: Miss[] } {
  const ids = new Map([
    ...symbols.flatMap(({ id, filename }) =>
      typeof filename === "string" && filename ? [[stemOf(filename).toLowerCase(), id] as const] : [],
    ),
    ...symbols.map(({ id }) => [id.toLowerCase(), id] as const),
  ]);
  const matches: Match<File>[] = [];
  const misses: Miss[] = [];
  const numbered = new Map<string, Map<number, File>>();
  const miss = ({ path }: File, reason: string): void => void misses.push({ path, reason });
  const missName = (file: File): void => {
    const near = nearest(stemOf(file.path), [...ids.values()]);
    miss(file, `no symbol has this name.${near ? ` Did you mean ${near}?` : ""}`);
  };
  const missTaken = (file: File, earlier: File, place: string): void =>
    miss(file, `${earlier.path} is used for ${place} instead.`);
  const addFrame = (file: File, start: string, number: number): void => {
    const frames = numbered.get(start) ?? new Map<number, File>();
    if (frames.has(number)) missTaken(file, frames.get(number)!, `number ${number}`);
    else numbered.set(start, frames.set(number, file));
  };
  const claim = (match: Match<File>): void => {
    const earlier = matches.find(({ kind, name }) => kind === match.kind && name === match.name);
    if (earlier) missTaken(match.files[0]!, earlier.files[0]!, match.name);
    else matches.push(match);
  };

  for (const file of files.filter(({ path }) => !CLUTTER.test(path))) {
    const id = ids.get(stemOf(file.path).toLowerCase());
    const [, start, number] = /^(.*?)(\d{1,9})$/.exec(file.path.replace(IMAGE_NAME, "")) ?? [];
    if (!IMAGE_NAME.test(file.path)) miss(file, "not a PNG, JPEG, WebP, GIF, AVIF or BMP image.");
    else if (id !== undefined) claim({ kind: "symbol", name: id, files: [file], gaps: [] });
    else if (start === undefined) missName(file);
    else addFrame(file, start, Number(number));
  }
  for (const [start, frames] of numbered) {
    const [first] = frames.values();
    if (frames.size === 1) missName(first!);
    else if (frames.size <= MOST_FRAMES) continue;
    else miss(first!, `its sequence has ${frames.size} images, and the limit is ${MOST_FRAMES}.`);
    numbered.delete(start);
  }
  const names = sequenceNames([...numbered.keys()]);
  for (const [at, frames] of [...numbered.values()].entries()) {
    const numbers = [...frames.keys()].sort((a, b) => a - b);
    const ordered = numbers.map((number) => frames.get(number)!);
    claim({ kind: "sequence", name: names[at]!, files: ordered, gaps: gapsIn(numbers) });
  }
  return { matches, misses };
}
