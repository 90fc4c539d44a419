import { quote } from "../input/errors.ts";
import { PatternError } from "./pattern.ts";

export interface Token {
  readonly text: string;
  readonly offset: number;
}

/** A name, a number or an unquoted value. A hyphen belongs to it unless it starts `->`. */
export const WORD = /(?:[\p{L}\p{N}_.]|-(?!>))+/uy;
export const QUOTED = /"(?:[^"\\]|\\.)*"|'[^']*'/y;

/** Reads a pattern's text from left to right, never going back. */
export class Scanner {
  private readonly text: string;
  private offset = 0;

  constructor(text: string) {
    this.text = text;
    this.advance(0);
  }

  get done(): boolean {
    return this.offset === this.text.length;
  }

  /** What is still to be read. */
  get rest(): string {
    return this.text.slice(this.offset);
  }

  /** Moves past `wanted` if it comes next. */
  take(wanted: string | RegExp): Token | undefined {
    const text = this.peek(wanted);
    if (text === undefined) return undefined;
    const token = { text, offset: this.offset };
    this.advance(text.length);
    return token;
  }

  /** Throws, saying what should have come next. */
  expected(what: string): never {
    const next = this.peek(WORD) ?? this.text.charAt(this.offset);
    throw new PatternError(
      this.offset,
      next.length,
      `expected ${what}, but ${next ? `found ${quote(next)}` : "the pattern ends"}.`,
    );
  }

  private peek(wanted: string | RegExp): string | undefined {
    if (typeof wanted === "string") return this.text.startsWith(wanted, this.offset) ? wanted : undefined;
    wanted.lastIndex = this.offset;
    return wanted.exec(this.text)?.[0];
  }

  private advance(length: number): void {
    this.offset += length;
    this.offset += this.peek(/\s*/y)!.length;
  }
}

export function faultAt(token: Token, reason: string): PatternError {
  return new PatternError(token.offset, token.text.length, reason);
}

/** A text value as it is written in a pattern: bare where it can be. */
export function writeValue(text: string): string {
  return new Scanner(text).take(WORD)?.text === text && text !== "null" ? text : JSON.stringify(text);
}
