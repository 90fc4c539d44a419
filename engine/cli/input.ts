import { closeSync, createReadStream, existsSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ConfigDocument } from "../config/parse.ts";
import { withQuotes } from "../input/bare-json.ts";
import { readDocument, type JsonDocument } from "../input/document.ts";
import { InputError } from "../input/errors.ts";
import { FILE_LIMITS } from "../input/limits.ts";
import { holdsLink, isLink, parseFragment, unpackLog } from "../log/link.ts";
import type { CutOff, AnyLog } from "../log/log.ts";
import { LogCollector, streamLog, type LogStream } from "../log/read.ts";
import { writeLog } from "../log/write.ts";
import { INDEX_FILE } from "../stake/names.ts";
import { HEAD_BYTES, stakeFileOf } from "../stake/recognise.ts";
import { diskFault, STANDARD } from "./disk.ts";
import { warn } from "./exit.ts";
import { booksFlagIn, type BooksFlags } from "./flags.ts";
import { noteSource } from "./sources.ts";

const PIECE_BYTES = 1 << 17;
let stdinTaken = false;

/** What messages call a file. */
export function nameOf(file: string): string {
  return file === STANDARD ? "stdin" : isLinkArgument(file) ? "link" : file;
}

function isLinkArgument(file: string): boolean {
  return isLink(file) && !existsSync(file);
}

/** A file's bytes, or stdin's for `-`, a piece at a time. */
export async function* bytesOf(file: string): AsyncGenerator<Uint8Array> {
  if (file === STANDARD && stdinTaken) throw new InputError("only one input can come from stdin (-).");
  stdinTaken ||= file === STANDARD;
  try {
    noteSource(file);
    const stats = file === STANDARD ? undefined : statSync(file);
    // Among many short files, a stream for each costs as much as all that is done with them.
    if (stats?.isFile() && stats.size <= PIECE_BYTES) yield readFileSync(file);
    else yield* stats ? createReadStream(file, { highWaterMark: PIECE_BYTES }) : process.stdin;
  } catch (error) {
    throw diskFault("read", nameOf(file), error);
  }
}

/** Whether a path is a Stake Engine export: its folder, its index, or a file of its books. */
export function isBooks(path: string): boolean {
  if (path === STANDARD || !existsSync(path)) return false;
  const stats = statSync(path);
  return stats.isDirectory() ? existsSync(join(path, INDEX_FILE)) : stats.isFile() && !!stakeFileOf(headOf(path));
}

export function headOf(file: string): Uint8Array {
  try {
    const [head, descriptor] = [new Uint8Array(HEAD_BYTES), openSync(file, "r")];
    const length = readSync(descriptor, head);
    closeSync(descriptor);
    return head.subarray(0, length);
  } catch (error) {
    throw diskFault("read", file, error);
  }
}

/** The same for a log, which may also be given as a link, as a file that holds one, or as books. */
export async function* logBytesOf(file: string, flags: BooksFlags = {}): AsyncGenerator<Uint8Array> {
  if (isBooks(file)) {
    const { logTextOf, openBooks } = await import("./books.ts");
    return yield* logTextOf(await openBooks(file, flags));
  }
  const stray = booksFlagIn(flags);
  if (stray) throw new InputError(`${stray} is for Stake Engine's books, and ${nameOf(file)} holds none.`);
  let link = isLinkArgument(file) ? file : undefined;
  let isFirst = true;
  for await (const piece of link ? [] : bytesOf(file)) {
    if (isFirst && holdsLink(piece)) link = "";
    isFirst = false;
    if (link === undefined) yield piece;
    else if ((link += Buffer.from(piece).toString()).length > FILE_LIMITS.linkBytes) break;
  }
  if (link === undefined) return;
  const log = unpackLog(parseFragment(link).log!);
  // An open brace passes on to the reader that the link was cut off.
  yield Buffer.from(writeLog(log) + (log.cutOff ? "{" : ""));
}

export function isInlineJson(source: string): boolean {
  return source.trimStart().startsWith("{");
}

/** The JSON that a flag gives: in a file, on stdin, or in the flag's own value. */
export async function loadDocument(source: string, flag: string, read = readDocument): Promise<JsonDocument> {
  if (isInlineJson(source)) return read(withQuotes(source), flag);
  return read(await documentBytesOf(source), nameOf(source));
}

/** One `--config` as it was read. Unlike a document, it can go to a worker. */
export interface ConfigSource {
  readonly name: string;
  readonly content: string | Uint8Array;
}

export async function loadConfigSource(source: string): Promise<ConfigSource> {
  if (isInlineJson(source)) return { name: "--config", content: withQuotes(source) };
  return { name: nameOf(source), content: await documentBytesOf(source) };
}

/** `--config` takes a spreadsheet too. Excel names its "Unicode text" `.txt`. */
export async function configDocumentOf({ name, content }: ConfigSource): Promise<ConfigDocument> {
  if (typeof content === "string" || !/\.(csv|tsv|txt|xlsx?|ods)$/i.test(name)) return readDocument(content, name);
  const bytes = Buffer.from(content);
  if (/\.txt$/i.test(name) && (bytes.includes("{") || !bytes.includes("\t"))) return readDocument(bytes, name);
  return (await import("../input/sheet-file.ts")).readSheetFile(bytes, name);
}

async function documentBytesOf(source: string): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of bytesOf(source)) {
    pieces.push(piece);
    // That is enough for it to be refused.
    if ((size += piece.length) > FILE_LIMITS.documentBytes) break;
  }
  return Buffer.concat(pieces);
}

/** A whole log, in memory. Of one that was cut off, the whole rounds, with a warning. */
export async function loadLog(file: string, flags?: BooksFlags): Promise<AnyLog> {
  const collector = new LogCollector(nameOf(file));
  for await (const piece of logBytesOf(file, flags)) collector.push(piece);
  const log = collector.end();
  warnIfCutOff(file, log);
  return log;
}

/** A log to go through turn by turn, in memory that does not grow with it. */
export function openLog(file: string, flags?: BooksFlags): Promise<LogStream> {
  return streamLog(logBytesOf(file, flags), nameOf(file));
}

/** Refuses an `--at` past the end of a log of so many events. */
export function checkPosition(file: string, at: number | undefined, length: number): void {
  if (at === undefined || at <= length) return;
  throw new InputError(`--at: ${nameOf(file)} has no position ${at}. It runs from 0 to ${length}.`);
}

export function warnIfCutOff(file: string, { cutOff }: { readonly cutOff?: CutOff | undefined }): void {
  if (cutOff) warn(`${nameOf(file)}: ${cutOff.message}`);
}
