import { InputError, quote, within } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import type { AnyHeader } from "../log/header.ts";
import { parseHeader } from "../log/parse.ts";
import type { StakeFile } from "./files.ts";
import { readIndex, readJson } from "./index-file.ts";
import { HEADER_FILE, INDEX_FILE } from "./names.ts";

/** Where an export's files are, on disk or in a browser. */
export interface Folder {
  /** What its game is called. */
  readonly title: string;
  file(name: string): StakeFile | undefined;
}

/** All that there is to read of one mode. */
export interface Source {
  readonly title: string;
  readonly mode: string;
  /** In bets. */
  readonly cost: number;
  readonly books: StakeFile;
  readonly table?: StakeFile | undefined;
  /** Where Arcana published the books. */
  readonly header?: AnyHeader | undefined;
}

/** A mode of a folder, by default its first. */
export async function sourceIn(folder: Folder, index: StakeFile, name?: string): Promise<Source> {
  const modes = await readIndex(index);
  const mode = name === undefined ? modes[0] : modes.find((one) => one.name === name);
  const names = modes.map((one) => one.name);
  if (!mode) throw new InputError(`${index.name}: ${unknown("mode", name!, names)}`);
  const [books, table] = [mode.events, mode.weights].map((named) => {
    const file = within(index.name, () => folder.file(named));
    if (file) return file;
    throw new InputError(`${index.name}: the mode ${quote(mode.name)} names ${quote(named)}, which is not beside it.`);
  });
  return {
    title: folder.title,
    mode: mode.name,
    cost: mode.cost,
    books: books!,
    table,
    header: await headerIn(folder),
  };
}

/** One file of books, with no table. An index beside it that names it gives its mode and cost. */
export async function sourceOf(books: StakeFile, fileName: string, folder: Folder): Promise<Source> {
  const index = folder.file(INDEX_FILE);
  const mode = index && (await readIndex(index)).find(({ events }) => events === fileName);
  const named = /^books_(\w+)/.exec(fileName)?.[1] ?? "base";
  return {
    title: folder.title,
    mode: mode?.name ?? named,
    cost: mode?.cost ?? 1,
    books,
    header: await headerIn(folder),
  };
}

async function headerIn(folder: Folder): Promise<AnyHeader | undefined> {
  const file = folder.file(HEADER_FILE);
  return file && readJson(file, parseHeader);
}
