import type { BehaviorSubject } from "rxjs";
import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { AnyHeader } from "../log/header.ts";
import type { CueSheet } from "../timeline/cue-sheet.ts";
import type { Timings } from "../timeline/retime.ts";

/** Registered, as a bundler may give each entry a copy of this file. */
const REMOTE = Symbol.for("arcana-engine/remote");

/** Plays the round that was asked for: as it was asked, or under another force. A refusal changes nothing. */
export type Deal = (force?: object) => Turn;

/** Where a game, its players and its link to a studio meet, in whatever order they are made. Users never see it. */
export interface Remote {
  readonly header: AnyHeader;
  /** The game's own list, which grows by whole turns. Unlike `game.log`, it is no copy. */
  readonly events: readonly AnyEvent[];
  /** What a studio last set. */
  readonly timings$: BehaviorSubject<Timings | undefined>;
  /** The sheet that a player was made with, for the studio to start from. */
  cues?: CueSheet | undefined;
  /** Set while the game is linked. */
  steer?: ((deal: Deal) => Turn) | undefined;
}

export function attachRemote(game: object, remote: Remote): void {
  Object.defineProperty(game, REMOTE, { value: remote });
}

export function remoteOf(game: unknown): Remote | undefined {
  return (Object(game) as { readonly [REMOTE]?: Remote })[REMOTE];
}
