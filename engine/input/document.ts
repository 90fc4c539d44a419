import { findNodeAtLocation, parse, parseTree, printParseErrorCode, type ParseError } from "jsonc-parser";
import { FieldError, InputError, type FieldPath } from "./errors.ts";

/** One JSON file that a user wrote, able to say on which line a field is. */
export interface JsonDocument {
  readonly name: string;
  readonly value: unknown;
  /** The line of the field, or of the nearest field around it that the file has. */
  lineOf(path: FieldPath): number;
}

/** Reads a config, cue sheet, force or wand file. */
export function readDocument(input: string | Uint8Array, name: string): JsonDocument {
  const text = typeof input === "string" ? input : new TextDecoder().decode(input);
  const lineAt = (offset: number): number => text.slice(0, offset).split("\n").length;
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) throw new InputError(`${name}:${lineAt(error.offset)}: not JSON: ${printParseErrorCode(error.error)}.`);
  return {
    name,
    value,
    lineOf(path) {
      const tree = parseTree(text);
      for (let depth = path.length; tree && depth > 0; depth--) {
        const node = findNodeAtLocation(tree, path.slice(0, depth) as (string | number)[]);
        if (node) return lineAt(node.offset);
      }
      return 1;
    },
  };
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
