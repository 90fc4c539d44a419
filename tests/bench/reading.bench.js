// Reading a log as the studio and most commands do: every line parsed and checked. `verify` is in the part `logs`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readLog } from "../../dist/engine/index.js";
import { percentile, report, timeCommand, timeReading } from "./measure.js";

const EVENTS_A_ROUND = 11;
const SIZES = [100_000, 1_000_000];
const PAIRS = 5;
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

function compareWithParsing(file) {
  const pairs = Array.from({ length: PAIRS }, () => [timeReading("parse", file), timeReading("readLog", file)]);
  const median = (valueOf) => percentile(pairs.map(valueOf), 0.5);
  const note = `${median(([, own]) => own).toFixed(1)} s`;
  report(
    "readLog, 1,000,000 events",
    median(([bare, own]) => own / bare),
    "× parse",
    { under: 1.5, note },
  );
}

try {
  measure("streamed", ".jsonl", "show", "FILE", "--json");
  compareWithParsing(join(folder, `${SIZES.at(-1)}.jsonl`));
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
