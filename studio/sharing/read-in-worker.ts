import { InputError, isGzip, isZip } from "../../engine/input/index.ts";
import type { Chunk } from "../playback/chunks.ts";
import { bytesOf, readReplay, type ReadReplay } from "./read-replay.ts";
import type { ReadReport, ReadRequest } from "./read.worker.ts";

/** What long work is given, to say how far it is and to hear that it is cancelled. */
export interface Job {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  progress(done: number): void;
}

/** Up to here a plain log is read in less time than a worker takes to start. */
const SMALL_BYTES = 200_000;
/** A worker waits this long for another log, as a backup has many. */
const IDLE_MS = 2_000;

let idle: { readonly worker: Worker; readonly timer: ReturnType<typeof setTimeout> } | undefined;

/** Reads a log without holding up the page. A cancelled job rejects with its signal's reason. */
export async function readInWorker(file: Blob, name: string, { signal, progress }: Job): Promise<ReadReplay> {
  const isSmall = file.size <= SMALL_BYTES && !isPacked(await bytesOf(file, name));
  signal.throwIfAborted();
  if (isSmall) return readReplay(file, name);
  const worker = hire();
  const ended = new AbortController();
  try {
    const replay = await new Promise<ReadReplay>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason), { signal: ended.signal });
      worker.onerror = () =>
        reject(new InputError(`${name}: the reader did not start. Reload the page and try again.`));
      const chunks: Chunk[] = [];
      worker.onmessage = ({ data }: MessageEvent<ReadReport>) => {
        if ("progress" in data) {
          chunks.push(...data.chunks);
          progress(data.progress);
        } else if ("replay" in data) resolve({ ...data.replay, chunks: [...chunks, ...data.replay.chunks] });
        else reject(data.badInput ? new InputError(data.failure) : new Error(data.failure));
      };
      worker.postMessage({ file, name } satisfies ReadRequest);
    });
    dismiss();
    idle = { worker, timer: setTimeout(dismiss, IDLE_MS) };
    return replay;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    ended.abort();
  }
}

function isPacked(bytes: Uint8Array): boolean {
  return isGzip(bytes) || isZip(bytes);
}

function hire(): Worker {
  const worker = idle?.worker ?? new Worker(new URL("./read.worker.ts", import.meta.url), { type: "module" });
  clearTimeout(idle?.timer);
  idle = undefined;
  return worker;
}

function dismiss(): void {
  if (idle) hire().terminate();
}
