// One JSON value in a code fence, after the lines that npm prints, or before the zeros that a crash leaves.
import { InputError } from "../errors.ts";
import { lineAt } from "../json.ts";
import { NOT_TEXT } from "./bytes.ts";
import { COLOUR_CODES, untyped } from "./typed.ts";

/** The JSON that a file's text holds, plain, and on the lines that it has there. */
export function jsonWithin(file: string): string {
  // DOS ends a file with Ctrl-Z.
  let length = file.length;
  while (file[length - 1] === "\0" || file[length - 1] === "\x1a") length--;
  const text = file.slice(0, length).replace(COLOUR_CODES, "").replace(/\r\n?/g, "\n");
  if (text.trim() === "") throw new InputError("is empty.");
  if (text.includes("\0")) throw new InputError(NOT_TEXT);
  const [start, end] = jsonRangeOf(text);
  const firstLine = lineAt(text, start);
  return "\n".repeat(firstLine - 1) + untyped(text.slice(start, end), firstLine);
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
