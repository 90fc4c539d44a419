import { InputError, quote } from "../../input/errors.ts";
import { frameAt } from "../frames.ts";
import { spinsOf, type SpinSpan } from "../spins.ts";
import type { Clip } from "../timeline.ts";
import { cellsText, type TimedTurn } from "./markers.ts";

/** Spine reads only data of its own version, by the first two numbers. Event keys are alike in all of these. */
export const SPINE_VERSIONS = ["3.8", "4.0", "4.1", "4.2", "4.3"] as const;
export const DEFAULT_SPINE_VERSION = "4.2";

interface Key {
  /** In seconds, on a frame. */
  readonly time: number;
  readonly name: string;
  /** The event's `seq`. */
  readonly int: number;
  readonly string: string;
}

/** `4.1` or `4.1.24`, as Spine writes it. */
export function parseSpineVersion(text: string): string {
  const [, release, patch = ".00"] = /^(\d+\.\d+)(\.\d+)?$/.exec(text) ?? [];
  if (!release) throw new InputError(`${quote(text)} must be a version of Spine, as in 4.1 or 4.1.24.`);
  return release + patch;
}

/** Spine JSON with an animation of event keys for each spin. The skeleton comes last, once its hash is known. */
export function* writeSpine(turns: Iterable<TimedTurn>, fps: number, version: string): Generator<string> {
  // Spine's C# runtime requires the hash, and tools tell by it whether a file has changed. It is FNV-1a.
  let hash = 0x811c9dc5;
  for (const piece of animationsOf(turns, fps)) {
    for (let at = 0; at < piece.length; at++) hash = Math.imul(hash ^ piece.charCodeAt(at), 0x01000193);
    yield piece;
  }
  const skeleton = { hash: (hash >>> 0).toString(16).padStart(8, "0"), spine: version, fps };
  yield `,\n"skeleton":${JSON.stringify(skeleton)}}\n`;
}

/** The names of the keys are declared after them, once all are known. */
function* animationsOf(turns: Iterable<TimedTurn>, fps: number): Generator<string> {
  yield '{"bones":[{"name":"root"}],\n"animations":{';
  const names = new Set<string>();
  let separator = "\n";
  for (const { turn, timeline } of turns) {
    const [command] = turn;
    if (command?.type !== "RoundStarted") continue;
    const spins = spinsOf(turn, timeline);
    for (const span of spins) {
      const clips = timeline.clips.filter((clip) => spinOf(clip, spins) === span);
      const events = keysOf(clips, span, fps);
      for (const { name } of events) names.add(name);
      // A log may hold the same round twice. Only its `seq` tells the two apart.
      yield `${separator}"round${command.round}-seq${command.seq}-spin${span.spin}":${JSON.stringify({ events })}`;
      separator = ",\n";
    }
  }
  yield `\n},\n"events":${JSON.stringify(Object.fromEntries([...names].map((name) => [name, {}])))}`;
}

/** Its event's spin, unless it starts ahead of that: an animation has no time before 0. */
function spinOf({ event, start }: Clip, spins: readonly SpinSpan[]): SpinSpan | undefined {
  return spins.findLast((span) => span.firstSeq <= event.seq && span.start <= start);
}

/** A key has no duration, so a clip is two of them. A marker is one. */
function keysOf(clips: readonly Clip[], span: SpinSpan, fps: number): Key[] {
  return clips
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
      // Rounded from the start of the round, as on the ruler, and only then counted from the spin's first frame.
      const frame = frameAt(ms, fps) - frameAt(span.start, fps);
      return { time: frame / fps, name, int: clip.event.seq, string: cellsText(clip.cells) };
    });
}
