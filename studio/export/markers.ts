import type { Turn } from "../../engine/events/index.ts";
import { timedTurns, type MarkerFormat } from "../../engine/timeline/index.ts";
import type { Replay } from "../playback/replay.ts";
import type { Work } from "../playback/sliced.ts";

const PIECES_IN_A_BLOB = 500;

/** The timings of some turns as a file, counted from the start of the first. */
export function* markerFile(
  replay: Replay,
  first: number,
  last: number,
  format: MarkerFormat,
  fps: number,
): Work<Blob> {
  let read = 0;
  function* turns(): Generator<Turn> {
    for (const turn of replay.eachTurn(first, last)) {
      read++;
      yield turn;
    }
  }
  const blobs: Blob[] = [];
  const pieces: string[] = [];
  for (const piece of format.write(timedTurns(turns(), replay.vocabulary, replay.header), fps)) {
    if (pieces.push(piece) === PIECES_IN_A_BLOB) blobs.push(new Blob(pieces.splice(0)));
    yield read / Math.max(1, last - first + 1);
  }
  return new Blob([...blobs, ...pieces]);
}
