import { tooLarge } from "./limits.ts";

/** One step of a reader. It takes bytes in pieces of any size, and passes on what it makes of them. */
export interface ByteSink {
  push(bytes: Uint8Array): void;
  /** Returns false where it can tell that the bytes stopped short. */
  end(): boolean;
}

export const NO_BYTES: Uint8Array = new Uint8Array(0);

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  if (pieces.at(-1)?.length === length) return pieces.at(-1)!;
  const joined = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    joined.set(piece, at);
    at += piece.length;
  }
  return joined;
}

export function* slicesOf(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

export function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, at) => bytes[at] === byte);
}

const SIGNATURE_LENGTH = 4;

/** Holds the first bytes back until there are enough to tell, by them, which sink is to have them all. */
export function bySignature(choose: (head: Uint8Array) => ByteSink): ByteSink {
  let head = NO_BYTES;
  let sink: ByteSink | undefined;
  const open = (): ByteSink => {
    sink = choose(head);
    sink.push(head);
    head = NO_BYTES;
    return sink;
  };
  return {
    push(bytes) {
      if (sink) return sink.push(bytes);
      head = joinBytes([head, new Uint8Array(bytes)]);
      if (head.length >= SIGNATURE_LENGTH) open();
    },
    end: () => (sink ?? open()).end(),
  };
}

export function limited(sink: ByteSink, limit: number): ByteSink {
  let size = 0;
  return {
    push(bytes) {
      size += bytes.length;
      if (size > limit) throw tooLarge(limit);
      sink.push(bytes);
    },
    end: () => sink.end(),
  };
}

/** All that comes out of some steps for `bytes`, and whether those were whole. */
export function gather(steps: (sink: ByteSink) => ByteSink, bytes: Uint8Array): { bytes: Uint8Array; whole: boolean } {
  const pieces: Uint8Array[] = [];
  const sink = steps({ push: (piece) => pieces.push(piece), end: () => true });
  sink.push(bytes);
  const whole = sink.end();
  return { bytes: joinBytes(pieces), whole };
}
