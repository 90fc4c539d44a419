import { createScanner, parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import { InputError, quote } from "./errors.ts";
import { FILE_LIMITS, TOO_DEEP, TOO_MANY } from "./limits.ts";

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

export interface ParsedJson {
  readonly value: unknown;
  readonly tree: Node;
}

/**
 * JSON as people type and paste it: with comments, trailing commas, curly quotes and odd spaces.
 * A key that is given twice is refused, as either value could be the one that was meant.
 */
export function parseTypedJson(typed: string, firstLine = 1): ParsedJson {
  const text = straighten(typed);
  const fault = (offset: number, reason: string): LineError =>
    new LineError(firstLine - 1 + lineAt(text, offset), reason);
  checkSize(text, fault);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true })!;
  if (errors[0]) throw fault(Math.min(errors[0].offset, text.trimEnd().length), explain(text, errors[0]));

  function valueOf({ type, value, children = [] }: Node): unknown {
    if (type === "array") return children.map(valueOf);
    if (type !== "object") return value;
    const members = new Map<string, unknown>();
    for (const [key, member] of children.map((property) => property.children as [Node, Node])) {
      if (members.has(key.value)) throw fault(key.offset, `the key ${quote(key.value)} is given twice.`);
      members.set(key.value, valueOf(member));
    }
    return Object.fromEntries(members);
  }
  return { value: valueOf(tree), tree };
}

/** In order: a string, a comment, a string that a word processor has curled a quote of, and a space that JSON lacks. */
const TYPED =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|[“”„]([^“”„"\n]*)[“”"]|([\u00a0\u2000-\u200d\u202f\u2060\u3000\ufeff])/g;

/** Keeps every offset as it was. */
function straighten(text: string): string {
  if (/^[\t\n\r -~]*$/.test(text)) return text;
  return text.replace(TYPED, (match, curled?: string, space?: string) =>
    space ? " " : curled === undefined ? match : `"${curled}"`,
  );
}

/** The parser recurses, so the depth is measured first. Closing brackets count only where they match. */
function checkSize(text: string, fault: (offset: number, reason: string) => LineError): void {
  const scanner = createScanner(text, true);
  const open: string[] = [];
  let entries = 1;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const token = text[scanner.getTokenOffset()];
    if (token === open.at(-1)) open.pop();
    else if (token === "{" || token === "[") open.push(token === "{" ? "}" : "]");
    if (open.length > FILE_LIMITS.nesting) throw fault(scanner.getTokenOffset(), TOO_DEEP);
    if (token === "," && ++entries > FILE_LIMITS.entries) throw fault(scanner.getTokenOffset(), TOO_MANY);
  }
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
