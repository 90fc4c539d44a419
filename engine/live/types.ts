import type { Observable } from "rxjs";
import type { Cues } from "../player/types.ts";
import type { CueSheet, Override } from "../timeline/cue-sheet.ts";

export interface StudioOptions {
  /** The address that `arcana studio` prints. By default, http://127.0.0.1:4717. */
  readonly url?: string | undefined;
  /** What the studio calls this client. By default, the page's title or the script's name. */
  readonly name?: string | undefined;
  /** The sheet that the studio starts from. By default, the one that the game's player was made with. */
  readonly cues?: Cues | undefined;
}

export interface StudioLink {
  /** Each retiming in the studio, starting with the latest. A player of the game takes them by itself. */
  readonly timings$: Observable<{ readonly cues: CueSheet; readonly overrides: readonly Override[] }>;
  /** Sends what is left, if a studio takes it, and ends the link. */
  close(): Promise<void>;
}
