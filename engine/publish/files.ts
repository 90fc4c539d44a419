import { Zstd } from "@hpcc-js/wasm-zstd";
import { InputError } from "../input/errors.ts";
import { payoutFor } from "../simulation/books.ts";
import type { Job } from "../simulation/jobs.ts";
import type { Play } from "../simulation/play.ts";
import type { Pool } from "../simulation/pool.ts";
import type { Discovery } from "../wand/discoveries.ts";
import type { Watch } from "./plan.ts";
import type { WeightedRound } from "./weights.ts";

const FIRST_ID = 1;
/** It is fixed, so that the compressor is handed the same pieces however fast the workers are. */
const BOOKS_PER_JOB = 40;

/** A lookup table's lines. */
export function* tableOf(rounds: readonly WeightedRound[]): Generator<string> {
  for (const [at, { weight, payout }] of rounds.entries()) yield `${FIRST_ID + at},${weight},${payout}\n`;
}

/** A file of books, as one zstd frame. `onDiscoveries` hears what a wand must know for them to verify. */
export async function* booksOf(
  pool: Pool,
  play: Play,
  rounds: readonly WeightedRound[],
  watch: Watch & { onDiscoveries(found: readonly Discovery[]): void },
): AsyncGenerator<Uint8Array> {
  function* jobs(): Generator<Job & { kind: "books" }> {
    for (let at = 0; at < rounds.length; at += BOOKS_PER_JOB) {
      yield { kind: "books", play, picks: rounds.slice(at, at + BOOKS_PER_JOB), firstId: FIRST_ID + at };
    }
  }
  const zstd = await Zstd.load();
  zstd.reset();
  let done = 0;
  for await (const { result } of pool.inOrder(jobs(), watch.signal)) {
    for (const win of result.wins) {
      const { round, payout } = rounds[done++]!;
      if (payoutFor(play, win) === payout) continue;
      throw new InputError(
        `round ${round} wins another amount when it is played again. Prove the game with checkGame.`,
      );
    }
    watch.onDiscoveries(result.discoveries);
    watch.onProgress("writing books", done / rounds.length);
    yield zstd.compressChunk(result.bytes);
  }
  watch.signal.throwIfAborted();
  yield zstd.compressEnd();
}
