import {
  animationFrames,
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  map,
  pairwise,
  Subject,
  switchMap,
  type Observable,
} from "rxjs";
import type { Turn } from "../../engine/events/index.ts";
import { Playback, type Direction, type Playhead } from "./playback.ts";
import type { Replay } from "./replay.ts";
import { nextLandmark, type StepUnit } from "./steps.ts";

/** A range of one turn, in milliseconds. */
export interface Loop {
  readonly turn: number;
  readonly from: number;
  readonly to: number;
}

export interface PlayerState {
  readonly playback: Playback;
  readonly playhead: Playhead;
  readonly playing: boolean;
  readonly speed: number;
  readonly fps: number;
  readonly loop: Loop | null;
}

/** A stalled or hidden tab picks up where it was, instead of jumping ahead. */
const LONGEST_TICK = 100;

/** Moves a playhead through a replay. The clock ticks only while it plays. */
export class Player {
  readonly state$: Observable<PlayerState>;
  /** Play reached the end of the replay, or a breakpoint. */
  readonly stopped$: Observable<"end" | "breakpoint">;
  /** The user paused, moved the playhead or set a loop. */
  readonly interrupted$: Observable<void>;
  /** The events of a turn at which play pauses. */
  breaksIn: (turn: Turn) => readonly number[] = () => [];

  private readonly states: BehaviorSubject<PlayerState>;
  private readonly stops = new Subject<"end" | "breakpoint">();
  private readonly interruptions = new Subject<void>();

  constructor(replay: Replay, frames$: Observable<{ timestamp: number }> = animationFrames()) {
    const playback = new Playback(replay);
    this.states = new BehaviorSubject<PlayerState>({
      playback,
      playhead: playback.atSeq(0),
      playing: false,
      speed: 1,
      fps: 60,
      loop: null,
    });
    this.state$ = this.states.asObservable();
    this.stopped$ = this.stops.asObservable();
    this.interrupted$ = this.interruptions.asObservable();
    this.state$
      .pipe(
        map(({ playing }) => playing),
        distinctUntilChanged(),
        switchMap((playing) => (playing ? frames$.pipe(pairwise()) : EMPTY)),
      )
      .subscribe(([before, now]) => this.tick(Math.min(now.timestamp - before.timestamp, LONGEST_TICK)));
  }

  get state(): PlayerState {
    return this.states.value;
  }

  /** Another replay, paused at a position. */
  open(replay: Replay, position: number): void {
    const playback = new Playback(replay);
    this.set({ playback, playhead: playback.atPosition(position), playing: false, loop: null });
  }

  /** A later version of the open replay. The playhead stays on its event, whatever became of the timings. */
  update(replay: Replay): void {
    const playback = new Playback(replay);
    const { playback: old, playhead } = this.state;
    const retimed = playback.sheet !== old.sheet || replay.header.overrides !== old.replay.header.overrides;
    this.set({ playback, playhead: retimed ? playback.atPosition(old.positionOf(playhead)) : playhead });
  }

  /** From the end, it plays the last turn again. */
  play(): void {
    const { playback, playhead } = this.state;
    if (playback.replay.length === 0) return;
    this.set({ playing: true, playhead: playback.isAtEnd(playhead) ? playback.atTime(playhead.turn, 0) : playhead });
  }

  /** Plays on from the start of a turn, out of any loop. */
  playFrom(turn: number): void {
    this.set({ playing: true, playhead: this.state.playback.atTime(turn, 0), loop: null });
  }

  pause(): void {
    if (this.state.playing) this.set({ playing: false });
    this.interruptions.next();
  }

  toggle(): void {
    if (this.state.playing) this.pause();
    else this.play();
  }

  /** To an event's `seq`, or with a fraction to part of the way through it. Every seek and step pauses. */
  seek(position: number): void {
    this.moveTo(this.state.playback.atPosition(position));
  }

  seekTime(turn: number, ms: number): void {
    this.moveTo(this.state.playback.atTime(turn, ms));
  }

  /** Returns false where there is no feature to step to. The other units run into the replay's ends. */
  step(unit: StepUnit, direction: Direction): boolean {
    const { playback, playhead, fps } = this.state;
    if (unit === "frame") this.moveTo(playback.stepFrame(playhead, direction, fps));
    else if (unit === "event") this.seek(playhead.seq + direction);
    else {
      const landmark = nextLandmark(playback.replay, playhead.seq, unit, direction);
      if (landmark === undefined && unit === "feature") return false;
      this.seek(landmark ?? direction * Infinity);
    }
    return true;
  }

  configure(settings: Partial<Pick<PlayerState, "speed" | "fps" | "loop">>): void {
    this.set(settings);
    if (settings.loop) this.interruptions.next();
  }

  private moveTo(playhead: Playhead): void {
    this.set({ playhead, playing: false });
    this.interruptions.next();
  }

  private set(changes: Partial<PlayerState>): void {
    this.states.next({ ...this.state, ...changes });
  }

  private tick(elapsed: number): void {
    const { playback, playhead, speed, loop } = this.state;
    const next = playback.advance(playhead, elapsed * speed);
    if (loop) {
      const inside =
        playhead.turn === loop.turn && next.turn === loop.turn && next.ms >= loop.from && playhead.ms < loop.to;
      const moved = inside && !playback.isAtEnd(playhead);
      return this.set({ playhead: playback.atTime(loop.turn, moved ? Math.min(next.ms, loop.to) : loop.from) });
    }
    const stop = this.breakBetween(playhead, next);
    const playing = !stop && !playback.isAtEnd(next);
    this.set({ playhead: stop ?? next, playing });
    if (!playing) this.stops.next(stop ? "breakpoint" : "end");
  }

  private breakBetween(from: Playhead, to: Playhead): Playhead | undefined {
    const { playback } = this.state;
    const fromMs = from.turn === to.turn ? from.ms : -1;
    return this.breaksIn(playback.replay.eventsOf(to.turn))
      .map((seq) => playback.atSeq(seq))
      .find(({ seq, ms }) => (seq > from.seq || (seq === from.seq && ms > fromMs)) && ms <= to.ms);
  }
}
