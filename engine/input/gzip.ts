import { Gunzip, ZipPassThrough } from "fflate";
import { bySignature, joinBytes, limited, NO_BYTES, slicesOf, startsWith, type ByteSink } from "./bytes.ts";
import { InputError, messageOf } from "./errors.ts";

/** Deflate packs at most 1,032 to 1, so a slice unpacks to little, and a limit is met before memory is spent. */
const SLICE = 8_192;
/** Its trailer of a checksum and a size, and a line ending that a shell may have added. */
const TAIL = 10;

export function isGzip(bytes: Uint8Array): boolean {
  return startsWith(bytes, [0x1f, 0x8b]);
}

/** Passes bytes on as they are or, if they start as gzip does, unpacked up to `limit`. `sinkFor` hears which. */
export function plainOrGunzipping(sinkFor: (gzipped: boolean) => ByteSink, limit: number): ByteSink {
  return bySignature((head) => (isGzip(head) ? gunzipping(limited(sinkFor(true), limit)) : sinkFor(false)));
}

/** fflate skips gzip's trailer. It is compared here, as only it tells a whole file from a cut or damaged one. */
export function gunzipping(sink: ByteSink, dictionary?: Uint8Array): ByteSink {
  const unpacked: Uint8Array[] = [];
  let member = newTally();
  let tail = NO_BYTES;
  const gunzip = new Gunzip({ dictionary }, (bytes) => {
    member.push(bytes);
    unpacked.push(bytes);
  });
  gunzip.onmember = () => (member = newTally());
  return {
    push(bytes) {
      feed("gzip", gunzip, bytes, unpacked, sink);
      tail = new Uint8Array(joinBytes([tail, bytes.subarray(-TAIL)]).subarray(-TAIL));
    },
    end() {
      member.push(NO_BYTES, true);
      const words = new DataView(tail.buffer);
      const at = [10, 9, 8]
        .map((back) => tail.length - back)
        .findLast((start) => start >= 0 && words.getUint32(start + 4, true) === member.size % 2 ** 32);
      if (at !== undefined && words.getInt32(at, true) !== member.crc) throw damaged("gzip", "wrong checksum");
      return sink.end() && at !== undefined;
    },
  };
}

/** The `size` and `crc` of what is pushed. fflate offers its running checksum only as an entry for a zip. */
function newTally(): ZipPassThrough {
  return Object.assign(new ZipPassThrough(""), { ondata() {} });
}

/** The sink is called from here, not from within fflate, so that its errors are not taken for fflate's. */
export function feed(
  format: string,
  stream: Pick<Gunzip, "push">,
  bytes: Uint8Array,
  unpacked: Uint8Array[],
  sink: ByteSink,
): void {
  for (const slice of slicesOf(bytes, SLICE)) {
    try {
      stream.push(slice);
    } catch (error) {
      throw error instanceof InputError ? error : damaged(format, messageOf(error));
    }
    for (const piece of unpacked.splice(0)) sink.push(piece);
  }
}

function damaged(format: string, reason: string): InputError {
  return new InputError(`its ${format} data is damaged (${reason}). Ask for it again.`);
}
