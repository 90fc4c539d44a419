import { eventAt, type AnyEvent, type Turn, type Vocabulary } from "../../engine/events/index.ts";
import { lookOf } from "../../engine/games/built-in-views.ts";
import { vocabularyOf } from "../../engine/log/index.ts";
import { spinAround, type State, type TurnStates } from "../../engine/state/index.ts";
import type { Moment, Timeline } from "../../engine/timeline/index.ts";
import type { Look } from "../../engine/view/index.ts";
import type { Playback } from "../playback/playback.ts";
import type { Loop, Player } from "../playback/player.ts";
import type { Replay } from "../playback/replay.ts";
import type { Project } from "./project/project.svelte.ts";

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
  /** With the wording of the project's game, where the replay is of that. */
  readonly vocabulary: Vocabulary = $derived.by(() => this.vocabularyOf(this.replay));
  readonly look: Look = $derived.by(() => this.lookOf(this.vocabulary));

  /** Changes with every frame. */
  readonly moment: Moment = $derived.by(() => ({ ...this.bareMoment, vocabulary: this.vocabulary }));
  /** Like `seq`, with the part of the event that has played as a fraction. */
  readonly position: number = $state(0);

  readonly seq: number = $state(0);
  readonly turnIndex: number = $state(0);
  readonly turn: Turn = $state.raw([]);
  readonly timeline: Timeline = $state.raw()!;
  readonly states: TurnStates = $state.raw()!;
  /** Absent at the very start of a turn. */
  readonly event: AnyEvent | undefined = $derived(eventAt(this.turn, this.seq));
  /** The events of the playhead's spin. */
  readonly spin: Turn = $derived(spinAround(this.turn, this.seq));
  readonly state: State = $derived(this.stateAt(this.seq));

  private bareMoment: Moment = $state.raw()!;
  private readonly project: Project;

  constructor(player: Player, project: Project) {
    this.project = project;
    player.state$.subscribe(({ playhead, ...settings }) => {
      const moment = settings.playback.momentAt(playhead);
      const { seq, turn, timeline, states } = moment;
      const position = settings.playback.positionOf(playhead);
      const fields: Partial<Now> = {
        ...settings,
        position,
        seq,
        turnIndex: playhead.turn,
        turn,
        timeline,
        states,
      };
      this.bareMoment = moment;
      Object.assign(this, fields);
    });
  }

  /** The same for any replay, such as the one that this is compared with. */
  vocabularyOf({ header }: Replay): Vocabulary {
    return vocabularyOf(header, this.project.game);
  }

  lookOf(vocabulary: Vocabulary): Look {
    return lookOf(vocabulary, this.project.viewFor(vocabulary));
  }

  /** For a position in the playhead's turn, or the one just before it. */
  stateAt(seq: number): State {
    return this.states.after(seq);
  }
}
