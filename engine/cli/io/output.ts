import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createWriteStream, existsSync, rmSync } from "node:fs";
import { chmod, mkdir, realpath, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { checkDestination, STDERR, STDOUT, type MayReplace } from "./destination.ts";
import { diskFault, STANDARD } from "./disk.ts";
import { SIGNALS } from "./exit.ts";

/** A text, or its pieces. Pieces are asked for as they are written, so a long text is never in memory. */
export type Content = string | Iterable<Piece> | AsyncIterable<Piece>;
type Piece = string | Uint8Array;

export const BATCH_LENGTH = 1 << 16;

/**
 * Writes to stdout, or to a file: whole or not at all, and gzipped if its name ends in `.gz`.
 * It replaces none of the command's inputs, but those that `mayReplace` allows.
 */
export async function writeOutput(file: string = STANDARD, content: Content, mayReplace?: MayReplace): Promise<void> {
  const { existing, descriptor } = checkDestination(file, mayReplace);
  const pieces = /\.gz$/i.test(file) ? gzipped(content) : batches(content);
  if (descriptor === STDOUT) return feed(process.stdout, pieces);
  if (descriptor === STDERR) return feed(process.stderr, pieces);
  try {
    // An open file, a device or a pipe cannot be replaced, only written to.
    if (descriptor !== undefined || (existing && !existing.isFile())) return await pour(pieces, file, descriptor);
    const target = existing ? await realpath(file) : file;
    // Windows refuses to make a drive's root, even where it is there.
    if (!existsSync(dirname(target))) await mkdir(dirname(target), { recursive: true });
    await replace(target, async (draft) => {
      await pour(pieces, draft);
      if (existing) await chmod(draft, Number(existing.mode));
    });
  } catch (error) {
    throw diskFault("write", file, error);
  }
}

export function print(content: Content): Promise<void> {
  return writeOutput(STANDARD, content);
}

/** Stops where the stream takes no more, so that the command can go on to its files. `main` reports the fault. */
async function feed(stream: NodeJS.WriteStream, pieces: AsyncIterable<Piece>): Promise<void> {
  for await (const piece of pieces) {
    const fault = await new Promise((resolve) => stream.write(piece, resolve));
    if (fault) return;
  }
}

/** Has `write` make a draft beside the target, which then takes its place. */
function replace(target: string, write: (draft: string) => Promise<void>): Promise<void> {
  return withDraft(dirname(target), async (draft) => {
    await write(draft);
    await rename(draft, target);
  });
}

/** Gives `work` a free name in a folder, for a file or a folder that outlives neither it, nor a failure, nor Ctrl-C. */
export async function withDraft<Result>(folder: string, work: (draft: string) => Promise<Result>): Promise<Result> {
  const draft = join(folder, `.arcana-${randomUUID()}.tmp`);
  const discard = (): void => rmSync(draft, { force: true, recursive: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  process.once("exit", discard);
  try {
    return await work(draft);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.off("exit", discard);
    discard();
  }
}

async function pour(pieces: AsyncIterable<Piece>, file: string, fd?: number): Promise<void> {
  const sink = createWriteStream(file, { fd, highWaterMark: 16 * BATCH_LENGTH });
  if (sink.pending) await once(sink, "open");
  await pipeline(Readable.from(pieces, { objectMode: false }), sink);
}

async function* gzipped(content: Content): AsyncGenerator<Piece> {
  yield* Readable.from(batches(content), { objectMode: false }).compose(createGzip());
}

/** Joins short texts, as each write has its cost. It also means that input refused at once prints nothing. */
async function* batches(content: Content): AsyncGenerator<Piece> {
  let batch = "";
  for await (const piece of typeof content === "string" ? [content] : content) {
    if (typeof piece === "string" && (batch += piece).length < BATCH_LENGTH) continue;
    if (batch) yield batch;
    if (typeof piece !== "string") yield piece;
    batch = "";
  }
  if (batch) yield batch;
}
