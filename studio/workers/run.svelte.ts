import { InputError, messageOf } from "../../engine/input/index.ts";
import { Abandoned, Pool, WorkerLost, type Spawn, type Watch } from "../../engine/simulation/index.ts";

/** One core is left to the page. */
const WORKERS = Math.max(1, navigator.hardwareConcurrency - 1);

const spawn: Spawn = (onReply, onLost) => {
  const worker = new Worker(new URL("./simulation.worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onReply(data);
  worker.onmessageerror = () => onLost("its reply could not be read");
  worker.onerror = (event) => onLost(event.message || "its script did not load");
  return { post: (job) => worker.postMessage(job), stop: () => worker.terminate() };
};

export type Work<Request, Result> = (pool: Pool, request: Request, watch: Watch<Result>) => Promise<Result>;

/** Work on web workers, with its result so far. Starting it again drops the run before. */
export class Run<Request, Result> {
  /** What `result` is of. */
  request: Request | undefined = $state.raw();
  result: Result | undefined = $state.raw();
  status: "idle" | "running" | "done" | "cancelled" = $state("idle");
  /** Why it failed. There is then no result. */
  failure: string | undefined = $state();
  /** Where a cancelled run had to be stopped by force. */
  stuck: string | undefined = $state();

  private readonly work: Work<Request, Result>;
  private readonly report: (error: unknown) => void;
  private current: { readonly pool: Pool; readonly ending: AbortController } | undefined;

  /** `report` hears of each failure, which may be a throw in a user's rule. */
  constructor(work: Work<Request, Result>, report: (error: unknown) => void) {
    this.work = work;
    this.report = report;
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
      this.stuck = run.pool.abandoned?.message;
      this.status = signal.aborted ? "cancelled" : "done";
    } catch (error) {
      if (this.current !== run) return;
      if (!(error instanceof InputError || error instanceof WorkerLost || error instanceof Abandoned))
        console.error(error);
      this.drop();
      this.failure = messageOf(error);
      this.report(error);
    } finally {
      run.pool.close();
    }
  }

  /** Ends it early, and keeps what it has. */
  cancel(): void {
    if (this.status !== "running") return;
    this.current!.ending.abort();
    this.current!.pool.windDown();
  }

  /** Stops it at once, and forgets it. */
  drop(): void {
    this.current?.pool.close();
    this.current = this.request = this.result = this.failure = this.stuck = undefined;
    this.status = "idle";
  }
}
