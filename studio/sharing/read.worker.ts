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

const PROGRESS_STEP = 0.005;
const report = (message: ReadReport): void => postMessage(message);

onmessage = async ({ data: { file, name } }: MessageEvent<ReadRequest>) => {
  let [told, sent] = [0, 0];
  try {
    const replay = await readReplay(file, name, (progress, full) => {
      if (progress - told < PROGRESS_STEP) return;
      report({ progress, chunks: full.slice(sent) });
      [told, sent] = [progress, full.length];
    });
    report({ replay: { ...replay, chunks: replay.chunks.slice(sent) } });
  } catch (error) {
    report({ failure: messageOf(error), badInput: error instanceof InputError });
  }
};
