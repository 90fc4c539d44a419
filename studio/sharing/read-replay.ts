import { checkFitsInMemory, LogReader, type AnyHeader, type CutOff } from "../../engine/log/index.ts";
import { InputError, slicesOf } from "../../engine/input/index.ts";
import { ChunkWriter, type Chunk } from "../playback/chunks.ts";

/** A replay as plain data, which can leave a worker. */
export interface ReadReplay {
  readonly header: AnyHeader;
  readonly chunks: readonly Chunk[];
  readonly cutOff: CutOff | undefined;
}

const PIECE_BYTES = 1 << 20;
/** Gzip can make twenty times as much of a piece, so progress is told more often than once a piece. */
const STEP_BYTES = 1 << 16;

/** Reads a log into chunks as it goes, so that its events are never all parsed at once. `progress` is from 0 to 1. */
export async function readReplay(file: Blob, name: string, progress?: (done: number) => void): Promise<ReadReplay> {
  let header!: AnyHeader;
  let writer!: ChunkWriter;
  const reader = new LogReader(
    {
      header: (read) => ([header, writer] = [read, new ChunkWriter(read)]),
      turn(turn) {
        checkFitsInMemory(turn.at(-1)!.seq);
        writer.add(turn);
      },
    },
    name,
  );
  for (let done = 0; done < file.size;) {
    for (const step of slicesOf(await bytesOf(file.slice(done, done + PIECE_BYTES), name), STEP_BYTES)) {
      reader.push(step);
      done += step.length;
      progress?.(done / file.size);
    }
  }
  const cutOff = reader.end();
  return { header, chunks: writer.chunks(), cutOff };
}

export async function bytesOf(file: Blob, name: string): Promise<Uint8Array> {
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes?.byteLength === file.size) return new Uint8Array(bytes);
  throw new InputError(`${name}: the browser cannot read it. It may have moved or changed since it was chosen.`);
}
