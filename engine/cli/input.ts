import { createReadStream } from "node:fs";
import { readDocument, type JsonDocument } from "../input/document.ts";
import { InputError, within } from "../input/errors.ts";
import type { Log } from "../log/log.ts";
import { readLog } from "../log/read.ts";
import { diskFault, STANDARD } from "./disk.ts";

let stdinTaken = false;

/** What messages call a file. */
export function nameOf(file: string): string {
  return file === STANDARD ? "stdin" : file;
}

/** A file's bytes, or stdin's for `-`, a piece at a time. */
export async function* bytesOf(file: string): AsyncGenerator<Uint8Array> {
  if (file === STANDARD && stdinTaken) throw new InputError("only one input can come from stdin (-).");
  stdinTaken ||= file === STANDARD;
  try {
    yield* file === STANDARD ? process.stdin : createReadStream(file);
  } catch (error) {
    throw diskFault("read", nameOf(file), error);
  }
}

async function allBytesOf(file: string): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  for await (const piece of bytesOf(file)) pieces.push(piece);
  return Buffer.concat(pieces);
}

export function isInlineJson(source: string): boolean {
  return source.trimStart().startsWith("{");
}

/** The JSON that a flag gives: in a file, on stdin, or in the flag's own value. */
export async function loadDocument(source: string, flag: string): Promise<JsonDocument> {
  return isInlineJson(source) ? readDocument(source, flag) : readDocument(await allBytesOf(source), nameOf(source));
}

/** A whole log, in memory. */
export async function loadLog(file: string): Promise<Log> {
  const bytes = await allBytesOf(file);
  return within(nameOf(file), () => readLog(bytes));
}
