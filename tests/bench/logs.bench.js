import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bareRate, perSecond, report, timeCommand } from "./measure.js";

const ROUNDS = 1_000_000;

const folder = mkdtempSync(join(tmpdir(), "arcana-bench-"));
const log = join(folder, "long.arcana.jsonl");

function time(name, atLeast, ...args) {
  const bare = bareRate();
  const { seconds, megabytes, stdout } = timeCommand(...args);
  report(name, ROUNDS / seconds / bare, "× bare", { atLeast, note: perSecond(ROUNDS / seconds) });
  report(`${name}, peak memory`, megabytes, "MB", { under: 300 });
  return stdout;
}

try {
  time("play to a file", 0.02, "play", "--rounds", `${ROUNDS}`, "--out", log);
  const [, events] = /([\d,]+) events/.exec(time("verify", 0.01, "verify", log));
  report("that log's length", Number(events.replaceAll(",", "")) / 1e6, "million", { atLeast: 10, note: "events" });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
