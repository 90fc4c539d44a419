// Reading a log as the studio and most commands do: every line parsed and checked. `verify` is in the part `logs`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readLog } from "../../dist/engine/index.js";
import { report, timeCommand } from "./measure.js";

const EVENTS_A_ROUND = 11;
const SIZES = [100_000, 1_000_000];
const folder = mkdtempSync(join(tmpdir(), "arcana-bench-"));

function measure(name, suffix, ...command) {
  const [short, long] = SIZES.map((events) => {
    const file = join(folder, `${events}${suffix}`);
    timeCommand("play", "--rounds", `${Math.ceil(events / EVENTS_A_ROUND)}`, "--out", file);
    const { seconds, megabytes } = timeCommand(...command.with(1, file));
    report(`${name}, ${events.toLocaleString("en-US")} events`, seconds, "s", { note: `${Math.round(megabytes)} MB` });
    return seconds;
  });
  report("  ten times the events take", long / short, "× time", { under: 12 });
}

try {
  measure("streamed", ".jsonl", "show", "FILE", "--json");
  measure("streamed, gzipped", ".jsonl.gz", "show", "FILE", "--json");
  measure("held whole", ".jsonl", "export", "FILE", "--as", "log", "--out", join(folder, "copy"));
} finally {
  rmSync(folder, { recursive: true, force: true });
}

const bomb = Buffer.concat(new Array(100).fill(gzipSync(Buffer.alloc(100_000_000, " "))));
const start = performance.now();
try {
  readLog(bomb);
  process.exitCode = 1;
} catch (error) {
  if (error.name !== "InputError") throw error;
  report("refusing 10 GB of gzipped spaces", (performance.now() - start) / 1000, "s", { under: 1 });
}
