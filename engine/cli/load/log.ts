import { InputError } from "../../input/errors.ts";
import { FILE_LIMITS } from "../../input/limits.ts";
import { holdsLink, parseFragment, unpackLog } from "../../log/link.ts";
import type { CutOff, AnyLog } from "../../log/log.ts";
import { LogCollector, streamLog, type LogStream } from "../../log/read.ts";
import { writeLog } from "../../log/write.ts";
import { booksFlagIn, type BooksFlags } from "../flags.ts";
import { warn } from "../io/exit.ts";
import { bytesOf, isBooks, isLinkArgument, nameOf } from "../io/input.ts";

/** A log's bytes, a piece at a time. It may also be given as a link, as a file that holds one, or as books. */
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
