import { voicesWithin, type Measured, type Voice } from "./voices.ts";

/** What makes the noise. Its clock is in real milliseconds. */
export interface Speaker<Sound extends Measured> {
  now(): number;
  /** At a time on its clock, or at once if that has passed. */
  play(voice: Voice<Sound>, time: number, speed: number): void;
  /** Stops all that sounds or waits to. */
  hush(): void;
}

/** Where the picture is, and what there is to hear in its turn. */
interface Beat<Sound extends Measured> {
  /** A different list stands for different sounds. */
  readonly voices: readonly Voice<Sound>[];
  readonly turn: number;
  readonly duration: number;
  readonly ms: number;
  readonly playing: boolean;
  readonly speed: number;
  /** Where a loop turns back. */
  readonly until?: number | undefined;
}

/** In real milliseconds: sounds are handed over this early, so that a late frame does not make them late. */
const AHEAD_MS = 150;
/** In real milliseconds: when the picture is further than this from the sound, the sound starts again from it. */
const MOST_DRIFT_MS = 80;
/** How much a move of a paused playhead lets one hear. */
const SCRUB_MS = 90;

/** Keeps a speaker in step with a playhead. Tell it of every frame and every change. */
export class Conductor<Sound extends Measured> {
  private readonly speaker: Speaker<Sound>;
  private last: Beat<Sound> | undefined;
  /** A time of the turn, and when it is heard. */
  private anchor = { ms: 0, time: 0 };
  /** The voices that start before this have been handed over. */
  private handed = 0;

  constructor(speaker: Speaker<Sound>) {
    this.speaker = speaker;
  }

  follow(beat: Beat<Sound>): void {
    const { last } = this;
    this.last = beat;
    if (!beat.playing) return this.rest(beat, last);
    if (last && this.isNextTurn(beat, last)) this.begin(0);
    else if (!last || !this.isInStep(beat, last)) this.join(beat);
    this.handOver(beat);
  }

  /** Silence, until the next beat that plays. */
  stop(): void {
    this.last = undefined;
    this.speaker.hush();
  }

  private rest(beat: Beat<Sound>, last: Beat<Sound> | undefined): void {
    if (!last) return;
    if (last.playing) {
      // The last sounds of a replay that has played to its end ring out.
      if (beat.ms < beat.duration || !this.isInStep(beat, last)) this.speaker.hush();
    } else if (beat.ms !== last.ms || beat.turn !== last.turn) {
      this.speaker.hush();
      // A playhead that an edit has moved is not being scrubbed.
      if (beat.voices === last.voices) this.scrub(beat);
    }
  }

  private scrub({ voices, ms }: Beat<Sound>): void {
    const now = this.speaker.now();
    for (const voice of voicesWithin(voices, ms, ms + SCRUB_MS)) this.speaker.play(voice, now + voice.start - ms, 1);
  }

  /** The sounds of the turn before ring on into it. */
  private isNextTurn(beat: Beat<Sound>, last: Beat<Sound>): boolean {
    const follows = beat.turn === last.turn + 1 && last.ms >= last.duration;
    return follows && beat.speed === last.speed && beat.ms <= MOST_DRIFT_MS * beat.speed;
  }

  private isInStep(beat: Beat<Sound>, last: Beat<Sound>): boolean {
    const same = beat.voices === last.voices && beat.speed === last.speed && beat.until === last.until;
    const drift = Math.abs(this.timeOf(beat.ms, beat.speed) - this.speaker.now());
    return last.playing && same && beat.turn === last.turn && beat.ms >= last.ms && drift <= MOST_DRIFT_MS;
  }

  private begin(ms: number): void {
    this.anchor = { ms, time: this.speaker.now() };
    this.handed = ms;
  }

  private join({ voices, ms, speed, until = Infinity }: Beat<Sound>): void {
    this.speaker.hush();
    this.begin(ms);
    const begun = voices.filter(({ start }) => start < ms);
    for (const voice of voicesWithin(begun, ms, until)) this.speaker.play(voice, this.anchor.time, speed);
  }

  private handOver({ voices, ms, speed, until = Infinity }: Beat<Sound>): void {
    const [from, to] = [this.handed, ms + AHEAD_MS * speed];
    const due = voices.filter(({ start }) => start >= from && start < to);
    for (const voice of voicesWithin(due, from, until))
      this.speaker.play(voice, this.timeOf(voice.start, speed), speed);
    this.handed = to;
  }

  private timeOf(ms: number, speed: number): number {
    return this.anchor.time + (ms - this.anchor.ms) / speed;
  }
}
