import { COLOUR_CODES } from "./decode.ts";
import { InputError, quote } from "./errors.ts";
import { LineError, parseTypedJson } from "./json.ts";
import { FILE_LIMITS, formatBytes, TOO_DEEP, TOO_MANY } from "./limits.ts";

const [LF, CR, SPACE, QUOTE, BACKSLASH] = [0x0a, 0x0d, 0x20, 0x22, 0x5c];
const [OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET, COMMA, COLON] = [0x7b, 0x7d, 0x5b, 0x5d, 0x2c, 0x3a];
const ESCAPE = "\x1b";

/** Between objects these mean nothing: a list's punctuation, an e-mail's quoting, and what cannot be seen. */
const FILLER = /[\s,\]>\p{Cc}\p{Cf}]/u;
/** What starts a comment, or a shell's prompt. The rest of its line is passed over, braces too. */
const COMMENT = /[#/$]/;
/** What can come first in an object. After a brace in prose, anything else comes. */
const OBJECT_OPENING = /["“”}/\s]/;

/** How the text ended. */
export interface Ending {
  /** The last line that holds anything, or the first of an unfinished object. */
  readonly line: number;
  /** It ended within an object, or within the list that holds them. */
  readonly unfinished: boolean;
  readonly blank: boolean;
}

/**
 * Finds the JSON objects in a text that arrives in pieces: one a line, pretty-printed, or in one list.
 * Prose is passed over before the first object and around code fences. Anywhere else it is refused.
 */
export class ObjectScanner {
  private readonly take: (value: unknown, line: number, text: string) => void;
  private text = "";
  private at = 0;
  private line = 1;
  private lastLine = 0;
  /** The last character that was not a space. */
  private last = 0;
  private afterCr = false;
  /** The start of a colour code that the last piece ended in. */
  private halfCode = "";
  private sinceObject = 0;
  private inProse = true;
  private inComment = false;
  /** The last line on which anything but a space was passed over. */
  private passedLine = 0;
  private inList: boolean | undefined;

  /** Of the object that is open: its text in earlier pieces, and where it starts in this one. */
  private earlier = "";
  private start = 0;
  private startLine = 0;
  private depth = 0;
  private entries = 0;
  private inString = false;
  private escaped = false;

  constructor(take: (value: unknown, line: number, text: string) => void) {
    this.take = take;
  }

  push(coloured: string): void {
    const piece = this.withoutColours(coloured);
    if (piece === "") return;
    const text = this.afterCr && piece.charCodeAt(0) === LF ? piece.slice(1) : piece;
    this.afterCr = piece.charCodeAt(piece.length - 1) === CR;
    this.text = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
    this.at = this.start = 0;
    while (this.at < this.text.length) {
      if (this.depth === 0) this.findObject();
      else if (this.findClose()) this.emit();
    }
    if (this.depth > 0) this.earlier = this.objectText();
  }

  /** While an object is being taken: passes over `count` whole lines, if just these come next. */
  skipLines(lines: string, count: number): boolean {
    const from = this.at + 1;
    if (this.text.charCodeAt(this.at) !== LF || this.text.slice(from, from + lines.length) !== lines) return false;
    this.at += lines.length;
    this.lastLine = this.line += count;
    return true;
  }

  end(): Ending {
    const line = this.depth > 0 ? this.startLine : this.lastLine;
    return { line, unfinished: this.depth > 0 || this.inList === true, blank: this.last === 0 };
  }

  private withoutColours(piece: string): string {
    if (this.halfCode === "" && !piece.includes(ESCAPE)) return piece;
    const text = (this.halfCode + piece).replace(COLOUR_CODES, "");
    const last = text.lastIndexOf(ESCAPE);
    this.halfCode = last >= 0 && /^(\[[\d;]{0,30})?$/.test(text.slice(last + 1)) ? text.slice(last) : "";
    return text.slice(0, text.length - this.halfCode.length);
  }

  private findObject(): void {
    const { text } = this;
    for (; this.at < text.length; this.at++) {
      const code = text.charCodeAt(this.at);
      if (++this.sinceObject > FILE_LIMITS.lineLength) throw this.tooLong(this.line, "no JSON object comes in");
      if (code === LF) {
        this.line++;
        this.inComment = false;
      } else if (this.inComment) {
        continue;
      } else if (code === OPEN_BRACE) {
        return this.open();
      } else if (code > SPACE && code !== 0xfeff) {
        this.passOver(text[this.at]!);
        this.last = code;
        this.passedLine = this.line;
      }
    }
  }

  private passOver(character: string): void {
    if (character === "]") this.inList &&= false;
    if (character === "[" && !this.inProse) throw this.strayList();
    if (character === "`" || character === "~") this.inProse = true;
    this.inComment = COMMENT.test(character) && (!this.inProse || this.passedLine < this.line);
    if (this.inProse || this.inComment || FILLER.test(character)) return;
    const [rest] = this.text.slice(this.at).split("\n", 1);
    throw new LineError(this.line, `not valid JSON: expected an object, but found ${quote(rest)}.`);
  }

  /** One list may hold all the objects, and it opens before the first. */
  private strayList(): LineError {
    const isDeep = this.text.startsWith("[".repeat(FILE_LIMITS.nesting + 1), this.at);
    return new LineError(this.line, isDeep ? TOO_DEEP : "expected an event, but found a list.");
  }

  private open(): void {
    this.inList ??= this.last === OPEN_BRACKET;
    this.start = this.at++;
    this.startLine = this.line;
    this.depth = this.entries = 1;
    this.last = OPEN_BRACE;
  }

  /** Moves past the open object's closing brace, or to the end of the piece. This loop sees every character. */
  private findClose(): boolean {
    const { text } = this;
    let { at, depth, inString, escaped, last } = this;
    if (this.inProse && at < text.length) {
      if (OBJECT_OPENING.test(text[at]!)) this.inProse = false;
      else return this.backToProse();
    }
    while (at < text.length && depth > 0) {
      const code = text.charCodeAt(at++);
      if (code <= SPACE) {
        if (code === LF) this.line++;
        if (code === LF && last !== COMMA && last !== COLON && last !== OPEN_BRACKET) last = LF;
        continue;
      }
      // No JSON has a brace at the start of this line: the next object has begun, so this one is broken.
      if (last === LF && code === OPEN_BRACE) throw this.broken(at - 1);
      last = code;
      if (escaped) escaped = false;
      else if (code === QUOTE) inString = !inString;
      else if (inString) escaped = code === BACKSLASH;
      else if (code === COMMA && ++this.entries > FILE_LIMITS.entries) throw new LineError(this.line, TOO_MANY);
      else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) depth--;
      else if ((code === OPEN_BRACE || code === OPEN_BRACKET) && ++depth > FILE_LIMITS.nesting) {
        throw new LineError(this.line, TOO_DEEP);
      }
    }
    this.at = at;
    this.depth = depth;
    this.inString = inString;
    this.escaped = escaped;
    this.last = last;
    return depth === 0;
  }

  private backToProse(): false {
    this.depth = 0;
    this.earlier = "";
    return false;
  }

  private emit(): void {
    const text = this.objectText();
    this.earlier = "";
    this.sinceObject = 0;
    this.lastLine = this.line;
    this.take(parseObject(text, this.startLine), this.startLine, text);
  }

  private objectText(): string {
    const text = this.earlier + this.text.slice(this.start, this.at);
    if (text.length > FILE_LIMITS.lineLength) throw this.tooLong(this.startLine, "this JSON object takes");
    return text;
  }

  private broken(at: number): InputError {
    this.at = at;
    parseObject(this.objectText(), this.startLine);
    return new LineError(this.startLine, "not valid JSON: this object is not closed before the next begins.");
  }

  private tooLong(line: number, what: string): LineError {
    return new LineError(line, `${what} more than ${formatBytes(FILE_LIMITS.lineLength)}, the limit for a line.`);
  }
}

function parseObject(text: string, line: number): unknown {
  // A terminal or a mail program may have wrapped the line anywhere, even within a word.
  return tryParse(text) ?? tryParse(text.replace(/\n(> ?)*/g, "")) ?? parseTypedJson(text, line).value;
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
