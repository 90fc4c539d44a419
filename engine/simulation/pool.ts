import type { Done, Job, Order, Reply } from "./jobs.ts";
import { Paces, type Stretch } from "./pace.ts";
import { errorOf } from "./refusal.ts";

/** A thread that answers each job with `replyTo`, in order. */
interface Thread {
  post(order: Order): void;
  stop(): void;
}

/** Starts a thread. Node and the browser each have their own. */
export type Spawn = (onReply: (reply: Reply) => void, onLost: (reason: string) => void) => Thread;

/** A job, with what it came to. */
export type Played<Given extends Job> = Done<Given["kind"]> & { readonly job: Given };

/** What plays a run's rounds: a `Pool` of this machine's threads, or other machines through a queue. */
export interface Crew {
  /** Set once the run has been ended with a job undone. */
  readonly abandoned: Abandoned | undefined;
  run<Given extends Job>(job: Given): Promise<Done<Given["kind"]>>;
  /** Cuts the stretches into jobs, and yields each with its result, in order and with no gap. */
  inPieces<Given extends Stretch>(stretches: Iterable<Given>, signal?: AbortSignal): AsyncGenerator<Played<Given>>;
  /** The clock of a run's time limit, in milliseconds. */
  now(): number;
  /** Tells it that the run is to end. */
  windDown(): void;
  close(): void | Promise<void>;
}

/** A worker stopped with work undone, so the run has no whole result. */
export class WorkerLost extends Error {
  readonly reason: string;

  constructor(reason: string) {
    super(`a worker died (${reason}), so the run was given up rather than report a short total.`);
    this.reason = reason;
  }
}

/** A run was ended while a job would not end. */
export class Abandoned extends Error {
  constructor(message = "stopped before any round was played.") {
    super(message);
  }
}

function abandonedIn(job: Job): Abandoned {
  if (!("span" in job)) return new Abandoned();
  const rounds = `rounds ${job.span.from} to ${job.span.from + job.span.count - 1} of seed ${job.play.seed}`;
  return new Abandoned(`stopped in ${rounds}, which had not ended. A rule may be looping for ever.`);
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

/** A job takes about a tenth of this. */
const PATIENCE_MS = 1_500;

/** Workers, started as they are needed. Once one dies, every job fails. */
export class Pool implements Crew {
  private readonly size: number;
  private readonly spawn: Spawn;
  private readonly workers: Worker[] = [];
  private readonly waiting: Task[] = [];
  private readonly paces = new Paces();
  private failure: Error | undefined;
  /** The job that `inOrder` is waiting for. */
  private awaited: Job | undefined;
  private patience: ReturnType<typeof setTimeout> | undefined;

  constructor(size: number, spawn: Spawn) {
    this.size = size;
    this.spawn = spawn;
  }

  /**
   * Runs jobs side by side, and yields each with its result in the order given, so that no outcome depends on the
   * number of workers. It takes only a few jobs ahead. Once `signal` aborts, it ends after the job that is next.
   */
  async *inOrder<Given extends Job>(jobs: Iterable<Given>, signal?: AbortSignal): AsyncGenerator<Played<Given>> {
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
        this.awaited = next.job;
        yield { ...(await next.done), job: next.job };
      } while (!signal?.aborted);
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
    } finally {
      this.awaited = undefined;
      const dropped = new Set<Job>(running.map(({ job }) => job));
      this.waiting.splice(0, Infinity, ...this.waiting.filter(({ job }) => !dropped.has(job)));
    }
  }

  async *inPieces<Given extends Stretch>(
    stretches: Iterable<Given>,
    signal?: AbortSignal,
  ): AsyncGenerator<Played<Given>> {
    const { paces } = this;
    function* pieces(): Generator<Given> {
      for (const stretch of stretches)
        for (const span of paces.of(stretch).cut(stretch.span)) yield { ...stretch, span };
    }
    for await (const played of this.inOrder(pieces(), signal)) {
      paces.of(played.job).took(played.job.span, played.milliseconds);
      yield played;
    }
  }

  now(): number {
    return performance.now();
  }

  /** Set once `windDown` has had to stop a job. */
  get abandoned(): Abandoned | undefined {
    return this.failure instanceof Abandoned ? this.failure : undefined;
  }

  /** For a run that has been told to end. A rule may never return, so after a moment `inOrder` ends without its job. */
  windDown(): void {
    this.patience ??= setTimeout(() => {
      const job = this.awaited ?? this.workers.flatMap(({ tasks }) => tasks)[0]?.job;
      if (job) this.fail(abandonedIn(job));
    }, PATIENCE_MS);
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
      const { play } = task.job;
      worker.thread.post({ ...task.job, play: { ...play, game: play.game.id } });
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
    const worker = { tasks, thread: this.spawn(onReply, (reason) => this.fail(new WorkerLost(reason))) };
    this.workers.push(worker);
    return worker;
  }

  private fail(error: Error): void {
    this.failure ??= error;
    clearTimeout(this.patience);
    const workers = this.workers.splice(0);
    const tasks = [...workers.flatMap((worker) => worker.tasks.splice(0)), ...this.waiting.splice(0)];
    for (const task of tasks) task.reject(this.failure);
    for (const { thread } of workers) thread.stop();
  }
}
