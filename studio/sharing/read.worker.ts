import "../workers/no-eval.ts";
import { InputError, messageOf } from "../../engine/input/index.ts";
import type { Chunk } from "../playback/chunks.ts";
import { readReplay, type ReadReplay } from "./read-replay.ts";

export interface ReadRequest {
  readonly file: Blob;
  readonly name: string;
}

/** Each chunk is sent once, and as soon as it can be, so that the page takes them in while the rest is read. */
export type ReadReport =
  | { readonly progress: number; readonly chunks: readonly Chunk[] }
  | { readonly replay: ReadReplay }
  | { readonly failure: string; readonly badInput: boolean };

/** Each report has the page draw a frame, which takes processor time from the reading. */
const REPORT_MS = 100;
const report = (message: ReadReport): void => postMessage(message);

onmessage = async ({ data: { file, name } }: MessageEvent<ReadRequest>) => {
  let [told, sent] = [-Infinity, 0];
  try {
    const replay = await readReplay(file, name, (progress, full) => {
      if (performance.now() - told < REPORT_MS) return;
      report({ progress, chunks: full.slice(sent) });
      [told, sent] = [performance.now(), full.length];
    });
    report({ replay: { ...replay, chunks: replay.chunks.slice(sent) } });
  } catch (error) {
    report({ failure: messageOf(error), badInput: error instanceof InputError });
  }
};
