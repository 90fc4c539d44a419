import type { ConfigDocument } from "../../config/parse.ts";
import { withQuotes } from "../../input/bare-json.ts";
import { readDocument, type JsonDocument } from "../../input/document.ts";
import { FILE_LIMITS } from "../../input/limits.ts";
import { bytesOf, nameOf } from "../io/input.ts";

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

export function isSheetName(name: string): boolean {
  return /\.(csv|tsv|xlsx?|ods)$/i.test(name);
}

/** `--config` takes a spreadsheet too. Excel names its "Unicode text" `.txt`. */
export async function configDocumentOf({ name, content }: ConfigSource): Promise<ConfigDocument> {
  if (typeof content === "string" || !(isSheetName(name) || /\.txt$/i.test(name))) return readDocument(content, name);
  const bytes = Buffer.from(content);
  if (/\.txt$/i.test(name) && (bytes.includes("{") || !bytes.includes("\t"))) return readDocument(bytes, name);
  return (await import("../../input/sheet-file.ts")).readSheetFile(bytes, name);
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
