import { findNodeAtLocation } from "jsonc-parser";
import { COLOUR_CODES, decoding, NOT_TEXT } from "./decode.ts";
import { FieldError, InputError, type FieldPath } from "./errors.ts";
import { inFile, lineAt, parseTypedJson } from "./json.ts";
import { FILE_LIMITS } from "./limits.ts";
import { limited, unpacking } from "./unpack.ts";

/** One JSON file that a user wrote, able to say on which line a field is. */
export interface JsonDocument {
  readonly name: string;
  readonly value: unknown;
  /** The line of the field, or of the nearest field around it that the file has. */
  lineOf(path: FieldPath): number;
}

/** Reads a config, cue sheet, force or wand file, in any of the forms in which people send one. */
export function readDocument(input: string | Uint8Array, name: string): JsonDocument {
  return inFile(name, () => {
    const whole = textOf(typeof input === "string" ? new TextEncoder().encode(input) : input);
    if (whole.trim() === "") throw new InputError("is empty.");
    if (whole.includes("\0")) throw new InputError(NOT_TEXT);
    if (/^\s*\{"format":"arcana-log".*\n\s*\{/.test(whole)) throw new InputError("is a log, which does not go here.");
    const [start, end] = jsonRangeOf(whole);
    const text = whole.slice(start, end);
    const firstLine = lineAt(whole, start);
    const { value, tree } = parseTypedJson(text, firstLine);
    return {
      name,
      value,
      lineOf(path) {
        const nodes = path.map((_, at) => findNodeAtLocation(tree, path.slice(0, at + 1) as (string | number)[]));
        return firstLine - 1 + lineAt(text, (nodes.findLast(Boolean) ?? tree).offset);
      },
    };
  });
}

function textOf(bytes: Uint8Array): string {
  let text = "";
  const { documentBytes } = FILE_LIMITS;
  const decoder = decoding((piece) => (text += piece));
  const sink = unpacking(limited(decoder, documentBytes), documentBytes);
  sink.push(bytes);
  if (!sink.end()) throw new InputError("was cut off. Ask for it again.");
  // DOS ends a file with Ctrl-Z, and a crash can leave zeros.
  let end = text.length;
  while (text[end - 1] === "\0" || text[end - 1] === "\x1a") end--;
  return text.slice(0, end).replace(COLOUR_CODES, "").replace(/\r\n?/g, "\n");
}

/** Where the JSON is: inside the code fence if there is one, and otherwise after what `npm run` prints first. */
function jsonRangeOf(text: string): [start: number, end: number] {
  if (/^\s*([{[]\s*["“{[\]}]|\/[/*])/.test(text)) return [0, text.length];
  const opening = /(`{3,}|~{3,}|^`)[ \t]*\w*/.exec(text);
  if (!opening) return [/^\s*(>.*\n+){0,9}/.exec(text)![0].length, text.length];
  const start = opening.index + opening[0].length;
  const fence = opening[1]!;
  const closings = [`\n${fence}`, fence].map((closing) => text.indexOf(closing, start));
  const end = closings.find((at) => at >= 0) ?? text.length;
  if (/^(```|~~~)\w*\s*[{[]/m.test(text.slice(end + fence.length + 1))) {
    throw new InputError("holds more than one block of JSON. Keep the one that is meant.");
  }
  return [start, end];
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
