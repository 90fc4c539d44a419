import { Gunzip, Unzip, UnzipInflate } from "fflate";
import { bySignature, joinBytes, NO_BYTES, slicesOf, startsWith, type ByteSink } from "./bytes.ts";
import { InputError, messageOf, quote } from "./errors.ts";
import { formatBytes } from "./limits.ts";

/** Deflate packs at most 1,032 to 1, so a slice unpacks to little, and a limit is met before memory is spent. */
const SLICE = 8_192;
/** A gzipped log that was zipped to be sent has two. */
const MOST_LAYERS = 2;
/** Its trailer of a checksum and a size, and a line ending that a shell may have added. */
const GZIP_TAIL = 10;

const GZIP = [0x1f, 0x8b];
const ZIP = [0x50, 0x4b, 3, 4];

export function isPacked(bytes: Uint8Array): boolean {
  return startsWith(bytes, GZIP) || startsWith(bytes, ZIP);
}

/** Whether an entry of a zip is a folder, or something that macOS put there. */
export function isClutter(path: string): boolean {
  return /\/$|(^|\/)(__MACOSX\/|\.DS_Store$)/.test(path);
}

/** Passes bytes on as they are or, if they start as gzip or zip does, unpacked. */
export function unpacking(sink: ByteSink, limit: number, layers: number = MOST_LAYERS): ByteSink {
  return bySignature((head) => {
    if (!isPacked(head)) return sink;
    if (layers === 0) throw new InputError(`is packed more than ${MOST_LAYERS} times over. Unpack it first.`);
    const unpack = startsWith(head, GZIP) ? gunzipping : unzipping;
    return unpack(limited(unpacking(sink, limit, layers - 1), limit));
  });
}

export function limited(sink: ByteSink, limit: number): ByteSink {
  let size = 0;
  return {
    push(bytes) {
      size += bytes.length;
      if (size > limit) throw new InputError(`holds more than ${formatBytes(limit)}, the most that can be read.`);
      sink.push(bytes);
    },
    end: () => sink.end(),
  };
}

/** fflate skips gzip's trailer. It is checked here, as only it tells a whole file from a cut or damaged one. */
export function gunzipping(sink: ByteSink, dictionary?: Uint8Array): ByteSink {
  const unpacked: Uint8Array[] = [];
  let [crc, size] = [0, 0];
  let trailer = NO_BYTES;
  const gunzip = new Gunzip({ dictionary }, (bytes) => {
    crc = crc32(bytes, crc);
    size += bytes.length;
    unpacked.push(bytes);
  });
  gunzip.onmember = () => ([crc, size] = [0, 0]);
  return {
    push(bytes) {
      feed("gzip", gunzip, bytes, unpacked, sink);
      trailer = new Uint8Array(joinBytes(trailer, bytes.subarray(-GZIP_TAIL)).subarray(-GZIP_TAIL));
    },
    end() {
      const words = new DataView(trailer.buffer);
      const at = [10, 9, 8]
        .map((back) => trailer.length - back)
        .findLast((start) => start >= 0 && words.getUint32(start + 4, true) === size % 2 ** 32);
      if (at !== undefined && words.getInt32(at, true) !== crc) throw damaged("gzip", "wrong checksum");
      return sink.end() && at !== undefined;
    },
  };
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

/** The sink is called from here, not from within fflate, so that its errors are not taken for fflate's. */
function feed(kind: string, stream: Gunzip | Unzip, bytes: Uint8Array, unpacked: Uint8Array[], sink: ByteSink): void {
  for (const slice of slicesOf(bytes, SLICE)) {
    try {
      stream.push(slice);
    } catch (error) {
      throw error instanceof InputError ? error : damaged(kind, messageOf(error));
    }
    for (const piece of unpacked.splice(0)) sink.push(piece);
  }
}

function damaged(kind: string, reason: string): InputError {
  return new InputError(`its ${kind} data is damaged (${reason}). Ask for it again.`);
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(bytes: Uint8Array, before: number): number {
  let crc = ~before;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]!) & 0xff]! ^ (crc >>> 8);
  return ~crc;
}
