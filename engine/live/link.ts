import type { Subscription } from "rxjs";
import { startsTurn } from "../events/turns.ts";
import type { Remote } from "../game/remote.ts";
import { messageOf } from "../input/errors.ts";
import { sameJson } from "../input/same-json.ts";
import { vocabularyOf } from "../log/games.ts";
import { timingsFrom } from "../player/timings.ts";
import type { Timings } from "../timeline/retime.ts";
import { Forcing } from "./forcing.ts";
import { BATCH_EVENTS, PROTOCOL, type FromClient, type ToClient } from "./protocol.ts";

export type Socket = Pick<WebSocket, "send" | "close">;

/** `onclose` also tells of a socket that never opened. */
interface Listeners {
  onopen(): void;
  onmessage(event: { readonly data: unknown }): void;
  onclose(): void;
}

/** What differs between a browser and Node. */
export interface Platform {
  readonly longestWaitMs: number;
  defaultName(): string | undefined;
  open(url: string, listeners: Listeners): Socket;
  /** Like `setTimeout`, and keeps no process alive. Returns a function that cancels it. */
  later(work: () => void, ms: number): () => void;
  /** Tells a link of what happens to its page or process, until the result is unsubscribed. */
  watch(link: Link): Subscription;
}

const FIRST_WAIT_MS = 500;
/** How long a program that wants to end waits for a studio that says nothing. */
const PATIENCE_MS = 3_000;
const NORMAL_CLOSURE = 1000;

/**
 * A game's side of the link. It queues nothing: the studio says how much it has, and the link sends the next of the
 * game's own events. So a break or a new studio is no special case.
 */
export class Link {
  private readonly remote: Remote;
  private readonly platform: Platform;
  private readonly url: string;
  private readonly name: string;
  private readonly id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join("");
  private readonly forcing = new Forcing((outcome) => this.send({ type: "forced", ...outcome }));
  private readonly watching: Subscription;
  private socket: Socket | undefined;
  private isOpen = false;
  private isOver = false;
  /** What the studio has. Undefined while its answer is awaited. */
  private have: number | undefined;
  private waitMs = FIRST_WAIT_MS;
  private cancelRetry: (() => void) | undefined;
  /** The number of events at the last flush, so that each is given one last chance only. */
  private flushedAt = 0;
  /** Whether the socket is older than the flush. It may then be dead already, and prove nothing by closing. */
  private isStale = false;
  private flushing: { readonly timer: ReturnType<typeof setTimeout>; readonly done: (() => void)[] } | undefined;

  constructor(remote: Remote, platform: Platform, url: string, name: string) {
    this.remote = remote;
    this.platform = platform;
    this.url = url;
    this.name = name;
    this.connect();
    remote.steer = (deal) => this.forcing.play(deal);
    this.watching = platform.watch(this);
  }

  /** Does nothing while there is a socket. */
  connect(): void {
    if (this.socket || this.isOver) return;
    this.cancelRetry?.();
    this.socket = this.platform.open(this.url, {
      onopen: () => this.greet(),
      onmessage: ({ data }) => this.hear(String(data)),
      onclose: () => this.lost(),
    });
  }

  /** Sends the turns that the studio lacks, unless some are on their way. */
  sendNext(): void {
    const { have } = this;
    const { events } = this.remote;
    if (have === undefined) return;
    if (have >= events.length) return this.endFlush();
    let end = Math.min(have + BATCH_EVENTS, events.length);
    while (end < events.length && !startsTurn(events[end]!)) end++;
    this.have = undefined;
    this.send({ type: "events", events: events.slice(have, end) });
  }

  /** Resolves once the studio has everything, or proves absent or silent. Until then it keeps a process alive. */
  flush(): Promise<void> {
    const { length } = this.remote.events;
    if (this.isOver || this.have === length || (!this.flushing && this.flushedAt === length)) return Promise.resolve();
    this.flushedAt = length;
    this.isStale = this.socket !== undefined;
    this.connect();
    return new Promise((resolve) => this.bePatient(resolve));
  }

  end(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.remote.steer = undefined;
    this.watching.unsubscribe();
    this.cancelRetry?.();
    this.socket?.close(NORMAL_CLOSURE);
    this.forget();
    this.endFlush();
  }

  private greet(): void {
    const { header, cues } = this.remote;
    this.isOpen = true;
    this.send({ type: "hello", protocol: PROTOCOL, id: this.id, name: this.name, header: { ...header, cues } });
  }

  /** Whatever comes, it throws nothing into the game. */
  private hear(text: string): void {
    if (this.isOver) return;
    try {
      this.obey(JSON.parse(text) as ToClient);
    } catch (error) {
      console.warn(`arcana: passed over a message from ${this.url}: ${messageOf(error)}`);
    }
  }

  private obey(message: ToClient): void {
    switch (message.type) {
      case "have":
        this.have = message.seq;
        this.waitMs = FIRST_WAIT_MS;
        if (this.flushing) this.bePatient();
        return this.sendNext();
      case "force":
        return this.forcing.take(message.order);
      case "timings":
        return this.retime({ cues: message.cues, overrides: message.overrides ?? [] });
      case "refused":
        console.warn(`arcana: the studio stopped following this game: ${message.message}`);
        return this.end();
    }
  }

  /** Only a change counts: a studio repeats itself after a break, and the client may have gone to turbo since. */
  private retime(given: Timings): void {
    const { header, cues, timings$ } = this.remote;
    const timings = timingsFrom(given, vocabularyOf(header));
    if (!sameJson(timings, timings$.value ?? { cues, overrides: [] })) timings$.next(timings);
  }

  private lost(): void {
    this.forget();
    if (this.isOver) return;
    if (this.flushing && this.isStale) {
      this.isStale = false;
      return this.connect();
    }
    this.endFlush();
    this.cancelRetry = this.platform.later(() => this.connect(), this.waitMs);
    this.waitMs = Math.min(2 * this.waitMs, this.platform.longestWaitMs);
  }

  private forget(): void {
    this.socket = this.have = undefined;
    this.isOpen = false;
    // No force may outlast the studio that could clear it. One that comes back says it again.
    this.forcing.take(undefined);
  }

  private bePatient(...done: (() => void)[]): void {
    clearTimeout(this.flushing?.timer);
    const timer = setTimeout(() => this.endFlush(), PATIENCE_MS);
    this.flushing = { timer, done: [...(this.flushing?.done ?? []), ...done] };
  }

  private endFlush(): void {
    clearTimeout(this.flushing?.timer);
    for (const resolve of this.flushing?.done ?? []) resolve();
    this.flushing = undefined;
  }

  private send(message: FromClient): void {
    if (this.isOpen) this.socket!.send(JSON.stringify(message));
  }
}
