import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { freePort, startArcana, startRedis } from "../queue/processes.js";
import { perSecond, report } from "./measure.js";
import { standIn } from "./stand-in.js";

const ROUNDS = 250_000_000;
/** A run's first rounds are many small jobs. Taking off a short run leaves what each further billion costs. */
const FEW = 10_000_000;
const BILLIONS = (ROUNDS - FEW) / 1e9;
const FLAT_OUT = 1e10;
const TELL_CPU = `process.on("exit", () => console.error("cpu", process.cpuUsage().user + process.cpuUsage().system))`;
const env = { ...process.env, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(TELL_CPU)}` };

const cpuOf = ({ stderr }) => Number(/cpu (\d+)\n$/.exec(stderr)[1]) / 1e6;

async function simulate(rounds, ...flags) {
  const start = performance.now();
  const run = await startArcana(["simulate", "--rounds", `${rounds}`, "--json", ...flags], { env }).ended;
  if (run.status !== 0) throw new Error(`simulate ended with ${run.status}: ${run.stderr}`);
  return { stdout: run.stdout, seconds: (performance.now() - start) / 1000, cpu: cpuOf(run) };
}

const folder = mkdtempSync(join(tmpdir(), "arcana-"));
const port = await freePort();
const queue = ["--queue", `redis://127.0.0.1:${port}`];
const server = await startRedis(port, folder);
const redis = new Redis({ host: "127.0.0.1", port });
const workers = [];

async function counters() {
  const info = await redis.info("all");
  const sum = (...names) =>
    names.reduce((all, name) => all + Number(new RegExp(`^${name}:(?:calls=)?([\\d.]+)`, "m").exec(info)?.[1] ?? 0), 0);
  return {
    // BullMQ counts each job as it is added.
    jobs: sum("cmdstat_incr"),
    messages: sum("total_reads_processed", "total_writes_processed"),
    bytes: sum("total_net_input_bytes", "total_net_output_bytes"),
    cpu: sum("used_cpu_user", "used_cpu_sys"),
  };
}

try {
  const local = await simulate(ROUNDS, "--workers", "2");
  for (let count = 0; count < 2; count++) workers.push(startArcana(["worker", "--workers", "1", ...queue], { env }));
  for (const worker of workers) await worker.says("waiting for runs");
  const before = await counters();
  const queued = await simulate(ROUNDS, ...queue);
  const after = await counters();
  if (queued.stdout !== local.stdout) throw new Error("The queue's result is not the local one.");
  const short = await simulate(FEW, ...queue);
  const last = await counters();
  const played = (await Promise.all(workers.map((worker) => worker.kill("SIGTERM")))).map(cpuOf);

  const used = (name) => after[name] - before[name] - (last[name] - after[name]);
  const playing = ((played[0] + played[1]) * ROUNDS) / (ROUNDS + FEW);
  const spent = playing + queued.cpu + after.cpu - before.cpu;
  report("two workers through the queue", local.seconds / queued.seconds, "× local", {
    atLeast: 0.9,
    note: perSecond(ROUNDS / queued.seconds),
  });
  report("the same by CPU time, of all four processes", local.cpu / spent, "× local");
  report("jobs, a billion rounds", used("jobs") / BILLIONS, "");
  for (const [name, amount, unit] of [
    ["messages to and from Redis", used("messages"), ""],
    ["bytes to and from Redis", used("bytes") / 1000, "kB"],
  ]) {
    report(`${name}, a billion rounds`, amount / BILLIONS, unit, {
      note: `${(amount / used("jobs")).toFixed(1)} a job`,
    });
  }

  const machine = await standIn(queue[1]);
  const flatOut = await simulate(FLAT_OUT, ...queue).finally(() => machine.close());
  const end = await counters();
  for (const [name, cpu] of [
    ["Redis", end.cpu - last.cpu],
    ["the leader", flatOut.cpu - short.cpu],
  ]) {
    report(`flat out, CPU time of ${name}, a billion rounds`, (cpu * 1000) / (FLAT_OUT / 1e9), "ms", {
      note: `${((cpu * 1000) / (end.jobs - last.jobs)).toFixed(1)} a job`,
    });
  }
} finally {
  redis.disconnect();
  await Promise.all([server, ...workers].map((running) => running.kill()));
  rmSync(folder, { recursive: true });
}
