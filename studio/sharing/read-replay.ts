import { checkFitsInMemory, LogReader, type AnyHeader, type CutOff } from "../../engine/log/index.ts";
import { InputError, slicesOf } from "../../engine/input/index.ts";
import { ChunkWriter, type Chunk } from "../playback/chunks.ts";

/** A replay as plain data, which can leave a worker. */
export interface ReadReplay {
  readonly header: AnyHeader;
  readonly chunks: readonly Chunk[];
  readonly cutOff: CutOff | undefined;
}

const PIECE_BYTES = 1 << 22;
/** Gzip can make twenty times as much of a piece, so progress is told more often than once a piece. */
const STEP_BYTES = 1 << 16;

/** Hears how much of a file is read, from 0 to 1, and the chunks so far that will not change. */
type Progress = (done: number, full: readonly Chunk[]) => void;

/** Reads a log into chunks as it goes, so that its events are never all parsed at once. */
export async function readReplay(file: Blob, name: string, progress?: Progress): Promise<ReadReplay> {
  let header!: AnyHeader;
  let writer: ChunkWriter | undefined;
  const reader = new LogReader(
    {
      header: (read) => ([header, writer] = [read, new ChunkWriter(read)]),
      turn(turn) {
        checkFitsInMemory(turn.at(-1)!.seq);
        writer!.add(turn);
      },
    },
    name,
  );
  let done = 0;
  for await (const piece of piecesOf(file, name)) {
    for (const step of slicesOf(piece, STEP_BYTES)) {
      reader.push(step);
      done += step.length;
      progress?.(done / file.size, writer?.full ?? []);
    }
  }
  const cutOff = reader.end();
  return { header, chunks: writer!.chunks(), cutOff };
}

/** The browser fetches each piece while the one before it is being read. */
async function* piecesOf(file: Blob, name: string): AsyncGenerator<Uint8Array> {
  const pieceAt = (start: number): Promise<Uint8Array> => bytesOf(file.slice(start, start + PIECE_BYTES), name);
  let next = pieceAt(0);
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    const piece = await next;
    next = pieceAt(start + PIECE_BYTES);
    // The reader may give up before it asks for this one.
    next.catch(() => undefined);
    yield piece;
  }
}

export async function bytesOf(file: Blob, name: string): Promise<Uint8Array> {
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes?.byteLength === file.size) return new Uint8Array(bytes);
  throw new InputError(`${name}: the browser cannot read it. It may have moved or changed since it was chosen.`);
}
