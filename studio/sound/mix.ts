import { voicesWithin, type Voice } from "../../engine/timeline/index.ts";
import { SAMPLE_RATE, startVoice, type Sound } from "./sound.ts";

/** What is heard between two times, in stereo. It is rendered offline, so a slow machine gives the same samples. */
export function renderMix(voices: readonly Voice<Sound>[], from: number, to: number): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, Math.round(((to - from) * SAMPLE_RATE) / 1000), SAMPLE_RATE);
  for (const voice of voicesWithin(voices, from, to)) startVoice(context, voice, (voice.start - from) / 1000, 1);
  return context.startRendering();
}
