import { LRUCache } from "lru-cache";
import { TurnStates } from "../../engine/state/index.ts";
import {
  compileTimeline,
  seqAt,
  sheetsOf,
  timeOf,
  type CueSheet,
  type Moment,
  type Timeline,
} from "../../engine/timeline/index.ts";
import type { Replay } from "./replay.ts";

/** A time in a replay. `seq` follows from the time, but for events that take none, where it tells them apart. */
export interface Playhead {
  /** The index of the turn. */
  readonly turn: number;
  readonly ms: number;
  readonly seq: number;
}

export type Direction = 1 | -1;

type Stage = Pick<Moment, "turn" | "states">;

/** Keeps a time that is a whole frame from rounding into the frame before. */
const EPSILON = 1e-6;

/** A replay under its cue sheet: pure functions between positions, times and moments. Turns are compiled on demand. */
export class Playback {
  readonly replay: Replay;
  readonly sheet: CueSheet;
  private readonly timelines: LRUCache<number, Timeline>;
  private readonly stages: LRUCache<number, Stage>;

  constructor(replay: Replay) {
    this.replay = replay;
    this.sheet = replay.header.cues ?? sheetsOf(replay.vocabulary).normal;
    this.timelines = new LRUCache({
      max: 16,
      memoMethod: (turn) =>
        compileTimeline(replay.eventsOf(turn), replay.vocabulary, this.sheet, replay.header.overrides),
    });
    this.stages = new LRUCache<number, Stage>({
      max: 4,
      memoMethod(index) {
        const turn = replay.eventsOf(index);
        return { turn, states: new TurnStates(replay.stateBefore(index), turn, replay.vocabulary) };
      },
    });
  }

  timelineOf(turn: number): Timeline {
    return this.timelines.memo(turn);
  }

  momentAt({ turn, ms, seq }: Playhead): Moment {
    return { vocabulary: this.replay.vocabulary, ...this.stages.memo(turn), timeline: this.timelineOf(turn), seq, ms };
  }

  /** Where event `position` has done its work, and the next has not begun. */
  atSeq(position: number): Playhead {
    const seq = Math.max(0, Math.min(position, this.replay.length));
    const turn = this.replay.turnAt(seq);
    return { turn, seq, ms: timeOf(this.timelineOf(turn), seq) };
  }

  atTime(turn: number, ms: number): Playhead {
    const timeline = this.timelineOf(turn);
    if (ms >= timeline.duration) return { turn, ms: timeline.duration, seq: this.replay.lastSeqOf(turn) };
    return { turn, ms: Math.max(0, ms), seq: seqAt(timeline, ms) };
  }

  isAtEnd({ turn, ms, seq }: Playhead): boolean {
    return seq === this.replay.length && ms >= this.timelineOf(turn).duration;
  }

  /** The next frame either way. Each turn's frames count from its own start, and its end is a frame too. */
  stepFrame(from: Playhead, direction: Direction, fps: number): Playhead {
    const frames = (from.ms * fps) / 1000;
    const atFrame = (turn: number, frame: number): Playhead => this.atTime(turn, (frame * 1000) / fps);
    if (direction > 0) {
      const ended = from.seq === this.replay.lastSeqOf(from.turn) && from.ms >= this.timelineOf(from.turn).duration;
      if (!ended) return atFrame(from.turn, Math.floor(frames + EPSILON) + 1);
      return this.isAtEnd(from) ? from : atFrame(from.turn + 1, 1);
    }
    const frame = Math.ceil(frames - EPSILON) - 1;
    return frame > 0 ? atFrame(from.turn, frame) : this.atSeq(this.replay.lastSeqOf(from.turn - 1));
  }

  /** `elapsed` milliseconds on. It passes at most one turn's end, so that no turn goes by unseen. */
  advance({ turn, ms }: Playhead, elapsed: number): Playhead {
    const moves = turn < this.replay.turns.length - 1 && ms >= this.timelineOf(turn).duration;
    return moves ? this.atTime(turn + 1, elapsed) : this.atTime(turn, ms + elapsed);
  }

  /** A position with the part of its event that has played: 4.5 is half way through event 5. */
  positionOf(playhead: Playhead): number {
    if (playhead.seq < (this.replay.turns[playhead.turn]?.seq ?? 1)) return playhead.seq;
    const [start, end] = this.spanOf(playhead);
    return end > start ? playhead.seq - (end - playhead.ms) / (end - start) : playhead.seq;
  }

  atPosition(position: number): Playhead {
    const rest = this.atSeq(Math.ceil(position));
    if (rest.seq === 0 || rest.seq <= position) return rest;
    const [start, end] = this.spanOf(rest);
    return { ...rest, ms: end - (rest.seq - position) * (end - start) };
  }

  private spanOf({ turn, seq }: Playhead): [start: number, end: number] {
    const timeline = this.timelineOf(turn);
    return [timeOf(timeline, seq - 1), timeOf(timeline, seq)];
  }
}
