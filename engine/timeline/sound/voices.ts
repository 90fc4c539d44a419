// Which sounds play when. It knows no audio API, so the studio, a video and a build of the game all hear the same.
import type { Clip, Timeline } from "../timeline.ts";

/** What must be known of a sound to lay it out. */
export interface Measured {
  /** In milliseconds. */
  readonly length: number;
  /** As its sprite says. A cue's own `loop` comes first. */
  readonly loops?: boolean | undefined;
}

/** One sounding of a sound. Times are milliseconds of the timeline. */
export interface Voice<Sound extends Measured = Measured> {
  readonly sound: Sound;
  readonly lane: string;
  readonly volume: number;
  readonly loop: boolean;
  readonly start: number;
  readonly end: number;
  /** How far into the sound it is at `start`. */
  readonly offset: number;
}

/** Gives nothing for a sound that is missing, which then stays silent. */
export type FindSound<Sound> = (name: string) => Sound | undefined;

export interface Mixing {
  readonly muted: readonly string[];
  readonly soloed: readonly string[];
}

/** A sound plays whole, whatever its clip's length. A loop ends with its clip, or on a marker with its turn. */
export function voiceOf<Sound extends Measured>(
  clip: Clip,
  timeline: Timeline,
  find: FindSound<Sound>,
): Voice<Sound> | undefined {
  const sound = clip.sound === undefined ? undefined : find(clip.sound);
  if (!sound) return undefined;
  const { start } = clip;
  const { lane, volume = 1, loop = sound.loops ?? false } = clip.cue;
  const loopEnd = clip.end > start ? clip.end : timeline.duration;
  return { sound, lane, volume, loop, start, end: loop ? loopEnd : start + sound.length, offset: 0 };
}

/** Those of a turn that the mixing lets through. A solo silences every other lane, and is heard even if muted. */
export function voicesOf<Sound extends Measured>(
  timeline: Timeline,
  find: FindSound<Sound>,
  mixing: Mixing,
): Voice<Sound>[] {
  return timeline.clips.flatMap((clip) => (isHeard(clip.cue.lane, mixing) && voiceOf(clip, timeline, find)) || []);
}

export function isHeard(lane: string, { muted, soloed }: Mixing): boolean {
  return soloed.length > 0 ? soloed.includes(lane) : !muted.includes(lane);
}

/** What is heard from one time to another: each voice cut to fit, and joined part way if it began earlier. */
export function voicesWithin<Sound extends Measured>(
  voices: readonly Voice<Sound>[],
  from: number,
  to: number,
): Voice<Sound>[] {
  return voices.flatMap((voice) => {
    const [start, end] = [Math.max(voice.start, from), Math.min(voice.end, to)];
    if (end <= start) return [];
    const offset = voice.offset + start - voice.start;
    return { ...voice, start, end, offset: voice.loop ? offset % voice.sound.length : offset };
  });
}

export function shifted<Sound extends Measured>(voice: Voice<Sound>, by: number): Voice<Sound> {
  return { ...voice, start: voice.start + by, end: voice.end + by };
}
