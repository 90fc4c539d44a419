import { availableParallelism } from "node:os";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import type { ResourceLimits } from "node:worker_threads";
import { InputError, messageOf } from "../../input/errors.ts";
import { startThread } from "../../project/thread.ts";
import type { Play } from "../../simulation/play.ts";
import { Abandoned, Pool, WorkerLost, type Crew, type Spawn } from "../../simulation/pool.ts";
import { RefusedRound } from "../../simulation/refusal.ts";
import { EXIT, warn } from "../io/exit.ts";
import { ProgressBar } from "../io/progress.ts";
import type { Setup } from "../load/setup.ts";

/** Under npx one Ctrl-C can arrive twice: from the terminal, and passed on by npm. A second this soon is that echo. */
const ECHO_MS = 300;

export interface WorkerFlags {
  readonly workers?: number;
}

/** What a command that plays on workers is given. */
export interface Run<Players extends Crew = Pool> {
  readonly pool: Players;
  readonly play: Play;
  /** Aborts at the first Ctrl-C. A second ends the process, as usual. */
  readonly signal: AbortSignal;
  readonly progress: ProgressBar;
}

export function threadsOf(script: URL, resourceLimits: ResourceLimits = {}): Spawn {
  return (onReply, onLost) => {
    const worker = startThread(script, { resourceLimits })
      .on("message", onReply)
      .on("messageerror", (error) => onLost(messageOf(error)))
      .on("error", (error) => onLost(messageOf(error)))
      .on("exit", (code) => onLost(`exit code ${code}`));
    return { post: (job) => worker.postMessage(job), stop: () => void worker.terminate() };
  };
}

export function playOf({ game, project, config, seed, betPerLine, buy, force, wand }: Setup): Play {
  return { game, rulesUrl: project?.rulesUrl, gameFile: project?.file, config, seed, betPerLine, buy, force, wand };
}

export function poolOf(workers: number, limits?: ResourceLimits): Pool {
  // A round is many small functions, and V8 stops inlining them too early. This is worth about a tenth in speed.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=3000");
  return new Pool(workers, threadsOf(new URL("./worker.js", import.meta.url), limits));
}

/** Runs `work` on this machine's threads. */
export function onWorkers<Result>(
  setup: Setup,
  { workers = availableParallelism() }: WorkerFlags,
  work: (run: Run) => Promise<Result>,
  limits?: ResourceLimits,
): Promise<Result> {
  return onCrew(setup, poolOf(workers, limits), new ProgressBar(), work);
}

/** Runs `work`, and closes the crew afterwards. If that leaves no result, it says why and ends the process. */
export async function onCrew<Players extends Crew, Result>(
  setup: Setup,
  pool: Players,
  progress: ProgressBar,
  work: (run: Run<Players>) => Promise<Result>,
): Promise<Result> {
  const interruption = new AbortController();
  let echoes: Promise<unknown> | undefined;
  const interrupt = (): void => {
    process.exitCode = EXIT.interrupted;
    interruption.abort();
    pool.windDown();
    echoes ??= setTimeout(ECHO_MS).then(() => process.off("SIGINT", interrupt));
  };
  process.on("SIGINT", interrupt);
  try {
    const run = { pool, play: playOf(setup), signal: interruption.signal, progress };
    const result = await work(run).finally(() => progress.clear());
    if (pool.abandoned) warn(pool.abandoned.message);
    return result;
  } catch (error) {
    if (error instanceof RefusedRound)
      throw new InputError(`round ${error.round}: ${messageOf(setup.blame(error.cause))}`);
    if (!(error instanceof WorkerLost || error instanceof Abandoned)) throw setup.blame(error);
    warn(error.message);
    await pool.close();
    process.exit(error instanceof Abandoned ? EXIT.interrupted : EXIT.bug);
  } finally {
    await pool.close();
    await echoes;
    process.off("SIGINT", interrupt);
  }
}
