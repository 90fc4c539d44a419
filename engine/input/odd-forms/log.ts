// A log's objects anywhere in a text: pretty-printed, in one list, quoted, wrapped, or in code fences with prose around.
import type { ByteSink } from "../bytes.ts";
import { InputError, quote } from "../errors.ts";
import { LineError, tryParse } from "../json.ts";
import type { Ending, TakeObject } from "../json-lines.ts";
import { FILE_LIMITS, formatBytes, TOO_DEEP, tooMany } from "../limits.ts";
import { decoding, NOT_TEXT, oddBytes } from "./bytes.ts";
import { COLOUR_CODES, untyped } from "./typed.ts";

/** Between objects these mean nothing: a list's punctuation, an e-mail's quoting, and what cannot be seen. */
const FILLER = /[\s,\]>\p{Cc}\p{Cf}]/u;
/** What starts a comment, or a shell's prompt. The rest of its line is passed over, braces too. */
const COMMENT = /[#/$]/;
/** What can come first in an object. After a brace in prose, anything else comes. */
const OBJECT_OPENING = /["“”}/\s]/;
/** Half a line ending or half a colour code, at the end of a piece. */
// eslint-disable-next-line no-control-regex
const UNFINISHED = /\r?(\x1b(\[[\d;]{0,30})?)?$/;
const LONGEST_UNFINISHED = 33;
const WEB_PAGE = "is a web page, not a log. Open it in a browser: the Export menu of a shared replay gives its log.";

/** How far the file was read as JSON Lines. `lastLine` is that of its last object, or 0. */
interface HandOver {
  readonly line: number;
  readonly lastLine: number;
  readonly gzipped: boolean;
}

/** Prose is passed over before the first object and around code fences. Anywhere else it is refused. */
export class OddLog {
  readonly bytes: ByteSink;
  private readonly take: TakeObject;
  private unfinished = "";
  private line: number;
  private lastLine: number;
  /** The last character that was not a space. Within an object, a line break counts where no value may follow. */
  private last = "";
  /** The last line on which anything but a space was passed over. */
  private passedLine = 0;
  private sinceObject = 0;
  private inProse = true;
  private inComment = false;
  private inList: boolean | undefined;
  private open: OpenObject | undefined;

  constructor(take: TakeObject, { line, lastLine, gzipped }: HandOver) {
    const push = (text: string): void => this.push(text);
    [this.take, this.line, this.lastLine] = [take, line, lastLine];
    if (lastLine > 0) [this.last, this.inProse, this.inList] = ["}", false, false];
    this.bytes = lastLine > 0 ? decoding(push) : oddBytes(push, FILE_LIMITS.unpackedBytes, gzipped ? 1 : 0);
  }

  push(piece: string): void {
    if (this.lastLine === 0 && /^\s*<(!doctype|html)/i.test(piece)) throw new InputError(WEB_PAGE);
    if (this.lastLine === 0 && /\0[^\0]/.test(piece.slice(0, 1_000))) throw new InputError(NOT_TEXT);
    const plain = (this.unfinished + piece).replace(COLOUR_CODES, "");
    this.unfinished = UNFINISHED.exec(plain.slice(-LONGEST_UNFINISHED))![0];
    const text = plain.slice(0, plain.length - this.unfinished.length).replace(/\r\n?/g, "\n");
    for (let at = 0; at < text.length;)
      at = this.open ? this.readObject(this.open, text, at) : this.findObject(text, at);
  }

  ending(): Ending {
    return { line: this.open?.line ?? this.lastLine, whole: !this.open && !this.inList, blank: this.last === "" };
  }

  /** Each of these two returns where it stopped. */
  private findObject(text: string, at: number): number {
    for (; at < text.length && !this.open; at++) {
      const character = text[at]!;
      if (++this.sinceObject > FILE_LIMITS.lineLength) throw tooLong(this.line, "no JSON object comes in");
      if (character === "\n") [this.line, this.inComment] = [this.line + 1, false];
      if (this.inComment || character <= " " || character === "\uFEFF") continue;
      if (character === "{") {
        this.inList ??= this.last === "[";
        this.open = { text: "{", line: this.line, depth: 1, entries: 1, inString: false, escaped: false };
      } else this.passOver(text, at);
      this.last = character;
    }
    return at;
  }

  private readObject(open: OpenObject, text: string, from: number): number {
    this.inProse &&= !OBJECT_OPENING.test(text[from]!);
    if (this.inProse) {
      this.open = undefined;
      return from;
    }
    let at = from;
    for (; at < text.length && open.depth > 0; at++) {
      const character = text[at]!;
      if (character === "\n") [this.line, this.last] = [this.line + 1, ",:[".includes(this.last) ? this.last : "\n"];
      if (character <= " ") continue;
      // No JSON has a brace at the start of this line: the next object has begun, so this one is broken.
      if (character === "{" && this.last === "\n") throw notClosed(open.text + text.slice(from, at), open.line);
      this.last = character;
      nest(open, character, this.line);
    }
    open.text += text.slice(from, at);
    if (open.text.length > FILE_LIMITS.lineLength) throw tooLong(open.line, "this JSON object takes");
    if (open.depth > 0) return at;
    [this.open, this.sinceObject, this.lastLine] = [undefined, 0, this.line];
    const [value, json] = parse(open.text, open.line);
    this.take(value, open.line, json);
    return at;
  }

  private passOver(text: string, at: number): void {
    const character = text[at]!;
    if (character === "]") this.inList &&= false;
    // One list may hold all the objects, and it opens before the first.
    if (character === "[" && !this.inProse) {
      const isDeep = text.startsWith("[".repeat(FILE_LIMITS.nesting + 1), at);
      throw new LineError(this.line, isDeep ? TOO_DEEP : "expected an event, but found a list.");
    }
    if (character === "`" || character === "~") this.inProse = true;
    this.inComment = COMMENT.test(character) && (!this.inProse || this.passedLine < this.line);
    this.passedLine = this.line;
    if (this.inProse || this.inComment || FILLER.test(character)) return;
    const [rest] = text.slice(at).split("\n", 1);
    throw new LineError(this.line, `not valid JSON: expected an object, but found ${quote(rest)}.`);
  }
}

interface OpenObject {
  text: string;
  readonly line: number;
  depth: number;
  entries: number;
  inString: boolean;
  escaped: boolean;
}

function nest(open: OpenObject, character: string, line: number): void {
  if (open.escaped) open.escaped = false;
  else if (character === '"') open.inString = !open.inString;
  else if (open.inString) open.escaped = character === "\\";
  else if (character === "," && ++open.entries > FILE_LIMITS.entries) throw new LineError(line, tooMany());
  else if (character === "}" || character === "]") open.depth--;
  else if ((character === "{" || character === "[") && ++open.depth > FILE_LIMITS.nesting) {
    throw new LineError(line, TOO_DEEP);
  }
}

function parse(text: string, line: number): [value: object, json: string] {
  // A terminal or a mail program may have wrapped the line anywhere, even within a word.
  for (const json of [text, text.replace(/\n(> ?)*/g, "")]) {
    const value = tryParse(json);
    if (value) return [value, json];
  }
  const json = untyped(text, line);
  return [JSON.parse(json) as object, json];
}

function notClosed(text: string, line: number): LineError {
  parse(text, line);
  return new LineError(line, "not valid JSON: this object is not closed before the next begins.");
}

function tooLong(line: number, what: string): LineError {
  return new LineError(line, `${what} more than ${formatBytes(FILE_LIMITS.lineLength)}, the limit for a line.`);
}
