import { formatNumber } from "../../../engine/events/index.ts";
import { timeOfFrame } from "../../../engine/timeline/index.ts";

export interface Tick {
  readonly frame: number;
  readonly ms: number;
}

const LABEL_PIXELS = 110;
const SECONDS = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600];

/** Ticks on whole frames, as close together as their labels allow, at round times where they can be. */
export function ticksOf(start: number, end: number, msPerPixel: number, fps: number): Tick[] {
  const least = (LABEL_PIXELS * msPerPixel * fps) / 1000;
  const parts = Array.from({ length: fps - 1 }, (_, at) => at + 1).filter(
    (frames) => frames <= 2 || (fps % frames === 0 && timeOfFrame(frames, fps) % 25 === 0),
  );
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

/** "1.25 s". */
export function formatLength(ms: number): string {
  return `${formatNumber(Math.round(ms / 10) / 100)} s`;
}
