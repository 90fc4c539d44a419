import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "bullmq";
import { describe, expect, it } from "vitest";
import { GATE, newFarm, ROUNDS, totalOf } from "./farm.ts";
import { until } from "./processes.js";

const timesIn = (text: string, part: string) => text.split(part).length - 1;
const resumedAt = (stderr: string) => Number(/going on from the ([\d,]+) rounds/.exec(stderr)?.[1].replaceAll(",", ""));

async function expectTotal(leader, rounds = ROUNDS) {
  const { status, stdout, stderr } = await leader.ended;
  expect(status, stderr).toBe(0);
  expect(stdout).toContain(totalOf(rounds));
  expect(JSON.parse(stdout)).toMatchObject({ rounds, complete: true });
  return stderr;
}

const emptied = (farm) => until(async () => (await farm.keys()).length === 0);

/** Whether the ledger has rounds in it. */
const saved = (farm) => until(async () => (await farm.keys()).some((key) => key.includes("ledger")));

describe.concurrent("a run on many machines", () => {
  it("prints what one machine does, for leaders of different commands at once", async (test) => {
    const farm = await newFarm(test);
    await farm.redis();
    farm.worker("--workers 2", farm.folder);
    const lines = [
      'simulate --rounds 2e4 --from 7 --bet 3 --preset wand --wand {"deck":[]} --force T_FOOL:0,3 --json',
      'rtp --config {"tarots":{"chancePercent":0.1,"countWeights":[0,1],"priority":["CUPS"]}} --seconds 600 --json',
      "find FeatureTriggered(feature=DEATH) --limit 3 --seed 5",
    ];
    const leaders = lines.map((line) => farm.leader(line, farm.folder));
    for (const [at, line] of lines.entries()) {
      const local = await farm.arcana(`${line} --workers 1`, farm.folder).ended;
      expect(local.status, local.stderr).toBe(0);
      expect(await leaders[at].ended).toMatchObject({ status: 0, stdout: local.stdout });
    }
    await emptied(farm);
  });

  it("counts a job once when it loses two workers", async (test) => {
    const farm = await newFarm(test);
    await farm.redis();
    const leader = farm.leader();
    for (const times of [1, 2]) {
      const worker = farm.worker();
      await farm.atGate(times);
      await worker.kill();
    }
    farm.openGate();
    farm.worker();
    await expectTotal(leader);
    expect(farm.playersOf(GATE)).toHaveLength(3);
    await emptied(farm);
  });

  it("goes on where a killed leader was, and all that it left expires", async (test) => {
    const farm = await newFarm(test);
    await farm.redis();
    // As if of an earlier run, whose keepers were all killed before they could give it an expiry.
    const stray = "arcana:0123456789ab:active";
    await farm.ask((redis) => redis.lpush(stray, "job-1"));
    farm.worker();
    const first = farm.leader();
    await farm.atGate();
    await saved(farm);
    await first.kill();
    expect(await farm.ask((redis) => redis.pttl(stray))).toBeGreaterThan(0);
    await farm.ask((redis) => redis.del(stray));
    // The worker stops the rule that is held at the gate, and clears the run away.
    await until(async () => (await farm.keys()).length === 1);
    const [ledger] = await farm.keys();
    expect(await farm.ask((redis) => redis.ttl(ledger))).toBeGreaterThan(6 * 24 * 3600);

    farm.forget(1);
    farm.openGate();
    expect(resumedAt(await expectTotal(farm.leader()))).toBeGreaterThan(0);
    expect(farm.playersOf(1)).toEqual([]);
    await emptied(farm);
  });

  it("outlasts Redis, which comes back with old data and then with none", async (test) => {
    const farm = await newFarm(test);
    const leader = farm.leader();
    await leader.says("waiting for Redis");
    let redis = await farm.redis();
    await leader.says("waiting for a worker");
    await farm.ask((client) => client.save());
    const worker = farm.worker();
    await farm.atGate();

    // Counted against each other, as a busy machine can keep Redis silent for long enough to add a wait.
    const openWaits = () => timesIn(leader.stderr, "waiting for Redis") - timesIn(leader.stderr, "answers. Going on.");
    for (const losesData of [false, true]) {
      await redis.kill();
      await until(() => openWaits() === 1);
      if (losesData) rmSync(join(farm.folder, "dump.rdb"));
      redis = await farm.redis();
      await until(() => openWaits() === 0);
    }
    // The leader writes its ledger again.
    await saved(farm);
    farm.openGate();
    const stderr = await expectTotal(leader);
    expect(stderr).toMatch(/waiting for a worker.*\n(.*%.*\n)*arcana: going on, with 1 thread/);
    await emptied(farm);

    await redis.kill();
    expect(await worker.kill("SIGINT")).toMatchObject({ status: 130 });
    expect(stderr + worker.stderr).not.toContain("Warning");
  });

  it("is stopped by Ctrl-C on either side, and goes on under two leaders at once", async (test) => {
    const farm = await newFarm(test);
    await farm.redis();
    // With these locks, a job that comes back in time was handed back.
    const patient = { ARCANA_TEST_LOCK_MS: "100000" };
    const leader = farm.leader();
    const worker = farm.arcana(`worker --queue ${farm.url} --workers 1`, undefined, patient);
    await farm.atGate();
    expect(await worker.kill("SIGINT")).toMatchObject({ status: 130 });
    farm.worker("--workers 2");
    await farm.atGate(2);

    const { status, stdout, stderr } = await leader.kill("SIGINT");
    const { rounds, complete } = JSON.parse(stdout);
    expect([status, complete, rounds < GATE]).toEqual([130, false, true]);
    expect(stdout).toContain(totalOf(rounds));
    expect(stderr).toContain("the same command goes on from here");

    farm.forget(1);
    const first = farm.leader();
    await first.says("going on from");
    const second = farm.leader();
    await second.says("going on from");
    farm.openGate();
    expect(resumedAt(await expectTotal(first))).toBe(rounds);
    // The first may have come nearer to the gate meanwhile.
    expect(resumedAt(await expectTotal(second))).toSatisfy((played) => played >= rounds && played < GATE);
    expect(farm.playersOf(1)).toEqual([]);
    await emptied(farm);
  });

  it("is left by a worker with other rules to one with the same, and no code or password shows", async (test) => {
    const password = "s3cret/#pass";
    const farm = await newFarm(test, password);
    await farm.redis();
    const other = farm.worker("--workers 1", farm.project("edited", "spin.multiply(2);"));
    const leader = farm.arcana(`simulate --rounds ${ROUNDS} --json --queue`, undefined, { ARCANA_QUEUE: farm.url });
    await leader.says('refuses this run, as its rules of "counting" differ from the leader\'s');
    await leader.says("waiting for a worker");

    await farm.withQueue(async (queue) => {
      const [job] = await queue.getWaiting();
      expect(Object.keys(job.data.play)).toEqual(["config", "seed", "betPerLine"]);
      await job.updateData({ ...job.data, play: { ...job.data.play, rulesUrl: "data:text/javascript," } });
    });
    for (const key of await farm.keys()) expect(await farm.ask((redis) => redis.pttl(key)), key).not.toBe(-1);

    farm.openGate();
    const worker = farm.worker();
    expect(timesIn(await expectTotal(leader), "refuses")).toBe(1);
    expect(farm.playersOf(1)).toEqual([worker.pid]);
    expect(leader.stderr).toContain("playing a job again, as a worker cannot use its job: play.rulesUrl");

    const wrong = await farm.arcana(`rtp --queue redis://:s3cret@127.0.0.1:${farm.port}`, farm.folder).ended;
    expect(wrong).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("refuses the password") });
    const none = await farm.arcana(`worker --queue redis://127.0.0.1:${farm.port}`, farm.folder).ended;
    expect(none).toMatchObject({ status: 2, stderr: expect.stringContaining("needs a password") });
    for (const { stdout, stderr } of [leader, worker, other, wrong]) expect(stdout + stderr).not.toContain("s3cret");
  });

  it("tells of a rule that throws, a failed invariant and a thread that dies", async (test) => {
    const farm = await newFarm(test);
    await farm.redis();
    const rule = 'if (spin.round === 150) throw new Error("out of coins"); if (spin.round === 1001) process.exit(3);';
    const [here, there] = [farm.project("one", rule), farm.project("and/another", rule)];
    const invariant = "export default (events) => events[0].round !== 120;";
    for (const folder of [here, there]) writeFileSync(join(folder, "never.ts"), invariant);
    farm.worker("--workers 2 --invariant never.ts", there);

    const thrown = await farm.leader("simulate --rounds 1000", here).ended;
    expect(thrown).toMatchObject({ status: 2, stdout: "" });
    expect(thrown.stderr).toMatch(/^arcana: arcana\.game\.ts:12:\d+: round 150 of seed 1: out of coins$/m);

    const found = await farm.leader("find --invariant never.ts", here).ended;
    expect(found).toMatchObject({ status: 0, stderr: expect.stringContaining("round 120 fails") });

    const died = await farm.leader("simulate --from 1001 --rounds 10", here).ended;
    expect(died).toMatchObject({
      status: 70,
      stdout: "",
      stderr: expect.stringContaining("a worker died (exit code 3)"),
    });
    await emptied(farm);
  });

  it("adds up 10¹¹ rounds exactly with few jobs in Redis, and takes no answer that is not of its job", async (test) => {
    const farm = await newFarm(test);
    await farm.redis();
    /** Runs a leader against a stand-in for a worker, which gives `resultOf` each span at ten million rounds a millisecond. */
    async function answering(resultOf) {
      const leader = farm.leader("simulate --rounds 1e11 --json");
      await farm.withQueue(async (queue, options) => {
        const answer = async ({ data: { span } }) => {
          mostJobs = Math.max(mostJobs, await queue.count());
          return { result: resultOf(span), milliseconds: span.count / 1e7 };
        };
        const worker = new Worker(queue.name, answer, options).on("error", () => {});
        await leader.ended.finally(() => worker.close());
      });
      return leader.ended;
    }
    let mostJobs = 0;
    const prize = 1_000_000_007n;
    const none = { rounds: 0, win: "0", first: null };
    function tallyOf({ from, count }) {
      const all = { rounds: count, win: `${prize * BigInt(count)}`, first: from };
      const groups = { anyFeature: none, noSymbol: all, capped: none, features: [], symbols: [none] };
      const figures = [{ id: "sizes", all: none, cases: [] }];
      const bins = [...Array(13).fill(none), all];
      return {
        rounds: count,
        squares: `${prize ** 2n * BigInt(count)}`,
        bins,
        ...groups,
        figures,
        largest: [{ win: Number(prize), round: from }],
      };
    }

    const whole = await answering(tallyOf);
    expect(whole.stdout, whole.stderr).toContain('"totalWin": 100000000700000000000,');
    expect(JSON.parse(whole.stdout)).toMatchObject({ rounds: 1e11, standardDeviation: 0 });
    expect(mostJobs).toBeLessThanOrEqual(2);

    const short = await answering(({ from, count }) => tallyOf({ from, count: count - 1 }));
    expect(short).toMatchObject({ status: 2, stdout: "" });
    expect(short.stderr).toMatch(/arcana: a worker's answer cannot be used: it is not of the rounds .*\n$/);
  });
});
