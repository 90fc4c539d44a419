// A zip of one file, one archive in another, UTF-16 without a mark, and Windows-1252.
import { getBOMEncoding, isomorphicDecode, isomorphicEncode, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { Unzip, UnzipInflate } from "fflate";
import { bySignature, joinBytes, limited, NO_BYTES, slicesOf, startsWith, type ByteSink } from "../bytes.ts";
import { InputError, quote } from "../errors.ts";
import { feed, gunzipping, isGzip } from "../gzip.ts";
import { isClutter, isZip } from "../zip.ts";

/** A gzipped log that was zipped to be sent has two. */
const MOST_LAYERS = 2;
const SLICE = 1 << 18;

export const NOT_TEXT = "is not a text file. If it is an archive, such as a tar or 7z, unpack it first.";

type Take = (text: string) => void;

/** Turns a file's bytes into text. `layers` of packing are off already, and no other may hold more than `limit`. */
export function oddBytes(take: Take, limit: number, layers = 0): ByteSink {
  return bySignature((head) => {
    if (!isGzip(head) && !isZip(head)) return decoding(take, head);
    if (layers === MOST_LAYERS) throw new InputError(`is packed more than ${MOST_LAYERS} times over. Unpack it first.`);
    return (isGzip(head) ? gunzipping : unzipping)(limited(oddBytes(take, limit, layers + 1), limit));
  });
}

/** The same for a whole file. */
export function oddText(file: Uint8Array, limit: number): string {
  let text = "";
  const sink = oddBytes((piece) => (text += piece), limit);
  sink.push(file);
  if (!sink.end()) throw new InputError("was cut off. Ask for it again.");
  return text;
}

function unzipping(sink: ByteSink): ByteSink {
  const unpacked: Uint8Array[] = [];
  let name: string | undefined;
  let whole = false;
  const unzip = new Unzip((file) => {
    if (isClutter(file.name)) return;
    if (name !== undefined) {
      throw new InputError(`is a zip of several files (${quote(name)}, ${quote(file.name)}). Unpack it first.`);
    }
    name = file.name;
    file.ondata = (error, bytes, final) => {
      if (error) throw error;
      unpacked.push(bytes);
      whole = final;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  return { push: (bytes) => feed("zip", unzip, bytes, unpacked, sink), end: () => sink.end() && whole };
}

/** Without the file's `head`, it goes on from a part that was UTF-8. */
export function decoding(take: Take, head: Uint8Array = NO_BYTES): ByteSink {
  if (startsWith(head, [0xff, 0xfe, 0, 0]) || startsWith(head, [0, 0, 0xfe, 0xff])) {
    throw new InputError("is in UTF-32. Save it as UTF-8.");
  }
  // JSON starts with an ASCII character, of which UTF-16 has one byte zero.
  const unmarked = (head[0] === 0) === (head[1] === 0) ? "utf-8" : head[0] === 0 ? "utf-16be" : "utf-16le";
  const encoding = getBOMEncoding(head) ?? unmarked;
  const decoder = encoding === "utf-8" ? utf8OrAnsi() : new TextDecoder(encoding);
  return {
    push(bytes) {
      for (const slice of slicesOf(bytes, SLICE)) take(decoder.decode(slice, { stream: true }));
    },
    end: () => true,
  };
}

// These two are matched against bytes.
const UTF8_CHARACTER = /[\xc0-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xff][\x80-\xbf]{3}|[\x80-\xff]/g;
const SPLIT_CHARACTER = /[\xc0-\xff]$|[\xe0-\xff][^]$|[\xf0-\xff][^]{2}$/;

/** What is no UTF-8 is read as Windows-1252, which Notepad's "ANSI" and PowerShell's Set-Content write. */
function utf8OrAnsi(): { decode(bytes: Uint8Array, options: { stream: true }): string } {
  const [utf8, ansi] = [new TextDecoder("utf-8", { ignoreBOM: true }), new TextDecoder("windows-1252")];
  const eitherWay = (character: string): string => {
    const bytes = isomorphicEncode(character);
    const text = utf8.decode(bytes);
    return text.includes("\uFFFD") && character !== "\xef\xbf\xbd" ? ansi.decode(bytes) : text;
  };
  let held = NO_BYTES;
  return {
    decode(next) {
      const bytes = joinBytes([held, next]);
      held = isomorphicEncode(SPLIT_CHARACTER.exec(isomorphicDecode(bytes.subarray(-3)))?.[0] ?? "");
      return isomorphicDecode(bytes.subarray(0, bytes.length - held.length)).replace(UTF8_CHARACTER, eitherWay);
    },
  };
}
