import type { Observable } from "rxjs";
import type { Position } from "../declare/position.ts";
import type { AnyGame, EventsOf, StateOf } from "../define/definition.ts";
import type { DefaultGame } from "../games/built-in.ts";
import type { Cue, Override } from "../timeline/cue-sheet.ts";
import type { Marker } from "../timeline/markers/markers.ts";

/** One cue on one event, as the export `cues-json` has it. */
export type Clip = Marker;

/** A built-in sheet's name, or a cue sheet as its JSON has it. */
export type Cues = "normal" | "turbo" | { readonly name?: string; readonly cues: readonly object[] };

/** A clip as it stands after a tick. */
export interface Playing<G extends AnyGame = DefaultGame> {
  /** The same from its start to its end, also if it is retimed on the way. */
  readonly id: string;
  readonly clip: Clip;
  /** With any override laid over it. It has what a clip lacks, such as `volume` and `keyframes`. */
  readonly cue: Cue;
  readonly event: EventsOf<G>;
  /** Of the whole clip, eased: 0 at its start and 1 at its end. Some easings overshoot on the way. */
  readonly progress: number;
  /** Each with its own eased progress, after its stagger. */
  readonly cells: readonly (Position & { readonly progress: number })[];
  /** The state just before its event, and just after. */
  readonly before: StateOf<G>;
  readonly after: StateOf<G>;
}

export interface Tick<G extends AnyGame = DefaultGame> {
  /** On the clock of `schedule`, which stands still while there is nothing to play. */
  readonly timeMs: number;
  /** Since the last tick, in time order. A marker, or a clip shorter than the tick, is in both lists. */
  readonly started: readonly Playing<G>[];
  readonly ended: readonly Playing<G>[];
  /** Those that have started and not ended. */
  readonly playing: readonly Playing<G>[];
  readonly state: StateOf<G>;
  readonly idle: boolean;
  /** Whether this is a skip, whose sounds are best left out. */
  readonly skipped: boolean;
}

export interface PlayerOptions {
  /** By default, the log's own sheet, or else `normal`. */
  readonly cues?: Cues | undefined;
  /** By default, 1. */
  readonly speed?: number | undefined;
  /** For the clips' `startFrame` and `endFrame`. By default, 60. */
  readonly fps?: number | undefined;
}

export interface Player<G extends AnyGame = DefaultGame> {
  /** Hot. All that `tick` and `skip` return. */
  readonly ticks$: Observable<Tick<G>>;
  /** As shown so far: after the last event that has begun. */
  readonly state: StateOf<G>;
  /** Whether all that it was given has been played. */
  readonly idle: boolean;
  /** What a tick's milliseconds are multiplied by. 0 pauses. */
  speed: number;
  /** Adds events to play. A round that is not yet whole waits for its end. */
  feed(events: readonly EventsOf<G>[]): void;
  tick(ms: number): Tick<G>;
  /** Goes to the end of the round that is in play, or of its spin. */
  skip(what?: "round" | "spin"): Tick<G>;
  /** Takes effect at once, and stays on the current event. A key that is left out stays as it is. */
  retime(timings: { readonly cues?: Cues | undefined; readonly overrides?: readonly Override[] | undefined }): void;
  /** Stops following its game, and completes `ticks$`. */
  close(): void;
}
