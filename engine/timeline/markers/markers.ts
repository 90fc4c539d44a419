import type { Turn } from "../../events/turns.ts";
import type { Position } from "../../declare/position.ts";
import type { Vocabulary } from "../../events/vocabulary.ts";
import { frameAt } from "../frames.ts";
import { sheetOf, type Timings } from "../retime.ts";
import { spinsOf } from "../spins.ts";
import { compileTimeline, type Clip, type Timeline } from "../timeline.ts";

export interface TimedTurn {
  readonly turn: Turn;
  readonly timeline: Timeline;
  /** Milliseconds from the start of the first turn. */
  readonly start: number;
}

/** Turns played back to back. Each is compiled as it is asked for. */
export function* timedTurns(turns: Iterable<Turn>, vocabulary: Vocabulary, timings: Timings): Generator<TimedTurn> {
  let start = 0;
  for (const turn of turns) {
    const timeline = compileTimeline(turn, vocabulary, sheetOf(timings, vocabulary), timings.overrides);
    yield { turn, timeline, start };
    start += timeline.duration;
  }
}

/** A clip as other tools get it. The order of the keys here is their order in a file. */
export interface Marker {
  readonly startMs: number;
  readonly endMs: number;
  readonly startFrame: number;
  readonly endFrame: number;
  readonly cue: string;
  readonly effect: Clip["cue"]["effect"];
  readonly lane: string;
  readonly easing: Clip["cue"]["easing"];
  readonly staggerMs: number;
  readonly seq: number;
  readonly event: Clip["event"]["type"];
  /** Null for a command between rounds, as is `spin`. */
  readonly round: number | null;
  readonly spin: number | null;
  readonly cells: readonly Position[];
  readonly sound: string | null;
}

/** In time order. */
export function markersOf(timed: TimedTurn, fps: number): Marker[] {
  return timed.timeline.clips.toSorted((a, b) => a.start - b.start).map(markerMakerOf(timed, fps));
}

export function markerMakerOf({ turn, timeline, start }: TimedTurn, fps: number): (clip: Clip) => Marker {
  const spins = spinsOf(turn, timeline);
  const round = turn[0]?.type === "RoundStarted" ? turn[0].round : null;
  return ({ cue, event, cells, ...clip }) => ({
    startMs: start + clip.start,
    endMs: start + clip.end,
    startFrame: frameAt(start + clip.start, fps),
    endFrame: frameAt(start + clip.end, fps),
    cue: cue.name,
    effect: cue.effect,
    lane: cue.lane,
    easing: cue.easing,
    staggerMs: cue.stagger,
    seq: event.seq,
    event: event.type,
    round,
    spin: spins.find(({ lastSeq }) => event.seq <= lastSeq)?.spin ?? null,
    cells,
    sound: clip.sound ?? null,
  });
}

/** "c0r1 c0r2". A spreadsheet would take "(0,1)" for a number, and "0:1" for a time of day. */
export function cellsText(cells: readonly Position[]): string {
  return cells.map(({ col, row }) => `c${col}r${row}`).join(" ");
}
