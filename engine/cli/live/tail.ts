import { closeSync, fstatSync, openSync, readSync, type Stats } from "node:fs";

const PIECE_BYTES = 1 << 18;
/** So much of what was last read is read again each time, to tell a file that grew from one that was written anew. */
const OVERLAP_BYTES = 1 << 12;

/** Reads on in a file by its name. It is opened for each look, so its writer is free to remove or replace it. */
export class Tail {
  private readonly path: string;
  private position = 0;
  private last: Buffer = Buffer.alloc(0);
  private identity: string | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** The next piece, which is empty at the end. Undefined where this is no longer the file that was read so far. */
  read(): Buffer | undefined {
    const descriptor = openSync(this.path, "r");
    try {
      const stats = fstatSync(descriptor);
      if (this.position > 0 && identityOf(stats) !== this.identity) return undefined;
      this.identity = identityOf(stats);
      const from = this.position - this.last.length;
      const room = Buffer.allocUnsafe(Math.max(0, Math.min(stats.size - from, this.last.length + PIECE_BYTES)));
      const bytes = room.subarray(0, readSync(descriptor, room, 0, room.length, from));
      if (!bytes.subarray(0, this.last.length).equals(this.last)) return undefined;
      const piece = bytes.subarray(this.last.length);
      this.position += piece.length;
      this.last = bytes.subarray(-OVERLAP_BYTES);
      return piece;
    } finally {
      closeSync(descriptor);
    }
  }
}

function identityOf({ dev, ino }: Stats): string {
  return `${dev} ${ino}`;
}
