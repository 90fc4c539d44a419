import { gather, limited } from "./bytes.ts";
import { FieldError, InputError, type FieldPath } from "./errors.ts";
import { plainOrGunzipping } from "./gzip.ts";
import { inFile, lineOfField, parseJson, tryParse } from "./json.ts";
import { FILE_LIMITS, tooLarge } from "./limits.ts";
import { jsonWithin, oddText } from "./odd-forms/index.ts";
import { plainTextOf } from "./text.ts";

/** One JSON file that a user wrote, able to say on which line a field is. */
export interface JsonDocument {
  readonly name: string;
  readonly value: unknown;
  /** The line of the field, or of the nearest field around it that the file has. */
  lineOf(path: FieldPath): number;
}

const { documentBytes } = FILE_LIMITS;
const LOG_START = /^\s*\{"format":"arcana-log".*[\r\n]\s*\{/;

/** Reads a file of plain JSON. Any new kind of file is read with this. */
export function readJsonFile(input: string | Uint8Array, name: string): JsonDocument {
  return inFile(name, () => {
    if (input.length > documentBytes) throw tooLarge(documentBytes);
    const text = typeof input === "string" ? input : plainTextOf(input);
    if (text === undefined) throw new InputError("is not UTF-8 text. Save it as UTF-8.");
    if (text.trim() === "") throw new InputError("is empty.");
    return documentOf(text, name);
  });
}

/** Reads a config, cue sheet, force, wand or journal: plain JSON, perhaps gzipped, or else one of the odd forms. */
export function readDocument(input: string | Uint8Array, name: string): JsonDocument {
  return inFile(name, () => {
    const file = typeof input === "string" ? new TextEncoder().encode(input) : input;
    const text = textOfFile(file, documentBytes);
    if (LOG_START.test(text)) throw new InputError("is a log, which does not go here.");
    return documentOf(tryParse(text) === undefined ? jsonWithin(text) : text, name);
  });
}

/** The text of a released kind of file, which may unpack to `limit` bytes. */
export function textOfFile(file: Uint8Array, limit: number): string {
  const { bytes, whole } = gather((sink) => plainOrGunzipping(() => limited(sink, limit), limit), file);
  return (whole ? plainTextOf(bytes) : undefined) ?? oddText(file, limit);
}

function documentOf(text: string, name: string): JsonDocument {
  const json = text.replace(/\r\n?/g, "\n");
  return { name, value: parseJson(json), lineOf: (path) => lineOfField(json, path) };
}

/** A fault in a document's field, as an error that names the file and line too. */
export function locate(document: JsonDocument, fault: FieldError): InputError {
  return new InputError(`${document.name}:${document.lineOf(fault.path)}: ${fault.message}`, { cause: fault });
}

/** Runs `read` on the document's value, and adds the file and line to a fault in any field. */
export function readWith<T>(document: JsonDocument, read: (value: unknown) => T): T {
  try {
    return read(document.value);
  } catch (error) {
    throw error instanceof FieldError ? locate(document, error) : error;
  }
}
