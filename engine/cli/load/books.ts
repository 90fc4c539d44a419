// Stake Engine's files on disk, as a log.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { counted, formatNumber } from "../../events/wording.ts";
import { readJsonFile } from "../../input/document.ts";
import { InputError, quote, within } from "../../input/errors.ts";
import { LineBuffer } from "../../log/line-buffer.ts";
import type { LogStream } from "../../log/read.ts";
import { headerLine } from "../../log/write.ts";
import { parseEffects } from "../../stake/effects.ts";
import type { OnProgress, StakeFile } from "../../stake/files.ts";
import { formatFinding } from "../../stake/finding.ts";
import { sourceIn, sourceOf, type Folder, type Source } from "../../stake/folder.ts";
import { parseIds, type Ids } from "../../stake/ids.ts";
import { BookImport, type Checked } from "../../stake/import.ts";
import { INDEX_FILE, titleFromPath } from "../../stake/names.ts";
import { stakeFileOf } from "../../stake/recognise.ts";
import type { BooksFlags } from "../flags.ts";
import { diskFault, STANDARD } from "../io/disk.ts";
import { warn } from "../io/exit.ts";
import { bytesOf, headOf } from "../io/input.ts";
import { BATCH_LENGTH } from "../io/output.ts";
import { ProgressBar } from "../io/progress.ts";
import { noteSource } from "../io/sources.ts";
import { loadDocument } from "./document.ts";

const MOST_PRINTED = 100;

interface OpenBooks extends LogStream, Checked {
  readonly source: Source;
  readonly ids: Ids | undefined;
}

/** Reads the books through, and tells of their bugs. Their rounds are made as they are asked for. */
export async function openBooks(path: string, flags: BooksFlags, { showsWriting = false } = {}): Promise<OpenBooks> {
  const ids = flags.ids === undefined ? undefined : within("--ids", () => parseIds(flags.ids!));
  const effects =
    flags.events === undefined ? [] : parseEffects(await loadDocument(flags.events, "--events", readJsonFile));
  const { source } = await exportAt(path, flags.mode);
  const books = new BookImport(source, { padding: flags.padding ?? true, effects });
  const { name } = source.books;

  const reading = new ProgressBar();
  const onProgress: OnProgress = (done) => reading.show(done, () => `checking ${name}`);
  const checked = await books.check(ids, { onProgress }).finally(() => reading.clear());
  for (const type of books.unseen) warn(`--events: no book has an event ${quote(type)}.`);
  for (const finding of checked.findings.slice(0, MOST_PRINTED)) warn(`${name}: ${formatFinding(finding)}`);
  const unprinted = checked.findingCount - MOST_PRINTED;
  if (unprinted > 0) warn(`and ${formatNumber(unprinted)} more, of ${counted(checked.findingCount, "finding")}.`);

  async function* turns(): OpenBooks["turns"] {
    const writing = new ProgressBar();
    try {
      yield* books.turns(checked, ids, (done) => showsWriting && writing.show(done, () => "writing the log"));
    } finally {
      writing.clear();
    }
  }
  return { ...checked, source, ids, turns: turns(), cutOff: undefined };
}

export async function* logTextOf({ header, turns }: LogStream): AsyncGenerator<Uint8Array> {
  const lines = new LineBuffer();
  yield Buffer.from(headerLine(header));
  for await (const turn of turns) if (lines.add(turn).size >= BATCH_LENGTH) yield lines.takeBytes();
  yield lines.takeBytes();
}

interface Export {
  readonly source: Source;
  readonly folder: Folder;
  /** The file that it is read from, and what that is, by its name in the folder. */
  readonly file: StakeFile;
  readonly start: { readonly index: string } | { readonly books: string };
}

export async function exportAt(path: string, mode: string | undefined): Promise<Export> {
  if (path === STANDARD) throw new InputError("books are read twice, so they cannot come from stdin. Name their file.");
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  const [folder, name] = isFolder ? [folderAt(path), INDEX_FILE] : [folderAt(dirname(path)), basename(path)];
  const file = isFolder ? folder.file(name) : fileAt(path);
  if (!file) throw new InputError(`${path} has no ${INDEX_FILE}. Name the folder that has, or one file of books.`);
  if (name === INDEX_FILE || stakeFileOf(headOf(path)) === "index") {
    return { folder, file, start: { index: name }, source: await sourceIn(folder, file, mode) };
  }
  const source = await sourceOf(file, name, folder);
  if (mode === undefined || mode === source.mode) return { folder, file, start: { books: name }, source };
  throw new InputError(`--mode: ${path} is one file of books, and not the mode ${quote(mode)}. Name its folder.`);
}

function fileAt(path: string): StakeFile {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError(`cannot read ${path}: it is not a plain file.`);
    noteSource(path);
    return { name: path, size: stats.size, bytes: () => bytesOf(path) };
  } catch (error) {
    throw diskFault("read", path, error);
  }
}

function folderAt(path: string): Folder {
  return {
    title: titleFromPath(resolve(path).split(sep)),
    file(name) {
      const file = join(path, name);
      if (!existsSync(file)) return undefined;
      const way = relative(realpathSync(path), realpathSync(file));
      if (way.split(sep)[0] === ".." || isAbsolute(way)) throw new InputError(`${file} links outside its folder.`);
      return fileAt(file);
    },
  };
}
