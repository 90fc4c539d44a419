import { Decompress } from "fzstd";
import { joinBytes, NO_BYTES } from "../input/bytes.ts";
import { InputError, messageOf } from "../input/errors.ts";
import { formatBytes } from "../input/limits.ts";
import { isZstd, littleEndian, MAGIC } from "./zstd-magic.ts";

/** The most that the `zstd` program takes without being told to. */
const LARGEST_WINDOW = 2 ** 27;
const LARGEST_BLOCK = 2 ** 17;
const REPEATED_BYTE = 1;

/**
 * Passes bytes on as they are or, if they start as zstd does, unpacked. fzstd heeds no checksum and takes any window,
 * so the frames are followed here, and it is given a block at a time.
 */
export async function* unzstd(pieces: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  const input = new Input(pieces[Symbol.asyncIterator](), name);
  try {
    if (!isZstd(await input.peek(4))) return yield* input.rest();
    while ((await input.peek(1)).length > 0) {
      const magic = await input.peek(4);
      if (littleEndian(magic) === MAGIC) yield* frame(input);
      else if (isZstd(magic)) await input.skip(littleEndian((await input.take(8)).subarray(4)));
      else throw input.damaged("something else follows it");
    }
  } finally {
    await input.close();
  }
}

async function* frame(input: Input): AsyncGenerator<Uint8Array> {
  const { bytes, size, hasChecksum } = await frameHeader(input);
  const hash = hasChecksum ? (await (await import("xxhash-wasm")).default()).create64() : undefined;
  const blocks: Uint8Array[] = [];
  const decompress = new Decompress((block) => void blocks.push(block));
  const push = (piece: Uint8Array, isEnd: boolean): void => {
    try {
      decompress.push(piece, isEnd);
    } catch (error) {
      throw input.damaged(messageOf(error));
    }
  };
  push(bytes, false);
  let [unpacked, checksum] = [0, 0];
  for (let isLast = false; !isLast;) {
    const head = littleEndian(await input.peek(3));
    const length = ((head >> 1) & 3) === REPEATED_BYTE ? 1 : head >> 3;
    if (length > LARGEST_BLOCK) throw input.damaged("a block is too long");
    isLast = (head & 1) === 1;
    const block = await input.take(3 + length + (isLast && hash ? 4 : 0));
    checksum = littleEndian(block.subarray(-4));
    push(block, isLast);
    for (const piece of blocks.splice(0)) {
      hash?.update(piece);
      unpacked += piece.length;
      if (piece.length > 0) yield piece;
    }
  }
  if (size !== undefined && unpacked !== size) throw input.damaged("wrong length");
  if (hash && Number(BigInt.asUintN(32, hash.digest())) !== checksum) throw input.damaged("wrong checksum");
}

/** RFC 8878, section 3.1.1.1. */
async function frameHeader(input: Input): Promise<{ bytes: Uint8Array; size?: number; hasChecksum: boolean }> {
  const flags = (await input.peek(5))[4] ?? 0;
  const isOneSegment = (flags & 0x20) !== 0;
  const sizeLength = [isOneSegment ? 1 : 0, 2, 4, 8][flags >> 6]!;
  const bytes = await input.take((isOneSegment ? 5 : 6) + [0, 1, 2, 4][flags & 3]! + sizeLength);
  const size = sizeLength === 0 ? undefined : littleEndian(bytes.subarray(-sizeLength)) + (sizeLength === 2 ? 256 : 0);
  const window = isOneSegment ? size! : 2 ** (10 + (bytes[5]! >> 3));
  if (window > LARGEST_WINDOW) {
    const limit = formatBytes(LARGEST_WINDOW);
    throw new InputError(`${input.name}: was packed with a window over ${limit}. Pack it again without --long.`);
  }
  return { bytes, size, hasChecksum: (flags & 4) !== 0 };
}

/** Bytes that come in pieces, to be taken by count. */
class Input {
  readonly name: string;
  private readonly pieces: AsyncIterator<Uint8Array>;
  private held = NO_BYTES;

  constructor(pieces: AsyncIterator<Uint8Array>, name: string) {
    this.pieces = pieces;
    this.name = name;
  }

  /** Fewer, at the end. */
  async peek(count: number): Promise<Uint8Array> {
    while (this.held.length < count) {
      const next = await this.pieces.next();
      if (next.done) break;
      this.held = joinBytes([this.held, next.value]);
    }
    return this.held.subarray(0, count);
  }

  async take(count: number): Promise<Uint8Array> {
    const taken = await this.peek(count);
    if (taken.length < count) throw new InputError(`${this.name}: was cut off. Copy or export it again.`);
    this.held = this.held.subarray(count);
    return taken;
  }

  async skip(count: number): Promise<void> {
    for (let left = count; left > 0; left -= LARGEST_BLOCK) await this.take(Math.min(left, LARGEST_BLOCK));
  }

  async *rest(): AsyncGenerator<Uint8Array> {
    while ((await this.peek(1)).length > 0) yield await this.take(this.held.length);
  }

  async close(): Promise<void> {
    await this.pieces.return?.();
  }

  damaged(reason: string): InputError {
    return new InputError(`${this.name}: its zstd data is damaged (${reason}). Copy or export it again.`);
  }
}
