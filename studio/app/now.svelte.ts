import { eventAt, type Turn } from "../../engine/events/turns.ts";
import type { ArcanaEvent } from "../../engine/events/types.ts";
import { spinAround } from "../../engine/state/provenance.ts";
import type { GameState } from "../../engine/state/state.ts";
import type { Moment } from "../../engine/timeline/moment.ts";
import type { Playback } from "../playback/playback.ts";
import type { Loop, Player, PlayerState } from "../playback/player.ts";
import type { Replay } from "../playback/replay.ts";

/** The player's stream as Svelte state. Each field changes as seldom as it can, so a frame redraws little. */
export class Now {
  private player: PlayerState = $state.raw()!;

  readonly playback: Playback = $derived(this.player.playback);
  readonly playing: boolean = $derived(this.player.playing);
  readonly speed: number = $derived(this.player.speed);
  readonly fps: number = $derived(this.player.fps);
  readonly loop: Loop | null = $derived(this.player.loop);
  readonly replay: Replay = $derived(this.playback.replay);

  /** Changes with every frame. */
  readonly moment: Moment = $derived(this.playback.momentAt(this.player.playhead));
  /** Like `seq`, with the part of the event that has played as a fraction. */
  readonly position: number = $derived(this.playback.positionOf(this.player.playhead));

  readonly seq: number = $derived(this.player.playhead.seq);
  readonly turnIndex: number = $derived(this.player.playhead.turn);
  readonly turn: Turn = $derived(this.moment.turn);
  /** Before the turn, and then after each of its events. */
  readonly states: readonly GameState[] = $derived(this.moment.states);
  /** Absent at the very start of a turn. */
  readonly event: ArcanaEvent | undefined = $derived(eventAt(this.turn, this.seq));
  /** The events of the playhead's spin. */
  readonly spin: Turn = $derived(spinAround(this.turn, this.seq));
  readonly state: GameState = $derived(this.stateAt(this.seq));

  constructor(player: Player) {
    player.state$.subscribe((state) => (this.player = state));
  }

  /** For a position in the playhead's turn, or the one just before it. */
  stateAt(seq: number): GameState {
    return this.states[seq - (this.turn[0]?.seq ?? 1) + 1]!;
  }
}
