import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { playBare } from "./bare-loop.js";

const MAIN = fileURLToPath(new URL("../../dist/engine/cli/main.js", import.meta.url));
const USAGE = new URL("usage.js", import.meta.url).href;

/** Prints one figure. With `atLeast` or `under` it is a target, and missing it fails the bench. */
export function report(name, value, unit, { atLeast, under, note = "" } = {}) {
  const target = atLeast !== undefined ? `≥ ${atLeast}` : under !== undefined ? `< ${under}` : "";
  const holds = value >= (atLeast ?? -Infinity) && value < (under ?? Infinity);
  if (!holds) process.exitCode = 1;
  const figure = value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
  const verdict = target && `${holds ? "holds " : "MISSED"} ${target}`;
  console.log(`  ${name.padEnd(48)}${figure.padStart(9)} ${unit.padEnd(8)}${verdict.padEnd(15)}${note}`.trimEnd());
}

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))];
}

export function perSecond(rounds) {
  return `${Math.round(rounds).toLocaleString("en-US", { maximumSignificantDigits: 3 })} rounds/s`;
}

const WARM_SLICES = 40;
const SLICES = 150;
const BARE_SLICE = 100_000;

function cpuRate(play, from, count) {
  const before = process.cpuUsage();
  play(from, count);
  const { user, system } = process.cpuUsage(before);
  return count / ((user + system) / 1e6);
}

/**
 * The speed of `play(from, count)` beside a yardstick's, which is the bare loop unless another is given. They take turns in short slices, timed by CPU time,
 * and the median counts, so whatever else the machine does touches both alike.
 */
export function against(play, count, yardstick = playBare) {
  const slices = Array.from({ length: WARM_SLICES + SLICES }, (_, at) => ({
    bare: cpuRate(yardstick, 1 + at * BARE_SLICE, BARE_SLICE),
    own: cpuRate(play, 1 + at * count, count),
  })).slice(WARM_SLICES);
  const median = (valueOf) => percentile(slices.map(valueOf), 0.5);
  return { ratio: median(({ bare, own }) => own / bare), rate: median(({ own }) => own) };
}

const COMMAND_SLICE_MS = 200;

/**
 * The same for a command that plays so many rounds. It is timed by the clock, start-up included, and is stopped five
 * times a second for the bare loop to take its turn.
 */
export async function commandAgainst(rounds, ...args) {
  for (let slice = 0; slice < WARM_SLICES; slice++) playBare(1, BARE_SLICE);
  let resumed = performance.now();
  const command = spawn(process.execPath, [MAIN, ...args], { stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(command, "exit");
  let [seconds, bareRounds] = [0, 0];
  for (let ended; !ended; resumed = performance.now()) {
    command.kill("SIGCONT");
    ended = await Promise.race([exited, setTimeout(COMMAND_SLICE_MS)]);
    command.kill("SIGSTOP");
    const slice = (performance.now() - resumed) / 1000;
    seconds += slice;
    bareRounds += slice * cpuRate(playBare, 1, BARE_SLICE);
  }
  if (command.exitCode !== 0) throw new Error(`arcana ${args.join(" ")} ended with ${await exited}`);
  return { ratio: rounds / bareRounds, rate: rounds / seconds };
}

/** In rounds a second. */
export function bareRate() {
  return percentile(
    Array.from({ length: SLICES }, () => cpuRate(playBare, 1, BARE_SLICE)),
    0.5,
  );
}

/** Runs the built command, and gives its output, its time by the clock and its peak memory. */
export function timeCommand(...args) {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", USAGE, MAIN, ...args], {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`arcana ${args.join(" ")} ended with ${status}: ${output[2]}`);
  return { stdout: output[1], seconds, megabytes: Number(output[3]) / 1000 };
}

/** The CPU time of `parse` or `readLog` on a log's text, in seconds. Each starts cold, in a process of its own. */
export function timeReading(reader, file) {
  const script = fileURLToPath(new URL("read-once.js", import.meta.url));
  return Number(execFileSync(process.execPath, [script, reader, file], { encoding: "utf8" }));
}
