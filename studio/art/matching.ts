import { nearest } from "../../engine/input/index.ts";
import { CUE_LIMITS } from "../../engine/timeline/index.ts";
import { animationName, ANIMATIONS, SCENERY, type Animation } from "../../engine/view/index.ts";
import { gapsIn, sequenceNames, type Gap } from "./sequences.ts";

export type ArtKind = "symbol" | "sequence";

/** One symbol's image, or a sequence's images in order. Any other single image is a sequence of one. */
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

/** A sequence that an atlas names and orders itself. */
export interface Listed<File> {
  readonly name: string;
  readonly files: readonly File[];
}

export interface Miss {
  readonly path: string;
  readonly reason: string;
}

export const IMAGE_NAME = /\.(png|jpe?g|webp|gif|avif|bmp|svg)$/i;
export const MOST_FRAMES = 300;
/** What systems leave in folders of their own accord. */
const CLUTTER = /(^|\/)(\.|__MACOSX\/|thumbs\.db$|desktop\.ini$)/i;

/** An image here is meant as one of its own, however like a symbol's its name is. */
const IMAGES_FOLDER = /(^|\/)images\//i;
const ANIMATION = new RegExp(`([^/]+?)[\\s._/-]+(${ANIMATIONS.join("|")})[\\s._/-]*$`, "i");

export function isScenery(name: string): boolean {
  return Object.hasOwn(SCENERY, name);
}

const stemOf = (path: string): string => path.replace(/^.*\//, "").replace(/\.[^.]*$/, "");

/** Sorts files by their names alone: a symbol's id or file name in any letter case, or a name and a number. */
export function matchArt<File extends { readonly path: string }>(
  files: readonly File[],
  { symbols }: Named,
  listed: readonly Listed<File>[] = [],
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
  /** `start` is a path without its number. */
  const animationAt = (start: string): string | undefined => {
    const [, symbol = "", animation = ""] = ANIMATION.exec(start) ?? [];
    const id = ids.get(symbol.toLowerCase());
    return id && animationName(id, animation.toLowerCase() as Animation);
  };
  const claimSequence = (name: string, frames: readonly File[], gaps: readonly Gap[] = []): void => {
    if (frames.length > MOST_FRAMES)
      miss(frames[0]!, `its sequence has ${frames.length} images, and the limit is ${MOST_FRAMES}.`);
    else claim({ kind: "sequence", name: name.slice(0, CUE_LIMITS.nameLength), files: frames, gaps });
  };
  const claimSingle = (file: File, animation: string | undefined): void => {
    const stem = stemOf(file.path);
    const name = isScenery(stem.toLowerCase()) ? stem.toLowerCase() : animation;
    const near = name || IMAGES_FOLDER.test(file.path) ? undefined : nearest(stem, [...ids.values()]);
    if (near) miss(file, `no symbol has this name. Did you mean ${near}? If not, put it in a folder called images.`);
    else claimSequence(name ?? stem, [file]);
  };

  for (const { name, files: frames } of listed) claimSequence(animationAt(name) ?? name, frames);
  const inListed = new Set(listed.flatMap((sequence) => sequence.files));
  for (const file of files.filter(({ path }) => !CLUTTER.test(path))) {
    const id = ids.get(stemOf(file.path).toLowerCase());
    const bare = file.path.replace(IMAGE_NAME, "");
    const [, start, number] = /^(.*?)(\d{1,9})$/.exec(bare) ?? [];
    if (!IMAGE_NAME.test(file.path)) miss(file, "not a PNG, JPEG, WebP, SVG, GIF, AVIF or BMP image.");
    else if (id !== undefined) claim({ kind: "symbol", name: id, files: [file], gaps: [] });
    else if (inListed.has(file)) continue;
    else if (start === undefined) claimSingle(file, animationAt(bare));
    else addFrame(file, start, Number(number));
  }
  for (const [start, frames] of numbered) {
    if (frames.size > 1) continue;
    claimSingle([...frames.values()][0]!, animationAt(start));
    numbered.delete(start);
  }
  const plain = [...numbered.keys()].filter((start) => !animationAt(start));
  const names = sequenceNames(plain);
  for (const [start, frames] of numbered) {
    const numbers = [...frames.keys()].sort((a, b) => a - b);
    const ordered = numbers.map((number) => frames.get(number)!);
    claimSequence(animationAt(start) ?? names[plain.indexOf(start)]!, ordered, gapsIn(numbers));
  }
  return { matches, misses };
}
