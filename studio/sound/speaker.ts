import type { Speaker, Voice } from "../../engine/timeline/index.ts";
import { startVoice, type Sound, type Sounding } from "./sound.ts";

/** In seconds. A wave that is cut with no fade clicks. */
const FADE = 0.006;

/** The page's speakers. It takes up the audio device only once it is used. */
export class WebSpeaker implements Speaker<Sound> {
  private opened: AudioContext | undefined;
  private readonly soundings = new Set<Sounding>();

  now(): number {
    return this.context.currentTime * 1000;
  }

  play(voice: Voice<Sound>, time: number, speed: number): void {
    const { context } = this;
    const when = Math.max(time / 1000, context.currentTime);
    const sounding = startVoice(context, voice, when, speed);
    const { gain } = sounding.gain;
    const length = voice.end - voice.start;
    const end = when + length / 1000 / speed;
    if (end - when > 2 * FADE) {
      if (voice.offset > 0) gain.setValueAtTime(0, when).linearRampToValueAtTime(voice.volume, when + FADE);
      const isCut = voice.loop || voice.offset + length < voice.sound.length - 1;
      if (isCut) gain.setValueAtTime(voice.volume, end - FADE).linearRampToValueAtTime(0, end);
    }
    this.soundings.add(sounding);
    sounding.source.onended = () => {
      sounding.gain.disconnect();
      this.soundings.delete(sounding);
    };
  }

  hush(): void {
    for (const { source, gain } of this.soundings) {
      const { currentTime, state } = this.context;
      gain.gain.cancelScheduledValues(currentTime).setTargetAtTime(0, currentTime, FADE / 3);
      source.stop(state === "running" ? currentTime + 2 * FADE : 0);
    }
    this.soundings.clear();
  }

  private get context(): AudioContext {
    this.opened ??= new AudioContext();
    // A browser lets it run once the user has pressed something.
    if (this.opened.state === "suspended") void this.opened.resume();
    return this.opened;
  }
}
