import { STOCK_SOUNDS } from "../../engine/declare/index.ts";
import { Conductor, ownSoundsIn, sheetOf, voicesOf } from "../../engine/timeline/index.ts";
import type { Moment, Timeline, Voice } from "../../engine/timeline/index.ts";
import type { Loaded } from "../sound/bank.ts";
import type { Sound } from "../sound/sound.ts";
import { WebSpeaker } from "../sound/speaker.ts";
import type { Build } from "./unpack.ts";

const EVERY_LANE = { muted: [], soloed: [] };

/** Plays the cue sheet's sounds in step with the picture. In turbo they come sooner, and keep their pitch. */
export class Soundtrack {
  private readonly speaker = new WebSpeaker();
  private readonly conductor = new Conductor(this.speaker);
  private readonly build: Build;
  private loading: Promise<void> | undefined;
  private loaded: Loaded | undefined;
  private score: { timeline: Timeline; speed: number; voices: Voice<Sound>[] } | undefined;
  private turns = 0;

  constructor(build: Build) {
    this.build = build;
  }

  /** Call it in the user's press: a phone grants the audio device at no other time. */
  load(): Promise<void> {
    this.speaker.now();
    const { bank, look, playable } = this.build;
    const own = ownSoundsIn(sheetOf(playable.header, look.vocabulary), look.vocabulary);
    return (this.loading ??= bank.load([...own, ...STOCK_SOUNDS]).then((loaded) => void (this.loaded = loaded)));
  }

  follow({ timeline, ms }: Moment, speed: number): void {
    const { loaded } = this;
    if (!loaded) return;
    const duration = timeline.duration / speed;
    if (this.score?.timeline !== timeline) this.turns++;
    if (this.score?.timeline !== timeline || this.score.speed !== speed) {
      const clips = timeline.clips.map((clip) => ({ ...clip, start: clip.start / speed, end: clip.end / speed }));
      const voices = voicesOf({ ...timeline, clips, duration }, (name) => loaded.sounds.get(name), EVERY_LANE);
      this.score = { timeline, speed, voices };
    }
    const playing = ms < timeline.duration;
    this.conductor.follow({ voices: this.score.voices, turn: this.turns, duration, ms: ms / speed, playing, speed: 1 });
  }

  hush(): void {
    this.conductor.stop();
  }
}
