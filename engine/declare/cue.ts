import type { Easing } from "./easing.ts";
import type { StockSound } from "./sound.ts";

/** What a cue can show in any game. Any of them may be put on any event. */
export const STOCK_EFFECTS = [
  ...["none", "flash", "caption", "clear", "drop", "settle", "card-land", "card-lift", "glow", "dim", "reveal"],
  ...["choose", "convert", "vanish", "move", "cover", "uncover", "flip", "outline", "meter", "grow", "multiplier"],
  ...["mode-enter", "mode-exit", "win", "count-up", "spell", "joker", "discovery", "sparkle", "shake", "sequence"],
  "spin",
] as const;

export type StockEffect = (typeof STOCK_EFFECTS)[number];

export function isStockEffect(effect: string): effect is StockEffect {
  return (STOCK_EFFECTS as readonly string[]).includes(effect);
}

/** Times are in milliseconds. */
interface CueTiming {
  /** Unique in the game. By default, the event's type. */
  readonly name?: string;
  /** Tests that narrow it to some of the events, as in a pattern: `symbol=WILD, count>=3`. */
  readonly when?: string;
  /** By default, "Feature". */
  readonly lane?: string;
  /** Below 0, it starts before its event. Nothing can wait for such a cue. */
  readonly delay?: number;
  /** For each cell. By default, 400. */
  readonly duration?: number;
  readonly easing?: Easing;
  /** From one cell's start to the next one's. */
  readonly stagger?: number;
  /** Whether the next event waits for it. By default, only for an event's first cue. */
  readonly wait?: boolean;
  /** A file in the project's `assets/`, an entry of an audio sprite there, or a stock sound such as `stock:thud`. */
  readonly sound?: string;
  /** From 0 to 1. By default, 1. */
  readonly volume?: number;
  /** Whether the sound repeats to the cue's end. */
  readonly loop?: boolean;
}

/** How an event is shown until an animator retimes it. An effect of the game's own view names a stock one to stand in. */
export type DefaultCue = CueTiming &
  (
    | { readonly effect: StockEffect; readonly standIn?: undefined }
    | { readonly effect: string; readonly standIn: StockEffect }
  );

type More = CueTiming & { readonly standIn?: StockEffect };

/** Shows an event's change, and makes the next event wait. Stepping by event stops where it ends. */
export function step(name: string, effect: string, lane: string, duration: number, more?: More): DefaultCue {
  return { name, effect, lane, duration, wait: true, ...more } as DefaultCue;
}

/** Plays on under the events that follow. */
export function flourish(
  name: string,
  effect: StockEffect,
  delay: number,
  duration: number,
  more?: CueTiming,
): DefaultCue {
  return { name, effect, lane: "Flourish", delay, duration, wait: false, ...more };
}

export function sound(name: string, delay = 0, plays: StockSound = "stock:pop"): DefaultCue {
  return { name: `${name} sound`, effect: "none", lane: "Sound", delay, duration: 0, wait: false, sound: plays };
}

export const EARLY_AND_AWAITED = "a cue that the next event waits for cannot start before its own event.";

export function isEarlyAndAwaited({
  delay = 0,
  wait,
}: {
  delay?: number | undefined;
  wait?: boolean | undefined;
}): boolean {
  return delay < 0 && wait === true;
}
