import type { Turn } from "../events/turns.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import type { State } from "../state/state.ts";
import { TurnStates } from "../state/turn-states.ts";
import type { Moment } from "../timeline/moment.ts";
import { sheetOf, type Timings } from "../timeline/retime.ts";
import { spinsOf } from "../timeline/spins.ts";
import { compileTimeline, timeOf, type Clip, type Timeline } from "../timeline/timeline.ts";

export interface Changes {
  readonly started: readonly Clip[];
  readonly ended: readonly Clip[];
}

/** A cue's name is unique in its sheet, so this outlasts a change of timings. */
export function idOf({ event, cue }: Clip): string {
  return `${event.seq} ${cue.name}`;
}

/** One turn on its way from start to end. It remembers what it has told, so that nothing is told twice. */
export class Showing implements Moment {
  readonly vocabulary: Vocabulary;
  readonly turn: Turn;
  readonly states: TurnStates;
  timeline: Timeline;
  ms = 0;
  /** Those that have started and not ended, by id. */
  private readonly open = new Map<string, Clip>();
  /** Those that have not started, the first to start last. */
  private waiting: Clip[];
  /** Those whose cue was taken away while they played. */
  private dropped: Clip[] = [];

  constructor(turn: Turn, before: State, vocabulary: Vocabulary, timings: Timings) {
    this.vocabulary = vocabulary;
    this.turn = turn;
    this.states = new TurnStates(before, turn, vocabulary);
    this.timeline = this.compile(timings);
    this.waiting = lastFirst(this.timeline.clips);
  }

  /** The last event that has begun. */
  get seq(): number {
    const { before, ends } = this.timeline;
    return before + (ends.findIndex((end) => end > this.ms) + 1 || ends.length);
  }

  get state(): State {
    return this.states.after(this.seq);
  }

  get playing(): Clip[] {
    return [...this.open.values()];
  }

  get isOver(): boolean {
    return this.ms >= this.timeline.duration;
  }

  get endOfSpin(): number {
    return spinsOf(this.turn, this.timeline).find(({ end }) => end > this.ms)?.end ?? this.timeline.duration;
  }

  moveTo(ms: number): Changes {
    this.ms = Math.min(ms, this.timeline.duration);
    const started: Clip[] = [];
    while (this.waiting.length > 0 && this.waiting.at(-1)!.start <= this.ms) started.push(this.waiting.pop()!);
    for (const clip of started) this.open.set(idOf(clip), clip);
    const ended = this.playing.filter(({ end }) => end <= this.ms).sort((a, b) => a.end - b.end);
    for (const clip of ended) this.open.delete(idOf(clip));
    return { started, ended: [...this.dropped.splice(0), ...ended] };
  }

  /** Stays as far through the current event as it was. */
  retime(timings: Timings): void {
    const { seq, timeline: old } = this;
    const timeline = this.compile(timings);
    const part = (this.ms - timeOf(old, seq - 1)) / (timeOf(old, seq) - timeOf(old, seq - 1)) || 0;
    this.ms = timeOf(timeline, seq - 1) + part * (timeOf(timeline, seq) - timeOf(timeline, seq - 1));
    this.timeline = timeline;

    const clips = new Map(timeline.clips.map((clip) => [idOf(clip), clip]));
    for (const [id, clip] of this.open) {
      if (clips.has(id)) this.open.set(id, clips.get(id)!);
      else if (this.open.delete(id)) this.dropped.push(clip);
    }
    const known = new Set(old.clips.map(idOf));
    const untold = new Set(this.waiting.map(idOf));
    // A new cue does not go back over the events that have passed.
    const isToCome = (clip: Clip): boolean => (known.has(idOf(clip)) ? untold.has(idOf(clip)) : clip.end >= this.ms);
    this.waiting = lastFirst(timeline.clips.filter(isToCome));
  }

  private compile(timings: Timings): Timeline {
    return compileTimeline(this.turn, this.vocabulary, sheetOf(timings, this.vocabulary), timings.overrides);
  }
}

function lastFirst(clips: readonly Clip[]): Clip[] {
  return clips.toSorted((a, b) => a.start - b.start).reverse();
}
