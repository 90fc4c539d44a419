import { InputError } from "../../engine/input/errors.ts";
import { readReplay, type ReadReplay } from "./read-replay.ts";
import type { ReadReport, ReadRequest } from "./read.worker.ts";

/** What long work is given, to say how far it is and to hear that it is cancelled. */
export interface Job {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  progress(done: number): void;
}

/** Up to here a log is read in less time than a worker takes to start, even if it is gzipped. */
const SMALL_BYTES = 20_000;

/** Reads a log without holding up the page. A cancelled job rejects with its signal's reason. */
export async function readInWorker(file: Blob, name: string, { signal, progress }: Job): Promise<ReadReplay> {
  signal.throwIfAborted();
  if (file.size <= SMALL_BYTES) return readReplay(file, name);
  const worker = new Worker(new URL("./read.worker.ts", import.meta.url), { type: "module" });
  const ended = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason), { signal: ended.signal });
      worker.onerror = () =>
        reject(new InputError(`${name}: the reader did not start. Reload the page and try again.`));
      worker.onmessage = ({ data }: MessageEvent<ReadReport>) => {
        if ("progress" in data) progress(data.progress);
        else if ("replay" in data) resolve(data.replay);
        else reject(data.badInput ? new InputError(data.failure) : new Error(data.failure));
      };
      worker.postMessage({ file, name } satisfies ReadRequest);
    });
  } finally {
    ended.abort();
    worker.terminate();
  }
}
