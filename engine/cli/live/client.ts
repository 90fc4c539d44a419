import { randomUUID } from "node:crypto";
import type { WebSocket } from "ws";
import { causeOf, turnsOf } from "../../events/turns.ts";
import type { AnyEvent } from "../../events/types.ts";
import { InputError, within } from "../../input/errors.ts";
import type { ForceOutcome, FromPage, ToClient } from "../../live/protocol.ts";
import { parseEvent } from "../../log/parse.ts";
import { Follower } from "../../log/possible.ts";
import type { Feed } from "./feed.ts";

/** A program that closes its link, and a page that is left. */
const GOODBYES = [1000, 1001];

export function tell(socket: WebSocket | undefined, message: ToClient): void {
  socket?.send(JSON.stringify(message));
}

/** A linked game as the server knows it, over any number of connections. */
export class Client {
  readonly feed: Feed;
  private readonly follower: Follower;
  private socket: WebSocket | undefined;
  private timings: ToClient | undefined;

  constructor(feed: Feed) {
    this.feed = feed;
    this.follower = new Follower(feed.header);
  }

  isOn(socket: WebSocket): boolean {
    return this.socket === socket;
  }

  attach(socket: WebSocket): void {
    const { status, fault, order, length } = this.feed.info;
    if (status === "refused") throw new InputError(fault);
    // It may be back before its last connection is known to be dead.
    this.socket?.terminate();
    this.socket = socket;
    this.feed.update({ status: "live" });
    if (order) tell(socket, { type: "force", order });
    if (this.timings) tell(socket, this.timings);
    tell(socket, { type: "have", seq: length });
  }

  detach(code: number): void {
    this.socket = undefined;
    this.feed.update({ status: GOODBYES.includes(code) ? "ended" : "broken" });
  }

  refuse(fault: string): void {
    this.socket = undefined;
    this.feed.update({ status: "refused", fault, order: undefined });
  }

  /** Whole turns. Those before a fault are kept. */
  take(values: readonly unknown[]): void {
    const { feed, follower } = this;
    const events: AnyEvent[] = [];
    let whole = 0;
    try {
      for (const value of values) {
        const event = within(`event ${follower.position + 1}`, () => this.checked(value, events.length === 0));
        events.push(event);
        if (!follower.inRound) whole = events.length;
      }
      if (follower.inRound) throw new InputError(`event ${follower.position}: the message ends within a round.`);
    } finally {
      for (const turn of turnsOf(events.slice(0, whole))) feed.add(turn);
    }
    tell(this.socket, { type: "have", seq: feed.info.length });
  }

  forced(outcome: ForceOutcome): void {
    const { order } = this.feed.info;
    this.feed.update({ outcome, order: order?.id === outcome.id ? undefined : order });
  }

  obey(message: FromPage): void {
    if (message.type === "timings") {
      this.timings = { type: "timings", cues: message.cues, overrides: message.overrides };
      return tell(this.socket, this.timings);
    }
    const order = message.force && { id: randomUUID(), force: message.force, keep: message.keep };
    this.feed.update({ order });
    tell(this.socket, { type: "force", order });
  }

  private checked(value: unknown, isFirst: boolean): AnyEvent {
    const event = parseEvent(value, this.follower.vocabulary);
    this.follower.follow(event);
    if (isFirst && causeOf(event) !== undefined) throw new InputError("a message must start with a turn.");
    return event;
  }
}
