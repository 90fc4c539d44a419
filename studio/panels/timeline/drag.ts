import { CUE_LIMITS, frameAt, timeOfFrame, type Clip, type Timing } from "../../../engine/timeline/index.ts";

/** In pixels: a smaller movement is a click, and an edge this close to another snaps to it. */
export const SLACK = 4;

/** A clip is held by its body, to delay it, or by its end, to stretch it. */
export type Grip = "body" | "end";

export interface Snapping {
  readonly fps: number;
  /** Times that draw an edge to them, from within `reach` milliseconds. */
  readonly magnets: readonly number[];
  readonly reach: number;
}

/** The timing of a clip whose grip has moved by `ms`. */
export function dragged(
  { cue, eventStart, start, end }: Clip,
  grip: Grip,
  ms: number,
  snapping?: Snapping,
): Partial<Timing> {
  const edge = grip === "body" ? start : end;
  const moved = Math.round(snapping ? snapped(edge + ms, snapping) : edge + ms) - edge;
  const within = (value: number, least: number): number => Math.max(least, Math.min(value, CUE_LIMITS.ms));
  // Nothing starts before its round, nor before its event if the next event waits for it.
  const earliest = cue.wait ? 0 : -Math.min(eventStart, CUE_LIMITS.ms);
  if (grip === "body") return { delay: within(start + moved - eventStart, earliest) || 0 };
  // A clip keeps some length: without any it would be a marker, which has no end to take hold of.
  return { duration: within(cue.duration + moved, 1) };
}

/** The nearest magnet in reach, or else the nearest frame. */
export function snapped(ms: number, { fps, magnets, reach }: Snapping): number {
  const near = magnets.filter((magnet) => Math.abs(magnet - ms) <= reach);
  return near.sort((a, b) => Math.abs(a - ms) - Math.abs(b - ms))[0] ?? timeOfFrame(frameAt(ms, fps), fps);
}

/** The edges that stay put while a clip is dragged: those of its own event's other clips, and of earlier events'. */
export function magnetsFor(clip: Clip, clips: readonly Clip[]): number[] {
  const still = clips.filter((other) => other !== clip && (!clip.cue.wait || other.event.seq <= clip.event.seq));
  return [clip.start, clip.end, ...still.flatMap(({ start, end }) => [start, end])];
}

export interface DragHandlers {
  /** `dx` is in pixels from where the pointer went down. */
  move?(dx: number, event: PointerEvent): void;
  end?(): void;
  /** For Escape, or where the browser takes the pointer away. */
  cancel?(): void;
}

/** Follows a pointer until it is let go. It listens on the window, as what was pressed may be redrawn meanwhile. */
export function followPointer(down: PointerEvent, { move, end, cancel = end }: DragHandlers): void {
  const following = new AbortController();
  const options = { signal: following.signal, capture: true };
  const finish = (then?: () => void): void => {
    following.abort();
    then?.();
  };
  addEventListener("pointermove", (event) => move?.(event.clientX - down.clientX, event), options);
  addEventListener("pointerup", () => finish(end), options);
  addEventListener("pointercancel", () => finish(cancel), options);
  addEventListener("keydown", (event) => event.key === "Escape" && (event.preventDefault(), finish(cancel)), options);
}
