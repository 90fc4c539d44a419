import { once } from "node:events";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { counted, formatNumber } from "../../events/wording.ts";
import { InputError } from "../../input/errors.ts";
import { Rerun } from "../../log/rerun.ts";
import { startThread } from "../../project/thread.ts";
import { reportOf, type CheckedFile } from "../../regression/report.ts";
import type { ConfigFlags } from "../flags.ts";
import { checkDestination } from "../io/destination.ts";
import { EXIT, warn } from "../io/exit.ts";
import { isBooks, nameOf } from "../io/input.ts";
import { print, writeOutput } from "../io/output.ts";
import { ProgressBar } from "../io/progress.ts";
import { loadConfigChange } from "../load/config.ts";
import { loadGameAtHand } from "../load/game.ts";
import { LOG_NAME, logFilesIn, noLogsIn, type LogFile } from "../load/log-files.ts";
import { openLog } from "../load/log.ts";
import type { WorkerFlags } from "../threads/workers.ts";
import { FileChecker, type CheckOrder } from "./check-files.ts";
import { checkText, junitOf } from "./check-report.ts";
import { rerunText } from "./rerun.ts";

interface CheckFlags extends ConfigFlags, WorkerFlags {
  readonly update?: boolean;
  readonly json?: boolean;
  readonly junit?: string;
}

/** A worker takes about as long to start as this much takes to check. */
const BYTES_PER_THREAD = 10_000_000;

export async function run(paths: string[], flags: CheckFlags): Promise<void> {
  const atHand = await loadGameAtHand(flags);
  const change = await loadConfigChange(flags, atHand.game);
  const files = logFilesIn(paths);
  if (files.length === 0) throw new InputError(noLogsIn(paths));
  if (flags.junit !== undefined) checkJunitFile(flags.junit);

  const checker = new FileChecker(change, atHand.rulesOf);
  const { preset, sources } = change;
  const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const order = { paths: files.map(({ path }) => path), preset, sources, rulesUrl: atHand.project?.rulesUrl, next };
  const results = await checkAll(checker, order, threadsFor(files, flags));
  const report = reportOf(results);
  const isAsked = preset !== undefined || sources.length > 0;
  // Then it is the flags that are at fault, and not each file.
  if (isAsked && checker.misfit && report.unreadable === files.length) throw checker.misfit;

  const updated: string[] = [];
  for (const [at, file] of files.entries()) {
    if (flags.update && results[at]!.status === "changed" && (await update(file, checker))) updated.push(file.path);
  }
  if (report.unreadable > 0 || (flags.update && updated.length < report.changed)) process.exitCode = EXIT.badInput;
  else if (updated.length < report.changed) process.exitCode = EXIT.finding;
  const asked = { ...flags, paths };
  if (flags.junit !== undefined) await writeOutput(flags.junit, await junitOf(report, asked));
  await print(flags.json ? `${JSON.stringify({ ...report, updated }, null, 2)}\n` : checkText(report, asked, updated));
}

/** In `--junit replays/*`, the first replay is taken for the report's name, and so is no input. */
function checkJunitFile(file: string): void {
  checkDestination(file);
  if (!LOG_NAME.test(file)) return;
  throw new InputError(`--junit: ${file} is named like a log. Name the report first, as in --junit report.xml.`);
}

function threadsFor(files: readonly LogFile[], { workers }: WorkerFlags): number {
  // Only the main thread has stdin, and a pipe can be read just once.
  if (files.some(({ bytes }) => bytes === undefined)) return 1;
  const size = files.reduce((sum, { bytes }) => sum + bytes!, 0);
  return Math.min(files.length, workers ?? Math.min(availableParallelism(), Math.ceil(size / BYTES_PER_THREAD)));
}

/** The main thread is one of the `threads`. */
async function checkAll(checker: FileChecker, order: CheckOrder, threads: number): Promise<CheckedFile[]> {
  const { paths } = order;
  const results = new Map<number, CheckedFile>();
  const progress = new ProgressBar();
  const keep = ([at, result]: [number, CheckedFile]): void => {
    results.set(at, result);
    progress.show(
      results.size / paths.length,
      () => `${formatNumber(results.size)} of ${counted(paths.length, "log")}`,
    );
  };
  // The main thread can say more of a fault, such as the line of the rule that threw.
  const keepIfPlayed = (checked: [number, CheckedFile]): void => {
    const [, result] = checked;
    if (result.status === "same" || (result.status === "changed" && result.win.now !== null)) keep(checked);
  };
  const script = new URL("./check-worker.js", import.meta.url);
  const workers = Array.from({ length: threads - 1 }, () => startThread(script, { workerData: order }));
  const ended = Promise.allSettled(workers.map((worker) => once(worker.on("message", keepIfPlayed), "exit")));
  try {
    for await (const checked of checker.share(order)) {
      keep(checked);
      // Short files are read without a pause, in which to hear from the workers.
      if (workers.length > 0) await setImmediate();
    }
    if (results.size < paths.length) await ended;
    // With those, any that a worker took to its grave.
    for (const [at, path] of paths.entries()) if (!results.has(at)) keep([at, await checker.check(path)]);
    return paths.map((_, at) => results.get(at)!);
  } finally {
    progress.clear();
    for (const worker of workers) void worker.terminate();
  }
}

/** Rewrites a log as its rerun, and says whether it could. */
async function update({ path, bytes }: LogFile, checker: FileChecker): Promise<boolean> {
  try {
    if (bytes === undefined || /\.zip$/i.test(path) || isBooks(path))
      throw new InputError("only a log in a plain or gzipped file can be.");
    const log = await openLog(path);
    const rerun = new Rerun(log.header, ...checker.setupOf(log.header), ({ seq, message }) => {
      if (seq === 0) warn(`${path}: ${message}`);
    });
    await writeOutput(path, rerunText(rerun, log), (source) => source === path);
    const lost = (log.header.overrides?.length ?? 0) - (rerun.header.overrides?.length ?? 0);
    if (lost > 0) warn(`${path}: dropped ${counted(lost, "retimed clip")}, whose events are gone.`);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`${nameOf(path)} was not rewritten: ${error.message}`);
    return false;
  }
}
