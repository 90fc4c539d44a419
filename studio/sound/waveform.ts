import type { Voice } from "../../engine/timeline/index.ts";
import type { Sound } from "./sound.ts";

const known = new WeakMap<Sound, Float32Array>();

/** The loudest sample of each millisecond, as a part of the loudest of all, so that a soft sound has a shape too. */
function peaksOf(sound: Sound): Float32Array {
  if (known.has(sound)) return known.get(sound)!;
  const { buffer, from, length } = sound;
  const peaks = new Float32Array(Math.ceil(length));
  const perMs = buffer.sampleRate / 1000;
  let loudest = 1e-6;
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel).subarray(from * perMs, (from + length) * perMs);
    for (let at = 0; at < samples.length; at++) {
      const [ms, level] = [Math.floor(at / perMs), Math.abs(samples[at]!)];
      if (level > peaks[ms]!) peaks[ms] = level;
      if (level > loudest) loudest = level;
    }
  }
  known.set(
    sound,
    peaks.map((peak) => peak / loudest),
  );
  return known.get(sound)!;
}

/** How loud a voice gets between two times of the timeline, from 0 to 1. */
export function levelOf({ sound, start, end, loop, volume }: Voice<Sound>, from: number, to: number): number {
  const peaks = peaksOf(sound);
  const first = Math.floor(Math.max(from, start) - start);
  const last = Math.min(Math.min(to, end) - start, first + peaks.length);
  let level = 0;
  for (let ms = first; ms < last; ms++) level = Math.max(level, peaks[loop ? Math.floor(ms % sound.length) : ms] ?? 0);
  return level * volume;
}
