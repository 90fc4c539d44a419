import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import type { TestContext } from "vitest";
import { freePort, startArcana, startRedis, until } from "./processes.js";

export const ROUNDS = 20_000;
export const GATE = 12_345;
const PRIZE = 1_000_000_007;
const LOCK_MS = 2_000;

/** Round n wins n prizes, so a round that is lost or counted twice shows. The sum passes 2⁵³. */
export const totalOf = (rounds: number) => `"totalWin": ${(BigInt(PRIZE) * BigInt(rounds) * BigInt(rounds + 1)) / 2n},`;

/** Whoever plays round 1 or the gate's round leaves their process's number. The gate holds them until it is opened. */
const gameWith = (rule: string) => `import { appendFileSync, existsSync } from "node:fs";
  import { defineGame, event, field, pay } from "arcana-engine/define";
  const Paid = event("Paid", { fields: { amount: field.whole() }, does: [pay({ payout: "amount" })] });
  const sizes = { id: "sizes", title: "Sizes", label: "Size" };
  const farm = process.env.FARM;
  export default defineGame({
    id: "counting", version: "1", grid: { cols: 2, rows: 2 }, events: [Paid], figures: [sizes], config: { symbols: [{ id: "A" }] },
    play(spin) {
      spin.land(() => "A");
      if (spin.round === 1 || spin.round === ${GATE}) appendFileSync(farm + "/round-" + spin.round, process.pid + "\\n");
      while (spin.round === ${GATE} && !existsSync(farm + "/open")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      ${rule}
      spin.tally(sizes, spin.round % 3 || "none");
      spin.emit(Paid, { amount: spin.round * ${PRIZE} });
    },
  });`;

/** A Redis, and the game in a folder for each machine. All that is started ends with the test. */
export async function newFarm({ onTestFinished }: TestContext, password = "") {
  const folder = mkdtempSync(join(tmpdir(), "arcana-"));
  const port = await freePort();
  const url = `redis://${password && `:${encodeURIComponent(password)}@`}127.0.0.1:${port}`;
  const started = [];
  onTestFinished(async () => {
    await Promise.all(started.map((one) => one.kill()));
    rmSync(folder, { recursive: true, force: true });
  });

  function project(name: string, rule = "") {
    const cwd = join(folder, name);
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, "arcana.game.ts"), gameWith(rule));
    return cwd;
  }
  const [here, there] = [project("leader"), project("far/away")];

  function arcana(line: string, cwd = here, env = {}) {
    const all = { ...process.env, FARM: folder, ARCANA_TEST_LOCK_MS: `${LOCK_MS}`, ...env };
    started.push(startArcana(line.split(" "), { cwd, env: all }));
    return started.at(-1);
  }

  async function ask(question: (redis: Redis) => Promise<unknown>) {
    const redis = new Redis({ host: "127.0.0.1", port, password, maxRetriesPerRequest: null });
    return question(redis).finally(() => redis.disconnect());
  }

  /** Works on the queue of the one run that there is, once it is there. */
  function withQueue(work) {
    return ask(async (connection) => {
      await until(async () => (await connection.scard("arcana:runs")) > 0);
      const [run] = await connection.smembers("arcana:runs");
      const options = { connection, prefix: "arcana" };
      const queue = new Queue(run, { ...options, skipMetasUpdate: true });
      return work(queue, options).finally(() => queue.close());
    });
  }

  const fileOf = (round: number) => join(folder, `round-${round}`);

  /** Each process once: on a busy machine a lock can lapse, and a worker then plays its own job again. */
  function playersOf(round: number) {
    const pids = existsSync(fileOf(round)) ? readFileSync(fileOf(round), "utf8").match(/\d+/g) : [];
    return [...new Set(pids)].map(Number);
  }

  return {
    folder,
    url,
    port,
    project,
    arcana,
    ask,
    withQueue,
    playersOf,
    forget: (round: number) => rmSync(fileOf(round)),
    async redis() {
      started.push(await startRedis(port, folder, "--requirepass", password));
      return started.at(-1);
    },
    leader: (line = `simulate --rounds ${ROUNDS} --json`, cwd = here) => arcana(`${line} --queue ${url}`, cwd),
    worker: (flags = "--workers 1", cwd = there) => arcana(`worker --queue ${url} ${flags}`, cwd),
    keys: () => ask((redis) => redis.keys("*")),
    atGate: (times = 1) => until(() => playersOf(GATE).length >= times),
    openGate: () => writeFileSync(join(folder, "open"), ""),
  };
}
