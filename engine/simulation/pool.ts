import type { Done, Job, Reply } from "./jobs.ts";
import { errorOf } from "./refusal.ts";

/** A thread that answers each job with `replyTo`, in order. */
export interface Thread {
  post(job: Job): void;
  stop(): void;
}

/** Starts a thread. Node and the browser each have their own. */
export type Spawn = (onReply: (reply: Reply) => void, onDeath: (reason: string) => void) => Thread;

/** A worker stopped with work undone, so the run has no whole result. */
export class WorkerDeath extends Error {
  constructor(reason: string) {
    super(`a worker died (${reason}), so the run was given up rather than report a short total.`);
  }
}

interface Task {
  readonly job: Job;
  resolve(done: Done): void;
  reject(error: Error): void;
}

interface Worker {
  readonly thread: Thread;
  readonly tasks: Task[];
}

/** A worker holds its next job too, so that it never waits for the main thread. */
const TASKS_PER_WORKER = 2;

/** Workers, started as they are needed. Once one dies, every job fails. */
export class Pool {
  private readonly size: number;
  private readonly spawn: Spawn;
  private readonly workers: Worker[] = [];
  private readonly waiting: Task[] = [];
  private failure: Error | undefined;

  constructor(size: number, spawn: Spawn) {
    this.size = size;
    this.spawn = spawn;
  }

  /**
   * Runs jobs side by side, and yields each with its result in the order given, so that no outcome depends on the
   * number of workers. It takes only a few jobs ahead. Once `signal` aborts, it ends after the job that is next.
   */
  async *inOrder<Given extends Job>(
    jobs: Iterable<Given>,
    signal?: AbortSignal,
  ): AsyncGenerator<Done<Given["kind"]> & { readonly job: Given }> {
    const source = jobs[Symbol.iterator]();
    const running: { job: Given; done: Promise<Done<Given["kind"]>> }[] = [];
    try {
      do {
        while (running.length < this.size * (TASKS_PER_WORKER + 1)) {
          const { done: exhausted, value: job } = source.next();
          if (exhausted) break;
          running.push({ job, done: this.run(job) });
        }
        const next = running.shift();
        if (!next) return;
        yield { ...(await next.done), job: next.job };
      } while (!signal?.aborted);
    } finally {
      const dropped = new Set<Job>(running.map(({ job }) => job));
      this.waiting.splice(0, Infinity, ...this.waiting.filter(({ job }) => !dropped.has(job)));
    }
  }

  /** Stops the workers at once. */
  close(): void {
    this.fail(new Error("The pool is closed."));
  }

  run<Given extends Job>(job: Given): Promise<Done<Given["kind"]>> {
    const done = new Promise<Done>((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting.push({ job, resolve, reject });
      this.dispatch();
    });
    // A job may fail before its turn, or after the caller has gone. Whoever awaits it still gets the error.
    done.catch(() => undefined);
    return done as Promise<Done<Given["kind"]>>;
  }

  private dispatch(): void {
    while (this.waiting.length > 0) {
      const holding = (count: number): Worker | undefined => this.workers.find(({ tasks }) => tasks.length <= count);
      const worker = holding(0) ?? (this.workers.length < this.size ? this.start() : holding(TASKS_PER_WORKER - 1));
      if (!worker) return;
      const task = this.waiting.shift()!;
      worker.tasks.push(task);
      worker.thread.post(task.job);
    }
  }

  private start(): Worker {
    const tasks: Task[] = [];
    const onReply = (reply: Reply): void => {
      const task = tasks.shift();
      if ("refusal" in reply) task?.reject(errorOf(reply.refusal));
      else task?.resolve(reply);
      this.dispatch();
    };
    const worker = { tasks, thread: this.spawn(onReply, (reason) => this.fail(new WorkerDeath(reason))) };
    this.workers.push(worker);
    return worker;
  }

  private fail(error: Error): void {
    this.failure ??= error;
    const workers = this.workers.splice(0);
    const tasks = [...workers.flatMap((worker) => worker.tasks.splice(0)), ...this.waiting.splice(0)];
    for (const task of tasks) task.reject(this.failure);
    for (const { thread } of workers) thread.stop();
  }
}
