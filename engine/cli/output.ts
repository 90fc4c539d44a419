import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createWriteStream, rmSync } from "node:fs";
import { chmod, mkdir, realpath, rename, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { InputError } from "../input/errors.ts";
import { diskFault, STANDARD } from "./disk.ts";

/** A text, or its pieces. Pieces are asked for as they are written, so a long text is never in memory. */
export type Content = string | Iterable<Piece> | AsyncIterable<Piece>;
type Piece = string | Uint8Array;

export const BATCH_LENGTH = 1 << 16;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Writes to stdout, or to a file: whole or not at all, and gzipped if its name ends in `.gz`. */
export async function writeOutput(file: string | undefined, content: Content): Promise<void> {
  if (file === undefined || file === STANDARD) return print(content);
  if (file === "") throw new InputError("the name of the file to write is empty.");
  const gzip = /\.gz$/i.test(file);
  try {
    const existing = await stat(file).catch(() => undefined);
    // A device or a pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) return await pour(content, file, gzip);
    const target = existing ? await realpath(file) : file;
    await mkdir(dirname(target), { recursive: true });
    await replace(target, async (draft) => {
      await pour(content, draft, gzip);
      if (existing) await chmod(draft, existing.mode);
    });
  } catch (error) {
    throw diskFault("write", file, error);
  }
}

export async function print(content: Content): Promise<void> {
  for await (const batch of batches(content)) {
    if (!process.stdout.write(batch)) await once(process.stdout, "drain");
  }
}

/** Has `write` make a draft beside the target, which then takes its place. No draft outlives a failure or Ctrl-C. */
async function replace(target: string, write: (draft: string) => Promise<void>): Promise<void> {
  const draft = join(dirname(target), `.arcana-${randomUUID()}.tmp`);
  const discard = (): void => rmSync(draft, { force: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  process.once("exit", discard);
  try {
    await write(draft);
    await rename(draft, target);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.off("exit", discard);
    discard();
  }
}

async function pour(content: Content, file: string, gzip: boolean): Promise<void> {
  const sink = createWriteStream(file, { highWaterMark: 16 * BATCH_LENGTH });
  await once(sink, "open");
  await pipeline([Readable.from(batches(content), { objectMode: false }), ...(gzip ? [createGzip()] : []), sink]);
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
