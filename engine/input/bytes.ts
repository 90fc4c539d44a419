/** One step of a reader. It takes bytes in pieces of any size, and passes on what it makes of them. */
export interface ByteSink {
  push(bytes: Uint8Array): void;
  /** Returns false where it can tell that the bytes stopped short. */
  end(): boolean;
}

export const NO_BYTES: Uint8Array = new Uint8Array(0);

export function joinBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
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
      head = joinBytes(head, new Uint8Array(bytes));
      if (head.length >= SIGNATURE_LENGTH) open();
    },
    end: () => (sink ?? open()).end(),
  };
}
