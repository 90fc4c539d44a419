import {
  findNodeAtLocation,
  parseTree,
  printParseErrorCode,
  visit,
  type JSONVisitor,
  type ParseError,
  type ParseOptions,
} from "jsonc-parser";
import { InputError, quote, type FieldPath } from "./errors.ts";
import { FILE_LIMITS, TOO_DEEP, tooMany } from "./limits.ts";

/** Bad input on one line of a text. Whoever knows the file's name adds it, with `inFile`. */
export class LineError extends InputError {
  readonly line: number;
  readonly reason: string;

  constructor(line: number, reason: string, options?: ErrorOptions) {
    super(`line ${line}: ${reason}`, options);
    this.line = line;
    this.reason = reason;
  }
}

/** Runs `work`, and has any bad input that it meets name the file, as `file:line:` where it has a line. */
export function inFile<T>(name: string | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || (name === undefined && error instanceof LineError)) throw error;
    const message =
      error instanceof LineError ? `${name}:${error.line}: ${error.reason}` : `${name ?? "input"}: ${error.message}`;
    throw new InputError(message, { cause: error });
  }
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** The line of a field in some JSON, or of the nearest field around it that is there. */
export function lineOfField(json: string, path: FieldPath): number {
  const tree = parseTree(json)!;
  const nodes = path.map((_, at) => findNodeAtLocation(tree, path.slice(0, at + 1) as (string | number)[]));
  return lineAt(json, (nodes.findLast(Boolean) ?? tree).offset);
}

/** Undefined for what is not JSON. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Throws a LineError, where `JSON.parse` would name no line. */
export function parseJson(text: string): unknown {
  checkJson(text, { disallowComments: true });
  return JSON.parse(text);
}

/** Throws for the first fault. A key that is given twice is one, as either value could be the one that was meant. */
export function checkJson(text: string, options: ParseOptions, firstLine = 1): void {
  const keysOfOpen: Set<string>[] = [];
  let entries = 1;
  function refuse(offset: number, reason: string): never {
    throw new LineError(firstLine - 1 + lineAt(text, Math.min(offset, text.trimEnd().length)), reason);
  }
  function open(offset: number): void {
    if (keysOfOpen.push(new Set()) > FILE_LIMITS.nesting) refuse(offset, TOO_DEEP);
  }
  const visitor: JSONVisitor = {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: () => keysOfOpen.pop(),
    onArrayEnd: () => keysOfOpen.pop(),
    onObjectProperty(key, offset) {
      const keys = keysOfOpen.at(-1)!;
      if (keys.has(key)) refuse(offset, `the key ${quote(key)} is given twice.`);
      keys.add(key);
    },
    onSeparator(separator, offset) {
      if (separator === "," && ++entries > FILE_LIMITS.entries) refuse(offset, tooMany());
    },
    onError: (error, offset, length) => refuse(offset, explain(text, { error, offset, length })),
  };
  visit(text, visitor, options);
}

const EXPECTED: Readonly<Record<string, string>> = {
  PropertyNameExpected: "a key in double quotes",
  ValueExpected: "a value",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a closing }",
  CloseBracketExpected: "a closing ]",
  EndOfFileExpected: "the end of the file",
};

const FAULTS: Readonly<Record<string, string>> = {
  InvalidSymbol: "is not a JSON value. Keys and text go in double quotes",
  InvalidCommentToken: "is a comment, which JSON cannot hold",
  InvalidNumberFormat: "is not a number",
  UnexpectedEndOfNumber: "is not a number",
  UnexpectedEndOfString: "lacks its closing quote",
  UnexpectedEndOfComment: "lacks its closing */",
  InvalidEscapeCharacter: "has a stray backslash. Write \\\\ for one",
};

function explain(text: string, { error, offset, length }: ParseError): string {
  const code = printParseErrorCode(error);
  const found = length > 0 ? quote(text.slice(offset, offset + length)) : "the end. Was it cut off?";
  if (code in EXPECTED) return `not valid JSON: expected ${EXPECTED[code]}, but found ${found}${length > 0 ? "." : ""}`;
  return `not valid JSON: ${found} ${FAULTS[code] ?? "holds a character that JSON does not allow there"}.`;
}
