import { InputError, messageOf } from "../../engine/input/errors.ts";
import { Pool, WorkerDeath, type Spawn } from "../../engine/simulation/pool.ts";
import type { Watch } from "../../engine/simulation/simulate.ts";

/** One core is left to the page. */
const WORKERS = Math.max(1, navigator.hardwareConcurrency - 1);

const spawn: Spawn = (onReply, onDeath) => {
  const worker = new Worker(new URL("./simulation.worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onReply(data);
  worker.onmessageerror = () => onDeath("its reply could not be read");
  worker.onerror = (event) => onDeath(event.message || "its script did not load");
  return { post: (job) => worker.postMessage(job), stop: () => worker.terminate() };
};

/** Work on web workers, with its result so far. Starting it again drops the run before. */
export class Run<Request, Result> {
  /** What `result` is of. */
  request: Request | undefined = $state.raw();
  result: Result | undefined = $state.raw();
  status: "idle" | "running" | "done" | "cancelled" = $state("idle");
  /** Why it failed. There is then no result. */
  failure: string | undefined = $state();

  private readonly work: (pool: Pool, request: Request, watch: Watch<Result>) => Promise<Result>;
  private current: { readonly pool: Pool; readonly ending: AbortController } | undefined;

  constructor(work: (pool: Pool, request: Request, watch: Watch<Result>) => Promise<Result>) {
    this.work = work;
  }

  async start(request: Request): Promise<void> {
    this.drop();
    const run = (this.current = { pool: new Pool(WORKERS, spawn), ending: new AbortController() });
    const { signal } = run.ending;
    this.request = request;
    this.status = "running";
    try {
      const onProgress = (soFar: Result): void => void (this.current === run && (this.result = soFar));
      const result = await this.work(run.pool, request, { signal, onProgress });
      if (this.current !== run) return;
      this.result = result;
      this.status = signal.aborted ? "cancelled" : "done";
    } catch (error) {
      if (this.current !== run) return;
      if (!(error instanceof InputError || error instanceof WorkerDeath)) console.error(error);
      this.drop();
      this.failure = messageOf(error);
    } finally {
      run.pool.close();
    }
  }

  /** Ends it early, and keeps what it has. */
  cancel(): void {
    this.current?.ending.abort();
  }

  /** Stops it at once, and forgets it. */
  drop(): void {
    this.current?.pool.close();
    this.current = this.request = this.result = this.failure = undefined;
    this.status = "idle";
  }
}
