import "../workers/no-eval.ts";
import { InputError, messageOf } from "../../engine/input/index.ts";
import { readReplay, type ReadReplay } from "./read-replay.ts";

export interface ReadRequest {
  readonly file: Blob;
  readonly name: string;
}

export type ReadReport =
  | { readonly progress: number }
  | { readonly replay: ReadReplay }
  | { readonly failure: string; readonly badInput: boolean };

const PROGRESS_STEP = 0.005;
const report = (message: ReadReport): void => postMessage(message);

onmessage = async ({ data: { file, name } }: MessageEvent<ReadRequest>) => {
  let told = 0;
  try {
    const replay = await readReplay(file, name, (progress) => {
      if (progress - told >= PROGRESS_STEP) report({ progress: (told = progress) });
    });
    report({ replay });
  } catch (error) {
    report({ failure: messageOf(error), badInput: error instanceof InputError });
  }
};
