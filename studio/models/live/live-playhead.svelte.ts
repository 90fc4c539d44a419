import type { Player } from "../../playback/player.ts";
import type { Replay } from "../../playback/replay.ts";

/** Rounds that come sooner after each other than this are not played, as each would be cut short at its start. */
const HURRIED_MS = 500;

/** Keeps the playhead at the end of a replay that grows, until the user takes it elsewhere. */
export class LivePlayhead {
  follows: boolean = $state(false);
  private grewAt = -Infinity;
  private readonly player: Player;

  constructor(player: Player) {
    this.player = player;
    player.interrupted$.subscribe(() => this.look());
    player.stopped$.subscribe((reason) => (this.follows = reason === "end"));
  }

  /** It follows from the end, and from nowhere else. */
  look(): void {
    const { playback, playhead, loop } = this.player.state;
    this.follows = !loop && (playback.replay.length === 0 || playback.isAtEnd(playhead));
  }

  toEnd(): void {
    this.player.configure({ loop: null });
    this.player.seek(Infinity);
  }

  /** `replay` has new turns from `first` on. It shows the newest round, as the client does, but passes no breakpoint. */
  grew(replay: Replay, first: number): void {
    const { player } = this;
    const isHurried = performance.now() - this.grewAt < HURRIED_MS;
    const round = replay.turns.findLastIndex((turn) => turn.round);
    if (round >= first) this.grewAt = performance.now();
    if (!this.follows) return;
    for (let turn = first; turn < replay.turns.length; turn++) {
      const [stop] = player.breaksIn(replay.eventsOf(turn));
      if (stop === undefined) continue;
      player.seek(stop);
      this.follows = false;
      return;
    }
    if (round < first && player.state.playing) return;
    if (round < first || isHurried) this.toEnd();
    else player.playFrom(round);
  }
}
