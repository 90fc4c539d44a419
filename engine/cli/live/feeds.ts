import { Subject } from "rxjs";
import { InputError } from "../../input/errors.ts";
import { formatBytes } from "../../input/limits.ts";
import { LIVE_LIMITS, type FeedInfo } from "../../live/protocol.ts";
import type { AnyHeader } from "../../log/header.ts";
import { Feed, type FeedName, type Keeper } from "./feed.ts";

type FeedLimits = Readonly<Record<"feeds" | "heldBytes", number>>;

/** All that a server follows. At a limit it forgets the oldest feeds that have stopped, and then it refuses. */
export class Feeds implements Keeper {
  readonly changed$ = new Subject<void>();
  readonly forgotten$ = new Subject<Feed>();
  private readonly byId = new Map<string, Feed>();
  private readonly limits: FeedLimits;
  private bytes = 0;

  constructor(limits: FeedLimits = LIVE_LIMITS) {
    this.limits = limits;
  }

  get list(): FeedInfo[] {
    return Array.from(this.byId.values(), ({ info }) => info);
  }

  get(id: string): Feed | undefined {
    return this.byId.get(id);
  }

  start(name: FeedName, header: AnyHeader): Feed {
    const { feeds } = this.limits;
    if (this.byId.size >= feeds) this.forgetOne(`the studio follows ${feeds} games already, which is its limit.`);
    const feed = new Feed(name, header, this);
    this.byId.set(name.id, feed);
    this.changed();
    return feed;
  }

  makeRoom(bytes: number): void {
    const { heldBytes } = this.limits;
    while (this.bytes + bytes > heldBytes) {
      this.forgetOne(`the live logs come to more than ${formatBytes(heldBytes)}, the most that the studio holds.`);
    }
    this.bytes += bytes;
  }

  changed(): void {
    this.changed$.next();
  }

  private forgetOne(otherwise: string): void {
    const feed = [...this.byId.values()].find(({ info }) => info.status !== "live");
    if (!feed) throw new InputError(otherwise);
    this.byId.delete(feed.info.id);
    this.bytes -= feed.bytes;
    this.forgotten$.next(feed);
  }
}
