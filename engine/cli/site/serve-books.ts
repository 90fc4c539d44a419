// An export that is too long to be one replay, for the studio to list.
import { readJsonFile } from "../../input/document.ts";
import { InputError } from "../../input/errors.ts";
import { parseEffects } from "../../stake/effects.ts";
import type { StakeFile } from "../../stake/files.ts";
import { readIndex } from "../../stake/index-file.ts";
import { HEADER_FILE, INDEX_FILE, SERVED_EXPORT } from "../../stake/names.ts";
import { booksIn } from "../../stake/read-books.ts";
import type { BooksFlags } from "../flags.ts";
import { exportAt } from "../load/books.ts";
import { isInlineJson, loadDocument } from "../load/document.ts";
import type { ServedLog } from "./server.ts";

const MOST_IN_A_REPLAY = 1_000;

/** Undefined where the books are few enough to open as a log. */
export async function servedBooks(
  path: string,
  flags: BooksFlags & { readonly at?: number },
): Promise<ServedLog | undefined> {
  const { source, folder, start, file } = await exportAt(path, flags.mode);
  if (flags.ids !== undefined || !(await holdsMany(source.books))) return undefined;
  if (flags.at !== undefined) throw new InputError("--at: so many books open as a list. Choose some with --ids.");

  const modes = "index" in start ? await readIndex(file) : [];
  const files = new Map([["index" in start ? start.index : start.books, file]]);
  for (const name of [INDEX_FILE, HEADER_FILE, ...modes.flatMap(({ events, weights }) => [events, weights])]) {
    const beside = files.get(name) ?? folder.file(name);
    if (beside) files.set(name, beside);
  }
  const reading = {
    ...{ title: source.title, start, mode: flags.mode, padding: flags.padding ?? true },
    files: [...files].map(([name, { size }]) => ({ name, size })),
    effects: flags.events === undefined ? undefined : await effectsOf(flags.events),
  };
  return {
    path: SERVED_EXPORT,
    pieces: [Buffer.from(JSON.stringify(reading))],
    beside: new Map([...files.values()].map((one, at) => [SERVED_EXPORT.replace(/[^/]+$/, String(at)), one])),
  };
}

async function holdsMany(file: StakeFile): Promise<boolean> {
  let count = 0;
  for await (const read of booksIn(file)) {
    if (count === 0) read();
    if (++count > MOST_IN_A_REPLAY) return true;
  }
  return false;
}

async function effectsOf(flag: string): Promise<{ name: string; text: string }> {
  const document = await loadDocument(flag, "--events", readJsonFile);
  parseEffects(document);
  return { name: isInlineJson(flag) ? "--events" : document.name, text: JSON.stringify(document.value, null, 2) };
}
