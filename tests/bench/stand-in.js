// A machine of many threads that plays next to nothing, to find what Redis and a leader can take.
import { parseAddress } from "../../dist/engine/queue/address.js";
import { codeOf, Machine } from "../../dist/engine/queue/index.js";
import { tallyRounds } from "../../dist/engine/simulation/tally.js";

const THREADS = 256;
const ROUNDS_A_MILLISECOND = 4_000;
const SAMPLE = 20_000;

export async function standIn(url) {
  let sample;
  /** One real tally, with as many losing rounds more as make up the job. */
  function tallyOf({ play, span }) {
    if (span.count < SAMPLE) return tallyRounds(play, span);
    sample ??= tallyRounds(play, { from: 1, count: SAMPLE });
    const bins = sample.bins.map((bin) => ({ ...bin, first: bin.first && span.from }));
    bins[0].rounds += span.count - SAMPLE;
    return { ...sample, rounds: span.count, bins };
  }
  const play = async (job) => ({ result: tallyOf(job), milliseconds: job.span.count / ROUNDS_A_MILLISECOND });
  const lanes = { size: THREADS, play, close() {} };
  return new Machine({ address: parseAddress(url), lanes, code: await codeOf(), say() {}, onRefused: console.error });
}
