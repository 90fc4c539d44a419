import { bySignature, joinBytes, NO_BYTES, slicesOf, startsWith, type ByteSink } from "./bytes.ts";
import { InputError } from "./errors.ts";

const SLICE = 1 << 18;
const REPLACEMENT = "\uFFFD";

// eslint-disable-next-line no-control-regex -- JSON has no raw escape character, so these are never part of a value.
export const COLOUR_CODES = /\x1b\[[\d;]{0,30}m/g;

export const NOT_TEXT = "is not a text file. If it is an archive, such as a tar or 7z, unpack it first.";

/** Turns bytes into text: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decoding(take: (text: string) => void): ByteSink {
  return bySignature((head) => {
    const decode = decoderFor(head);
    return {
      push(bytes) {
        for (const slice of slicesOf(bytes, SLICE)) take(decode(slice));
      },
      end: () => true,
    };
  });
}

function decoderFor(head: Uint8Array): (bytes: Uint8Array) => string {
  if (startsWith(head, [0xff, 0xfe, 0, 0]) || startsWith(head, [0, 0, 0xfe, 0xff])) {
    throw new InputError("is in UTF-32. Save it as UTF-8.");
  }
  // JSON starts with an ASCII character, of which UTF-16 has one byte zero.
  if (startsWith(head, [0xff, 0xfe]) || (head[0] !== 0 && head[1] === 0)) return utf16("utf-16le");
  if (startsWith(head, [0xfe, 0xff]) || (head[0] === 0 && head[1] !== 0)) return utf16("utf-16be");
  return utf8();
}

function utf16(label: string): (bytes: Uint8Array) => string {
  const decoder = new TextDecoder(label);
  return (bytes) => decoder.decode(bytes, { stream: true });
}

const strictlyUtf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** It holds a split character back itself: a decoder that streams is several times slower. */
function utf8(): (bytes: Uint8Array) => string {
  let held = NO_BYTES;
  return (next) => {
    const bytes = joinBytes(held, next);
    const split = [3, 2, 1].find((back) => lengthFrom(bytes.at(-back) ?? 0) > back) ?? 0;
    const whole = bytes.subarray(0, bytes.length - split);
    held = new Uint8Array(bytes.subarray(whole.length));
    const text = strictlyUtf8.decode(whole);
    return text.includes(REPLACEMENT) ? decodeMixed(whole) : text;
  };
}

/** How many bytes the character that starts with this one has. */
function lengthFrom(byte: number): number {
  return byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : byte >= 0xc0 ? 2 : 1;
}

/** Windows-1252 from 0x80 to 0x9f; above, it is Unicode. Some releases of Node decode these wrongly. */
const ANSI = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** A byte that is no UTF-8 is read as Windows-1252, which Notepad's "ANSI" and PowerShell's Set-Content write. */
function decodeMixed(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length;) {
    const byte = bytes[at]!;
    const sequence = bytes.subarray(at, at + lengthFrom(byte));
    const character = byte < 0x80 ? String.fromCharCode(byte) : strictlyUtf8.decode(sequence);
    const valid = !character.includes(REPLACEMENT) || startsWith(sequence, [0xef, 0xbf, 0xbd]);
    text += valid ? character : (ANSI[byte - 0x80] ?? String.fromCharCode(byte));
    at += valid ? sequence.length : 1;
  }
  return text;
}
