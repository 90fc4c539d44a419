import { counted } from "../events/wording.ts";
import { total } from "../rules/total.ts";
import type { Presence } from "./board.ts";
import type { Say } from "./link.ts";
import { TIMES } from "./times.ts";

/** Who plays for a leader. It says when nobody does, and who refuses to. */
export class Roster {
  threads = 0;
  private readonly say: Say;
  /** The time over which Redis has been heard. While it is not, nothing is known of the workers. */
  private clock = 0;
  private lastManned = 0;
  private isWaiting = false;
  private readonly heard = new Map<string, { readonly beat: number; readonly at: number }>();

  constructor(say: Say) {
    this.say = say;
  }

  update(signed: ReadonlyMap<string, Presence>, elapsed: number): void {
    this.clock += elapsed;
    for (const [worker, { beat, refusal }] of signed) {
      const last = this.heard.get(worker);
      if (refusal !== undefined && !last) this.say(`the worker ${worker} refuses this run, as ${refusal}`);
      if (beat !== last?.beat) this.heard.set(worker, { beat, at: this.clock });
    }
    const playing = [...signed].filter(
      ([worker, { threads }]) => threads > 0 && this.clock - this.heard.get(worker)!.at < TIMES.silence,
    );
    this.threads = total(playing, ([, { threads }]) => threads);
    if (this.threads > 0) {
      if (this.isWaiting) this.say(`going on, with ${counted(this.threads, "thread")}.`);
      this.isWaiting = false;
      this.lastManned = this.clock;
    } else if (!this.isWaiting && this.clock - this.lastManned >= TIMES.patience) {
      this.say("waiting for a worker. On each machine, start arcana worker with the same --queue.");
      this.isWaiting = true;
    }
  }
}
