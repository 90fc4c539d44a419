import type { Measured, Voice } from "../../engine/timeline/index.ts";

/** Every sound is decoded to this, which is what video takes. */
export const SAMPLE_RATE = 48_000;

/** A decoded file, or a sprite's part of one. */
export interface Sound extends Measured {
  readonly buffer: AudioBuffer;
  /** Where it starts in the buffer, in milliseconds. */
  readonly from: number;
}

export interface Sounding {
  readonly source: AudioBufferSourceNode;
  readonly gain: GainNode;
}

/** Has a context, live or offline, play a voice at `when`, in its own seconds. Its pitch follows its speed, as on tape. */
export function startVoice(context: BaseAudioContext, voice: Voice<Sound>, when: number, speed: number): Sounding {
  const { buffer, from, length } = voice.sound;
  const loop = { loop: voice.loop, loopStart: from / 1000, loopEnd: (from + length) / 1000 };
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed, ...loop });
  const gain = new GainNode(context, { gain: voice.volume });
  source.connect(gain).connect(context.destination);
  source.start(when, (from + voice.offset) / 1000);
  source.stop(when + (voice.end - voice.start) / 1000 / speed);
  return { source, gain };
}
