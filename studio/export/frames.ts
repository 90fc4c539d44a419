import { frameAt, timeOfFrame, type Moment, type Timeline } from "../../engine/timeline/index.ts";
import type { Playback } from "../playback/playback.ts";

/** From a time in one turn to a time in the same or a later one. Without `to`, to that turn's end. */
export interface Range {
  readonly firstTurn: number;
  readonly lastTurn: number;
  readonly from: number;
  readonly to?: number;
}

export interface Frames extends Iterable<Moment> {
  /** The number of the first frame, counted from the start of the first turn as the ruler and markers count. */
  readonly first: number;
  readonly count: number;
  readonly fps: number;
  /** Those that it touches, each with its start in milliseconds from the first one's. */
  readonly turns: readonly { readonly timeline: Timeline; readonly start: number }[];
}

/** The frames of a range, both ends included. Undefined if there are more than `limit`, which it finds out quickly. */
export function framesOf(playback: Playback, range: Range, fps: number, limit: number): Frames | undefined {
  const first = frameAt(range.from, fps);
  const starts = [0];
  const turns: Frames["turns"][number][] = [];
  let end = 0;
  for (let turn = range.firstTurn; turn <= range.lastTurn; turn++) {
    const timeline = playback.timelineOf(turn);
    const { duration } = timeline;
    turns.push({ timeline, start: starts.at(-1)! });
    end = starts.at(-1)! + (turn === range.lastTurn ? Math.min(duration, range.to ?? duration) : duration);
    if (frameAt(end, fps) - first >= limit) return undefined;
    if (turn < range.lastTurn) starts.push(end);
  }
  const last = Math.max(first, frameAt(end, fps));
  return {
    first,
    count: last - first + 1,
    fps,
    turns,
    *[Symbol.iterator]() {
      let at = 0;
      for (let frame = first; frame <= last; frame++) {
        // The last frame shows the range at its end, even where that falls between two frames.
        const ms = frame === last ? end : timeOfFrame(frame, fps);
        while (at + 1 < starts.length && (ms > starts[at + 1]! || frame === last)) at++;
        yield playback.momentAt(playback.atTime(range.firstTurn + at, ms - starts[at]!));
      }
    },
  };
}
