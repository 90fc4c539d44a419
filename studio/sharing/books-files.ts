import { InputError } from "../../engine/input/index.ts";
import type { StakeFile } from "../../engine/stake/index.ts";
import type { ExportFile } from "./books-request.ts";
import { bytesOf } from "./read-replay.ts";

/** Packed, this can be a thousand books. Progress is told, and a cancel heard, once for each. */
const PIECE_BYTES = 1 << 17;

export function stakeFile(name: string, file: ExportFile): StakeFile {
  return { name, size: file.size, bytes: () => ("url" in file ? fetched(file.url, name) : sliced(file, name)) };
}

async function* sliced(file: Blob, name: string): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += PIECE_BYTES) yield await bytesOf(file.slice(at, at + PIECE_BYTES), name);
}

async function* fetched(url: string, name: string): AsyncGenerator<Uint8Array> {
  const lost = (): never => {
    throw new InputError(`${name}: the server does not give it. Run \`arcana studio\` again, or drop the folder here.`);
  };
  const response = await fetch(url, { mode: "same-origin" }).catch(lost);
  const reader = response.ok ? response.body!.getReader() : lost();
  try {
    for (let next = await reader.read().catch(lost); !next.done; next = await reader.read().catch(lost)) {
      // A read that is ready at once would let no message in.
      yield* sliced(new Blob([next.value]), name);
    }
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}
