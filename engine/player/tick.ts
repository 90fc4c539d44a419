import { freeze } from "immer";
import type { AnyGame } from "../define/definition.ts";
import type { AnyHeader } from "../log/header.ts";
import { shownStateOf } from "../log/state-at.ts";
import type { State } from "../state/state.ts";
import { markerMakerOf, type Marker } from "../timeline/markers/markers.ts";
import { progressOf, progressOfCell, type Clip } from "../timeline/timeline.ts";
import type { Step, TimelinePlayer } from "./player.ts";
import { idOf } from "./showing.ts";
import type { Playing, Tick } from "./types.ts";

/** Puts a player's steps as users get them. A state or a clip that has not changed is the same object again. */
export class Teller {
  private readonly header: AnyHeader;
  private readonly fps: number;
  private readonly states = new WeakMap<State, object>();
  private readonly markers = new WeakMap<Clip, Marker>();

  constructor(header: AnyHeader, fps: number) {
    this.header = header;
    this.fps = fps;
  }

  shown(state: State): object {
    if (!this.states.has(state)) this.states.set(state, freeze(shownStateOf(this.header, state), true));
    return this.states.get(state)!;
  }

  tickOf({ timeMs, state, idle }: TimelinePlayer, steps: readonly Step[], skipped: boolean): Tick<AnyGame> {
    const started = steps.flatMap((step) => step.started.map((clip) => this.playing(clip, step)));
    const ended = steps.flatMap((step) => step.ended.map((clip) => this.playing(clip, step, clip.end)));
    const playing = steps.flatMap((step) => step.showing.playing.map((clip) => this.playing(clip, step)));
    return { timeMs, started, ended, playing, state: this.shown(state), idle, skipped } as Tick<AnyGame>;
  }

  private playing(clip: Clip, { showing, start }: Step, ms = showing.ms): Playing<AnyGame> {
    const { turn, timeline } = showing;
    const { cue, event } = clip;
    if (!this.markers.has(clip)) this.markers.set(clip, markerMakerOf({ turn, timeline, start }, this.fps)(clip));
    return {
      id: idOf(clip),
      clip: this.markers.get(clip)!,
      cue,
      event,
      progress: progressOf(clip, ms),
      cells: clip.cells.map(({ col, row }, at) => ({ col, row, progress: progressOfCell(clip, at, ms) })),
      before: this.shown(showing.states.after(event.seq - 1)),
      after: this.shown(showing.states.after(event.seq)),
    } as Playing<AnyGame>;
  }
}
