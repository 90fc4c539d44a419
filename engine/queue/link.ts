import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { InputError, messageOf } from "../input/errors.ts";
import type { Address } from "./address.ts";
import { TIMES } from "./times.ts";

/** Tells the user what is going on. */
export type Say = (message: string) => void;

/** Replies of a Redis that may be well again soon. */
const PASSING = /\b(LOADING|BUSY|OOM|READONLY|MISCONF|MASTERDOWN|UNBLOCKED|max number of clients)\b/;

/** A connection that outlasts Redis: commands wait for it to come back. Only a refusal, as of the password, ends it. */
export class Link {
  readonly redis: Redis;
  private readonly address: Address;
  private readonly say: Say;
  private readonly onRefused: (fault: InputError) => void;
  private readonly ending = new AbortController();
  private isWaiting = false;
  private step: Promise<number> | undefined;

  constructor(address: Address, say: Say, onRefused: (fault: InputError) => void) {
    this.address = address;
    this.say = say;
    this.onRefused = onRefused;
    const { host, port, db, username, password, isSecure } = address;
    this.redis = new Redis({
      ...{ host, port, db, username, password },
      ...(isSecure && { tls: isIP(host) ? {} : { servername: host } }),
      protocol: 2,
      maxRetriesPerRequest: null,
      retryStrategy: () => TIMES.beat,
      // A machine that loses its power closes no connection.
      socketTimeout: TIMES.lock,
      disconnectTimeout: 0,
    });
    // BullMQ listens too, for each run. It adds to this limit, so 0 would not mean none.
    this.redis.setMaxListeners(Infinity);
    this.redis.on("error", (error) => this.trouble(error));
    this.redis.on("close", () => this.trouble("the connection was lost"));
  }

  /** Once Redis has let it in, does `step` again and again until the link ends. Each gives the pause before the next. */
  async repeat(step: () => Promise<number>): Promise<void> {
    const { signal } = this.ending;
    // A Redis that is loading its data, or a host that drops packets, gives no error for a long time.
    const slow = setTimeout(() => this.trouble("it has not answered yet"), TIMES.patience).unref();
    await new Promise((resolve) => this.redis.once("ready", resolve));
    clearTimeout(slow);
    while (!signal.aborted) {
      let pause: number = TIMES.beat;
      try {
        pause = await (this.step = step());
        if (this.isWaiting && !signal.aborted) this.say(`Redis at ${this.address.shown} answers. Going on.`);
        this.isWaiting = false;
      } catch (error) {
        this.trouble(error);
      }
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Only an error's message is ever shown, as the rest of it holds the command that failed, which may be AUTH. */
  trouble(error: unknown): void {
    if (this.ending.signal.aborted) return;
    const { shown, password } = this.address;
    // Where a host has several addresses, Node's error has a code and no message.
    const told = messageOf(error) || String((error as NodeJS.ErrnoException).code);
    const isReply = error instanceof Error && error.name === "ReplyError";
    const reason = (isReply && password ? told.replaceAll(password, "***") : told).replace(/\.\s*$/, "");
    if (isReply && !PASSING.test(told)) {
      this.ending.abort();
      this.redis.disconnect();
      return this.onRefused(new InputError(`Redis at ${shown} ${refusalIn(told) ?? `refuses: ${reason}.`}`));
    }
    if (!this.isWaiting) this.say(`waiting for Redis at ${shown}: ${reason}.`);
    this.isWaiting = true;
  }

  /** Stops repeating, and hangs up. If Redis is there, `farewell` has a moment first. What it leaves in Redis expires. */
  async end(farewell: () => Promise<unknown>): Promise<void> {
    const isUp = this.redis.status === "ready" && !this.ending.signal.aborted;
    this.ending.abort();
    if (isUp) {
      const done = Promise.allSettled([this.step]).then(farewell);
      await Promise.race([done.catch(() => undefined), sleep(TIMES.farewell, undefined, { ref: false })]);
    }
    this.redis.disconnect();
  }
}

function refusalIn(reply: string): string | undefined {
  if (reply.startsWith("WRONGPASS")) return "refuses the password, or the user's name.";
  return reply.startsWith("NOAUTH") ? "needs a password. In the URL, write :PASSWORD@ before the host." : undefined;
}
