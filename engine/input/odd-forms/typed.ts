// JSON as people type and paste it: with comments, trailing commas, curly quotes, odd spaces and a terminal's colours.
import { checkJson } from "../json.ts";

// eslint-disable-next-line no-control-regex -- JSON has no raw escape character, so these are never part of a value.
export const COLOUR_CODES = /\x1b\[[\d;]{0,30}m/g;

/** In order: a string, a comment, a string that a word processor has curled a quote of, and a space that JSON lacks. */
const TYPED =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|[“”„]([^“”„"\n]*)[“”"]|([\u00a0\u2000-\u200d\u202f\u2060\u3000\ufeff])/g;
const STRING_OR_TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*")|,(?=\s*[\]}])/g;

/** The same as plain JSON, on the same lines. Throws a LineError. */
export function untyped(typed: string, firstLine = 1): string {
  const text = typed.replace(TYPED, (match, curled?: string, space?: string) =>
    space ? " " : curled === undefined ? match : `"${curled}"`,
  );
  checkJson(text, { allowTrailingComma: true }, firstLine);
  const uncommented = text.replace(TYPED, (match) => (match.startsWith("/") ? match.replace(/[^\r\n]/g, "") : match));
  return uncommented.replace(STRING_OR_TRAILING_COMMA, "$1");
}
