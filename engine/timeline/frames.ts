export const DEFAULT_FPS = 60;
export const MOST_FPS = 240;

/** The nearest frame. Always round a whole time once: a sum of rounded durations drifts. */
export function frameAt(ms: number, fps: number): number {
  return Math.round((ms * fps) / 1000);
}

export function timeOfFrame(frame: number, fps: number): number {
  return (frame * 1000) / fps;
}
