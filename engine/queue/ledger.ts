import type { Redis } from "ioredis";
import { z } from "zod";
import { InputError } from "../input/errors.ts";
import { total } from "../rules/total.ts";
import type { Done } from "../simulation/jobs.ts";
import type { Stretch } from "../simulation/pace.ts";
import { addSamples, type Sample } from "../simulation/sample.ts";
import type { Matches } from "../simulation/search.ts";
import { addTallies, type Tally } from "../simulation/tally.ts";
import { plain, readResult, readStored } from "./answer.ts";
import { PREFIX, script } from "./board.ts";
import type { Say } from "./link.ts";
import { TIMES } from "./times.ts";

/** What the first `count` rounds of a stretch came to. */
interface Entry {
  readonly count: number;
  readonly result: Done["result"];
}

const storedSchema = z.object({ count: z.int().min(1), result: z.unknown() });
type Stored = z.output<typeof storedSchema>;

const SAVE = `
  for at = 2, #ARGV, 2 do redis.call("HSET", KEYS[1], ARGV[at], ARGV[at + 1]) end
  redis.call("PEXPIRE", KEYS[1], ARGV[1])
  return redis.call("HLEN", KEYS[1])`;

/**
 * How far a command has come, for a leader that is started again. It has one entry for each stretch, however many jobs
 * that took. Any entry is true by itself, so it does no harm if Redis loses some, or two leaders write them.
 */
export class Ledger {
  private readonly redis: Redis;
  private readonly key: string;
  private readonly say: Say;
  /** An earlier leader's, which can be checked only once their stretches are known. */
  private readonly inherited = new Map<string, Stored>();
  private readonly entries = new Map<string, Entry>();
  private readonly unsaved = new Set<string>();

  constructor(redis: Redis, command: string, say: Say) {
    this.redis = redis;
    this.key = `${PREFIX}:ledger:${command}`;
    this.say = say;
  }

  get isEmpty(): boolean {
    return this.entries.size + this.inherited.size === 0;
  }

  /** Gives the number of rounds that are already played. */
  async load(): Promise<number> {
    for (const [name, text] of Object.entries(await this.redis.hgetall(this.key))) {
      const stored = readStored(storedSchema, text);
      if (stored) this.inherited.set(name, stored);
    }
    return total([...this.inherited.values()], ({ count }) => count);
  }

  /** What is known of a stretch as it starts. */
  open(name: string, stretch: Stretch): Entry | undefined {
    const stored = this.inherited.get(name);
    this.inherited.delete(name);
    if (!stored) return this.entries.get(name);
    try {
      const count = Math.min(stored.count, stretch.span.count);
      const result = readResult(stored.result, { ...stretch, span: { ...stretch.span, count } });
      this.entries.set(name, { count, result });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.say(`the record of rounds from ${stretch.span.from} is damaged, so they are played again: ${error.message}`);
    }
    return this.entries.get(name);
  }

  /** `piece` is of the rounds that follow those that are known of its stretch. */
  add(name: string, piece: Stretch, result: Done["result"]): void {
    // A search that was refused has not played all of its rounds.
    if (piece.kind === "search" && (result as Matches).refusal) return;
    const earlier = this.entries.get(name);
    this.entries.set(name, {
      count: (earlier?.count ?? 0) + piece.span.count,
      result: earlier ? sumOf(piece.kind, earlier.result, result) : result,
    });
    this.unsaved.add(name);
  }

  async save(): Promise<void> {
    const names = [...this.unsaved];
    const expected = this.entries.size;
    this.unsaved.clear();
    let kept = 0;
    try {
      const fields = names.flatMap((name) => [name, JSON.stringify(plain(this.entries.get(name)!))]);
      kept = (await script(this.redis, SAVE, [this.key], [TIMES.ledger, ...fields])) as number;
    } finally {
      // Redis has lost its data, or another leader of this command has finished.
      if (kept < expected) for (const name of this.entries.keys()) this.unsaved.add(name);
    }
  }

  async discard(): Promise<void> {
    await this.redis.del(this.key);
  }
}

function sumOf(kind: Stretch["kind"], earlier: Done["result"], later: Done["result"]): Done["result"] {
  switch (kind) {
    case "tally":
      return addTallies(earlier as Tally, later as Tally);
    case "sample":
      return addSamples(earlier as Sample, later as Sample);
    case "search":
      return { rounds: (earlier as Matches).rounds.concat((later as Matches).rounds) };
  }
}
