import { joinBytes, NO_BYTES, slicesOf, type ByteSink } from "./bytes.ts";
import { plainOrGunzipping } from "./gzip.ts";
import { LineError, tryParse } from "./json.ts";
import { FILE_LIMITS, TOO_DEEP, tooMany } from "./limits.ts";
import { OddLog } from "./odd-forms/index.ts";
import { plainTextOf } from "./text.ts";

const LF = 0x0a;
const SLICE = 1 << 18;
/** Shorter JSON has no room for brackets enough to pass a limit. */
const SHORT_LINE = 2 * FILE_LIMITS.nesting;

/** Takes an object, with the line that it starts on and its JSON. */
export type TakeObject = (value: object, line: number, json: string) => void;

/** How the text ended. */
export interface Ending {
  /** The last line that holds anything, or the first of an unfinished object. */
  readonly line: number;
  /** False if it ended within an object, a list of them, or packed data. */
  readonly whole: boolean;
  readonly blank: boolean;
}

/**
 * Reads JSON Lines, plain or gzipped, as they arrive. From the first line that is not one object in UTF-8, the rest goes
 * to the odd forms, which either read it or say what is wrong with it.
 */
export class JsonLines {
  private readonly take: TakeObject;
  private readonly bytes: ByteSink;
  private gzipped = false;
  /** The start of a line whose end is yet to come. */
  private held: Uint8Array[] = [];
  private heldLength = 0;
  /** The lines being read, and where the next starts. */
  private text = "";
  private at = 0;
  private line = 1;
  private lastLine = 0;
  private odd: OddLog | undefined;

  constructor(take: TakeObject) {
    this.take = take;
    this.bytes = plainOrGunzipping((gzipped) => {
      this.gzipped = gzipped;
      return { push: (bytes) => this.pushBytes(bytes), end: () => this.endBytes() };
    }, FILE_LIMITS.unpackedBytes);
  }

  /** Give it either bytes or text throughout. A line of bytes is read at its line break, and one of text at once. */
  push(piece: Uint8Array | string): void {
    if (typeof piece !== "string") return this.bytes.push(piece);
    const rest = this.odd ? piece : this.readLines(piece);
    if (rest !== "") this.toOdd().push(rest);
  }

  /** While an object is being taken: passes over `count` whole lines, if just these come next. */
  skipLines(lines: string, count: number): boolean {
    if (this.odd || this.text.slice(this.at, this.at + lines.length) !== lines) return false;
    this.at += lines.length;
    this.line += count;
    this.lastLine += count;
    return true;
  }

  end(): Ending {
    const whole = this.bytes.end();
    const ending = this.odd?.ending() ?? { line: this.lastLine, whole, blank: this.lastLine === 0 };
    return { ...ending, whole: whole && ending.whole };
  }

  private pushBytes(bytes: Uint8Array): void {
    for (const slice of slicesOf(bytes, SLICE)) {
      const end = this.odd ? 0 : slice.lastIndexOf(LF) + 1;
      if (end > 0) this.readBytes(this.heldWith(slice.subarray(0, end)));
      this.hold(slice.subarray(end));
    }
  }

  private hold(bytes: Uint8Array): void {
    if (this.odd || this.heldLength > FILE_LIMITS.lineLength) return this.toOdd().bytes.push(this.heldWith(bytes));
    this.held.push(new Uint8Array(bytes));
    this.heldLength += bytes.length;
  }

  private heldWith(next: Uint8Array): Uint8Array {
    this.heldLength = 0;
    return joinBytes([...this.held.splice(0), next]);
  }

  private endBytes(): boolean {
    if (this.heldLength > 0) this.readBytes(this.heldWith(NO_BYTES));
    return this.odd?.bytes.end() ?? true;
  }

  private readBytes(bytes: Uint8Array): void {
    const text = plainTextOf(bytes, "utf-8");
    const rest = text === undefined ? undefined : this.readLines(text);
    if (rest === undefined || this.lastLine === 0) this.toOdd().bytes.push(bytes);
    else if (rest !== "") this.toOdd().push(rest);
  }

  /** Returns the text from the first line that it cannot read. */
  private readLines(lines: string): string {
    const text = (this.text = lines.includes("\r") ? lines.replace(/\r\n?/g, "\n") : lines);
    for (this.at = 0; this.at < text.length;) {
      const lineBreak = text.indexOf("\n", this.at);
      const json = text.slice(this.at, lineBreak < 0 ? text.length : lineBreak);
      const value = json.length > FILE_LIMITS.lineLength ? undefined : tryParse(json);
      if (typeof value !== "object" || value === null || Array.isArray(value)) break;
      if (json.length > SHORT_LINE && commasIn(value, 1, this.line) >= FILE_LIMITS.entries) {
        throw new LineError(this.line, tooMany());
      }
      this.at += json.length + 1;
      this.lastLine = lineBreak < 0 ? this.line : this.line++;
      this.take(value, this.lastLine, json);
    }
    return text.slice(this.at);
  }

  private toOdd(): OddLog {
    const { line, lastLine, gzipped } = this;
    return (this.odd ??= new OddLog(this.take, { line, lastLine, gzipped }));
  }
}

/** Entries are counted by the commas between them. Throws where they lie too deep. */
function commasIn(value: unknown, depth: number, line: number): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > FILE_LIMITS.nesting) throw new LineError(line, TOO_DEEP);
  let commas = -1;
  if (Array.isArray(value)) for (const entry of value) commas += 1 + commasIn(entry, depth + 1, line);
  else for (const key in value) commas += 1 + commasIn(value[key as keyof object], depth + 1, line);
  return Math.max(0, commas);
}
