import { markersOf, type TimedTurn } from "./markers.ts";

/** One JSON document, with a clip on each line. */
export function* writeCuesJson(turns: Iterable<TimedTurn>, fps: number): Generator<string> {
  yield `{"format":"arcana-markers","version":1,"fps":${fps},"clips":[`;
  let [separator, duration] = ["\n", 0];
  for (const timed of turns) {
    yield (
      separator +
      markersOf(timed, fps)
        .map((marker) => JSON.stringify(marker))
        .join(",\n")
    );
    [separator, duration] = [",\n", timed.start + timed.timeline.duration];
  }
  yield `\n],"durationMs":${duration}}\n`;
}
