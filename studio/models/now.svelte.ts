import { eventAt, type Turn } from "../../engine/events/turns.ts";
import type { ArcanaEvent } from "../../engine/events/types.ts";
import { spinAround } from "../../engine/state/provenance.ts";
import type { GameState } from "../../engine/state/state.ts";
import type { Moment } from "../../engine/timeline/moment.ts";
import type { Timeline } from "../../engine/timeline/timeline.ts";
import type { Playback } from "../playback/playback.ts";
import type { Loop, Player } from "../playback/player.ts";
import type { Replay } from "../playback/replay.ts";

/**
 * The player's stream as Svelte state. Each field is a signal of its own, so a frame wakes only what reads a field
 * that changed. Derived from one signal, they would have Svelte check every row and clip on every frame.
 */
export class Now {
  readonly playback: Playback = $state.raw()!;
  readonly playing: boolean = $state(false);
  readonly speed: number = $state(1);
  readonly fps: number = $state(1);
  readonly loop: Loop | null = $state.raw(null);
  readonly replay: Replay = $derived(this.playback.replay);

  /** Changes with every frame. */
  readonly moment: Moment = $state.raw()!;
  /** Like `seq`, with the part of the event that has played as a fraction. */
  readonly position: number = $state(0);

  readonly seq: number = $state(0);
  readonly turnIndex: number = $state(0);
  readonly turn: Turn = $state.raw([]);
  readonly timeline: Timeline = $state.raw()!;
  /** Before the turn, and then after each of its events. */
  readonly states: readonly GameState[] = $state.raw([]);
  /** Absent at the very start of a turn. */
  readonly event: ArcanaEvent | undefined = $derived(eventAt(this.turn, this.seq));
  /** The events of the playhead's spin. */
  readonly spin: Turn = $derived(spinAround(this.turn, this.seq));
  readonly state: GameState = $derived(this.stateAt(this.seq));

  constructor(player: Player) {
    player.state$.subscribe(({ playhead, ...settings }) => {
      const moment = settings.playback.momentAt(playhead);
      const { seq, turn, timeline, states } = moment;
      const position = settings.playback.positionOf(playhead);
      const fields: Partial<Now> = {
        ...settings,
        moment,
        position,
        seq,
        turnIndex: playhead.turn,
        turn,
        timeline,
        states,
      };
      Object.assign(this, fields);
    });
  }

  /** For a position in the playhead's turn, or the one just before it. */
  stateAt(seq: number): GameState {
    return this.states[seq - (this.turn[0]?.seq ?? 1) + 1]!;
  }
}
