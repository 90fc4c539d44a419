import { frameAt } from "../frames.ts";
import { spinsOf, type SpinSpan } from "../spins.ts";
import type { Clip } from "../timeline.ts";
import { cellsText, type TimedTurn } from "./markers.ts";

const SPINE_VERSION = "4.2.00";

interface Key {
  /** In seconds, on a frame. */
  readonly time: number;
  readonly name: string;
  /** The event's `seq`. */
  readonly int: number;
  readonly string: string;
}

/** Spine JSON with an animation of event keys for each spin. The names are declared last, once all are known. */
export function* writeSpine(turns: Iterable<TimedTurn>, fps: number): Generator<string> {
  const skeleton = { spine: SPINE_VERSION, fps };
  yield `{"skeleton":${JSON.stringify(skeleton)},\n"bones":[{"name":"root"}],\n"animations":{`;
  const names = new Set<string>();
  let separator = "\n";
  for (const { turn, timeline } of turns) {
    const [command] = turn;
    if (command?.type !== "RoundStarted") continue;
    for (const span of spinsOf(turn, timeline)) {
      const events = keysOf(timeline.clips, span, fps);
      for (const { name } of events) names.add(name);
      // A log may hold the same round twice. Only its `seq` tells the two apart.
      yield `${separator}"round${command.round}-seq${command.seq}-spin${span.spin}":${JSON.stringify({ events })}`;
      separator = ",\n";
    }
  }
  yield `\n},\n"events":${JSON.stringify(Object.fromEntries([...names].map((name) => [name, {}])))}}\n`;
}

/** A key has no duration, so a clip is two of them. A marker is one. */
function keysOf(clips: readonly Clip[], span: SpinSpan, fps: number): Key[] {
  return clips
    .filter(({ event }) => event.seq >= span.firstSeq && event.seq <= span.lastSeq)
    .flatMap((clip) => {
      const { cue, start, end } = clip;
      if (start === end) return [{ clip, ms: start, name: cue.name }];
      return [
        { clip, ms: start, name: `${cue.name} start` },
        { clip, ms: end, name: `${cue.name} end` },
      ];
    })
    .sort((a, b) => a.ms - b.ms)
    .map(({ clip, ms, name }) => {
      return { time: frameAt(ms - span.start, fps) / fps, name, int: clip.event.seq, string: cellsText(clip.cells) };
    });
}
