// How leaders and workers find each other. Each run has a BullMQ queue of its own, a notice, and a roster of workers.
// BullMQ gives its keys no expiry, so whoever uses a run gives them one, and renews it.
import { QueueKeys } from "bullmq";
import type { Redis } from "ioredis";
import { z } from "zod";
import { readStored } from "./answer.ts";
import { needsSchema } from "./needs.ts";
import { TIMES } from "./times.ts";

export const PREFIX = "arcana";
const RUNS = `${PREFIX}:runs`;
const RUN_ID = /^[\da-f]{12}$/;

/** Those of BullMQ's keys that these jobs bring into being. */
const QUEUE_KEYS = ["wait", "active", "marker", "stalled", "events", "meta", "id"];

const noticeSchema = z.object({ needs: needsSchema, title: z.string().max(500) });

/** Says that a run's leader is alive, and what playing for it takes. */
export type Notice = z.output<typeof noticeSchema>;

const presenceSchema = z.object({
  threads: z.int().min(0).max(256),
  /** Changes while the worker lives. The machines' clocks need not agree. */
  beat: z.number(),
  refusal: z.string().max(500).optional(),
});

export type Presence = z.output<typeof presenceSchema>;

const POST = `
  local stood = redis.call("EXISTS", KEYS[1])
  redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2])
  redis.call("SADD", KEYS[2], ARGV[3])
  redis.call("PEXPIRE", KEYS[2], ARGV[4])
  return stood`;

const SIGN = `
  redis.call("HSET", KEYS[1], ARGV[1], ARGV[2])
  redis.call("PEXPIRE", KEYS[1], ARGV[3])`;

const RENEW = `
  local found = {}
  for at, key in ipairs(KEYS) do found[at] = redis.call("PEXPIRE", key, ARGV[1]) end
  return found`;

const CLEAR = `
  if redis.call("EXISTS", KEYS[1]) == 1 then return end
  redis.call("SREM", KEYS[2], ARGV[1])
  for at = 3, #KEYS do redis.call("DEL", KEYS[at]) end`;

const SWEEP = `
  for _, key in ipairs(KEYS) do
    if redis.call("PTTL", key) == -1 then redis.call("PEXPIRE", key, ARGV[1]) end
  end`;

/** Runs Lua, which Redis does all at once: no kill can come between a write and its expiry. */
export function script(redis: Redis, lua: string, keys: string[], args: (string | number)[]): Promise<unknown> {
  return redis.call("EVAL", [lua, keys.length, ...keys, ...args]);
}

export async function postedRuns(redis: Redis): Promise<string[]> {
  return (await redis.smembers(RUNS)).filter((id) => RUN_ID.test(id));
}

/** Gives an expiry to any key whose keepers were all killed before they could. */
export async function sweep(redis: Redis): Promise<void> {
  for await (const keys of keysUnder(redis, PREFIX)) await script(redis, SWEEP, keys, [TIMES.life]);
}

function keysUnder(redis: Redis, prefix: string): AsyncIterable<string[]> {
  return redis.scanStream({ match: `${prefix}:*`, count: 1_000 });
}

/** One run's keys. */
export class Board {
  readonly id: string;
  private readonly redis: Redis;
  private readonly names = new QueueKeys(PREFIX);

  constructor(redis: Redis, id: string) {
    this.redis = redis;
    this.id = id;
  }

  /** Whether it still stood. If not, any of the run's keys may be gone. */
  async post(notice: Notice): Promise<boolean> {
    const args = [JSON.stringify(notice), TIMES.lock, this.id, TIMES.life];
    return (await script(this.redis, POST, [this.key("notice"), RUNS], args)) === 1;
  }

  async notice(): Promise<Notice | undefined> {
    return readStored(noticeSchema, await this.redis.get(this.key("notice")));
  }

  async sign(worker: string, presence: Presence): Promise<void> {
    await script(this.redis, SIGN, [this.key("roster")], [worker, JSON.stringify(presence), TIMES.life]);
  }

  async strike(worker: string): Promise<void> {
    await this.redis.hdel(this.key("roster"), worker);
  }

  async roster(): Promise<Map<string, Presence>> {
    const roster = new Map<string, Presence>();
    for (const [worker, text] of Object.entries(await this.redis.hgetall(this.key("roster")))) {
      const presence = readStored(presenceSchema, text);
      if (presence) roster.set(worker, presence);
    }
    return roster;
  }

  /** Puts off the expiry of the queue and of these jobs, and says which of the jobs are still there. */
  async renew(jobIds: readonly string[] = []): Promise<boolean[]> {
    const keys = [...jobIds, ...QUEUE_KEYS].map((name) => this.key(name));
    const found = (await script(this.redis, RENEW, keys, [TIMES.life])) as number[];
    return jobIds.map((_, at) => found[at] === 1);
  }

  async takeDown(): Promise<void> {
    await this.redis.del(this.key("notice"));
    await this.clear();
  }

  /** Deletes all of a run, unless its notice stands. */
  async clear(): Promise<void> {
    for await (const keys of keysUnder(this.redis, this.names.getQueueQualifiedName(this.id))) {
      await script(this.redis, CLEAR, [this.key("notice"), RUNS, ...keys], [this.id]);
    }
  }

  private key(name: string): string {
    return this.names.toKey(this.id, name);
  }
}
