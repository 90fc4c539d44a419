import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../input/errors.ts";
import { FILE_LIMITS, formatBytes } from "../input/limits.ts";
import { unzstd } from "./zstd.ts";

/** A file on disk or in a browser. It is read more than once, and never held whole. */
export interface StakeFile {
  /** What messages call it. */
  readonly name: string;
  readonly size: number;
  bytes(): AsyncIterable<Uint8Array>;
}

/** Hears how much of a file has been read, from 0 to 1. It may throw, to cancel. */
export type OnProgress = (done: number) => void;

/** A file's text, a piece at a time, unpacked if its first bytes are zstd's. */
export async function* textOf(file: StakeFile, onProgress?: OnProgress): AsyncGenerator<string> {
  async function* counted(): AsyncGenerator<Uint8Array> {
    let read = 0;
    for await (const piece of file.bytes()) {
      yield piece;
      onProgress?.((read += piece.length) / file.size);
    }
  }
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const piece of unzstd(counted(), file.name)) {
    decoder ??= new TextDecoder(getBOMEncoding(piece) ?? "utf-8");
    yield decoder.decode(piece, { stream: true });
  }
}

/** All the text of a small file. */
export async function wholeTextOf(file: StakeFile): Promise<string> {
  let text = "";
  for await (const piece of textOf(file)) {
    if ((text += piece).length > FILE_LIMITS.documentBytes) throw tooLong(file.name, FILE_LIMITS.documentBytes);
  }
  return text;
}

export function tooLong(place: string, limit: number): InputError {
  return new InputError(`${place}: holds more than ${formatBytes(limit)}, the most that can be read.`);
}

/** Whole lines, in batches. `first` is the number of a batch's first. */
export async function* linesOf(
  text: AsyncIterable<string>,
  name: string,
): AsyncGenerator<{ readonly lines: readonly string[]; readonly first: number }> {
  let [rest, first] = ["", 1];
  for await (const piece of text) {
    // The two halves of a Windows line ending may come in two pieces.
    const whole = rest.endsWith("\r") ? rest + piece : undefined;
    const lines = splitLines(whole ?? piece);
    if (whole === undefined) lines[0] = rest + lines[0];
    if (lines[0]!.length > FILE_LIMITS.lineLength) throw tooLong(`${name}:${first}`, FILE_LIMITS.lineLength);
    rest = lines.pop()!;
    yield { lines, first };
    first += lines.length;
  }
  yield { lines: [rest], first };
}

function splitLines(text: string): string[] {
  return text.includes("\r") ? text.split(/\r\n|\r(?!$)|\n/) : text.split("\n");
}
