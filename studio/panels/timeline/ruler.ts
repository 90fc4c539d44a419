import { timeOfFrame } from "../../../engine/timeline/frames.ts";

export interface Tick {
  readonly frame: number;
  readonly ms: number;
}

const LABEL_PIXELS = 110;
const SECONDS = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600];

/** Ticks on whole frames, as close together as their labels allow, that fall on every whole second they can. */
export function ticksOf(start: number, end: number, msPerPixel: number, fps: number): Tick[] {
  const least = (LABEL_PIXELS * msPerPixel * fps) / 1000;
  const parts = Array.from({ length: fps - 1 }, (_, at) => at + 1).filter((frames) => fps % frames === 0);
  const hour = 3600 * fps;
  const step =
    [...parts, ...SECONDS.map((seconds) => seconds * fps)].find((frames) => frames >= least) ??
    Math.ceil(least / hour) * hour;
  const ticks: Tick[] = [];
  for (let frame = Math.floor((start * fps) / 1000 / step) * step; timeOfFrame(frame, fps) <= end; frame += step) {
    ticks.push({ frame, ms: timeOfFrame(frame, fps) });
  }
  return ticks;
}

/** "1.25 s", or "2:05.5 min" from a minute on. */
export function formatLength(ms: number): string {
  const hundredths = Math.round(ms / 10);
  const [minutes, seconds] = [Math.floor(hundredths / 6000), (hundredths % 6000) / 100];
  return minutes === 0 ? `${seconds} s` : `${minutes}:${seconds < 10 ? "0" : ""}${seconds} min`;
}
