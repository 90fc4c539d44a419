import { sameJson } from "../../../engine/input/index.ts";
import type { FeedInfo } from "../../../engine/live/for-studio.ts";
import type { Drafts } from "../../ui/drafts.svelte.ts";
import { ForcePicks, type Subject } from "../replays/force-picks.svelte.ts";
import type { Games } from "../project/games.svelte.ts";
import type { Line } from "./live-line.ts";
import type { Recording } from "./live-recording.svelte.ts";
import type { Notices } from "../notices.svelte.ts";

interface Parts {
  readonly drafts: Drafts;
  readonly games: Games;
  readonly line: Line;
  readonly notices: Notices;
}

/** The force bar, for one client. What waits for its next spin is the server's to say, so that every tab agrees. */
export class LiveForce {
  readonly picks: ForcePicks;
  keepForce: boolean = $state(false);

  private sent: { readonly force?: object | undefined; readonly keep: boolean };
  private readonly parts: Parts;
  private readonly recording: Recording;

  constructor(parts: Parts, recording: Recording) {
    this.parts = parts;
    this.recording = recording;
    const subject = (): Subject => {
      const header = recording.header!;
      return { game: parts.games.of(header), config: header.config };
    };
    this.picks = new ForcePicks(subject, () => parts.drafts, recording.info.id);
    this.keepForce = recording.info.order?.keep ?? false;
    this.sent = { keep: this.keepForce };
  }

  /** Picked here, or else before a reload or in another tab. */
  get force(): object | undefined {
    return this.picks.force ?? this.recording.info.order?.force;
  }

  clearForce(): void {
    this.picks.clear();
    this.send(undefined);
  }

  /** Passes on what has been picked since it last did. It reads Svelte state. */
  tell(): void {
    const { force } = this.picks;
    if (!sameJson(force, this.sent.force)) this.send(force);
    else if (this.keepForce !== this.sent.keep) this.send(this.force);
  }

  /** Once its order is played, cleared or replaced, the bar lets go of it. */
  heard(was: FeedInfo, { name, order, outcome }: FeedInfo): void {
    const isPlayed = outcome !== undefined && outcome.id !== was.outcome?.id;
    if (isPlayed && outcome.refused !== undefined) {
      this.parts.notices.warn(`${name} refused the force, and spun without it: ${outcome.refused}`);
    }
    if (order && order.id !== was.order?.id) {
      this.keepForce = order.keep;
      this.sent = { ...this.sent, keep: order.keep };
    }
    const isOurs = (force: object | undefined): boolean => force !== undefined && sameJson(force, this.sent.force);
    if (isOurs(order?.force) || !(isOurs(was.order?.force) || (isPlayed && !was.order))) return;
    this.picks.clear();
    this.sent = { keep: this.keepForce };
  }

  private send(force: object | undefined): void {
    this.sent = { force: this.picks.force, keep: this.keepForce };
    this.parts.line.send({ type: "force", feed: this.recording.info.id, force, keep: this.keepForce });
  }
}
