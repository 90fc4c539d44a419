// Which of a folder's files make a config.
import type { ConfigShape } from "./shape.ts";

/** The last is read where it is there, and never written. */
export const SHEET_FILES = ["paytable.csv", "strips.csv", "paylines.csv"] as const;

/** The files of a game's config folder, in the order in which they are laid. */
export function folderFilesOf({ files, keptInSheets }: ConfigShape): string[] {
  return [...Object.keys(files), ...(keptInSheets ? SHEET_FILES : [])];
}

/** Of some names, in any letter case, those of the first game that has any, in their order. */
export function configNamesAmong(names: readonly string[], shapes: readonly ConfigShape[]): string[] {
  const ofEach = shapes.map((shape) =>
    folderFilesOf(shape).flatMap(
      (file) => names.find((name) => name === file) ?? names.find((name) => name.toLowerCase() === file) ?? [],
    ),
  );
  return ofEach.find(({ length }) => length > 0) ?? [];
}

/** Any other spreadsheet may be an old copy, so it is not read. Its author must know that. */
export function noteOnUnread(names: readonly string[], read: readonly string[]): string | undefined {
  const unread = names.filter((name) => /\.[ct]sv$/i.test(name) && !read.includes(name));
  return unread.length > 0 ? `read ${read.join(", ")}, and not ${unread.join(", ")}.` : undefined;
}
