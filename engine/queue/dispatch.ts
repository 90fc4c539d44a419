import { Queue, QueueEvents } from "bullmq";
import { InputError, messageOf } from "../input/errors.ts";
import type { Done } from "../simulation/jobs.ts";
import { WorkerLost } from "../simulation/pool.ts";
import { errorOf } from "../simulation/refusal.ts";
import { readAnswer, type Answer } from "./answer.ts";
import { PREFIX, type Board } from "./board.ts";
import type { Link, Say } from "./link.ts";
import type { Needs } from "./needs.ts";
import { parcelOf, type QueuedJob } from "./parcel.ts";
import { TIMES } from "./times.ts";

/** A job that is out. It gets one outcome, however often it is played. */
export interface Errand {
  readonly job: QueuedJob;
  /** An error is the rules' refusal. */
  outcome?: Done | InputError;
}

/** One sending of an errand. Each has its own id, so what is left of an earlier one is never taken for it. */
interface Sending {
  readonly errand: Errand;
  readonly failures: number;
  /** At how many checks Redis has not had it. */
  missed: number;
}

/** An answered job leaves Redis just before its answer arrives, so one miss means nothing. */
const MOST_MISSES = 3;
/** Of one job. A worker that is killed is no failure: BullMQ hands its job on, any number of times. */
const MOST_FAILURES = 3;

interface DispatchParts {
  readonly link: Link;
  readonly board: Board;
  readonly needs: Needs;
  readonly say: Say;
  onOutcome(errand: Errand): void;
  /** The run cannot go on. */
  onFault(fault: Error): void;
}

/** Gets each job answered. What is out is known here and not only in Redis, which may forget it. */
export class Dispatch {
  private readonly parts: DispatchParts;
  private readonly queue: Queue;
  private readonly events: QueueEvents;
  /** By job id. */
  private readonly out = new Map<string, Sending>();
  private sent = 0;

  constructor(parts: DispatchParts) {
    this.parts = parts;
    const { link, board } = parts;
    const options = { connection: link.redis, prefix: PREFIX };
    this.queue = new Queue(board.id, { ...options, skipMetasUpdate: true });
    this.events = new QueueEvents(board.id, {
      ...options,
      autorun: false,
      lastEventId: "0",
      blockingTimeout: TIMES.stallCheck,
    });
    this.events.on("completed", ({ jobId, returnvalue }) => this.take(jobId, returnvalue));
    // The link tells of a connection that is lost.
    this.queue.on("error", () => undefined);
    this.events.on("error", () => undefined);
    this.events.run().catch((error: unknown) => {
      parts.onFault(new InputError(`the workers' answers cannot be read: ${messageOf(error)}`));
    });
  }

  get unanswered(): number {
    return this.out.size;
  }

  send(job: QueuedJob): Errand {
    const errand = { job };
    this.add(errand, 0, false);
    return errand;
  }

  /** Their answers are no longer wanted. */
  drop(errands: readonly Errand[]): void {
    const dropped = new Set(errands);
    for (const [id, { errand }] of this.out) if (dropped.has(errand)) this.out.delete(id);
  }

  /** Keeps what is out from expiring, and sends again whatever Redis has lost. */
  async check(): Promise<void> {
    const ids = [...this.out.keys()];
    const found = await this.parts.board.renew(ids);
    for (const id of ids.filter((_, at) => !found[at]).reverse()) {
      const sending = this.out.get(id);
      if (sending && ++sending.missed >= MOST_MISSES) this.resend(id);
    }
  }

  resendAll(): void {
    for (const id of [...this.out.keys()].reverse()) this.resend(id);
  }

  async close(): Promise<void> {
    this.out.clear();
    await Promise.all([this.events.close(), this.queue.close()]);
  }

  private resend(id: string, failed = 0): void {
    const { errand, failures } = this.out.get(id)!;
    this.out.delete(id);
    this.add(errand, failures + failed, true);
  }

  private add(errand: Errand, failures: number, isUrgent: boolean): void {
    const { link, board, needs } = this.parts;
    const jobId = `job-${++this.sent}`;
    this.out.set(jobId, { errand, failures, missed: 0 });
    const options = { jobId, lifo: isUrgent, removeOnComplete: true, removeOnFail: true };
    this.queue
      .add(errand.job.kind, parcelOf(errand.job, needs), options)
      .then(() => board.renew([jobId]))
      .catch((error: unknown) => link.trouble(error));
  }

  private take(id: string, value: unknown): void {
    const sending = this.out.get(id);
    if (!sending) return;
    const answer = checked(value, sending.errand.job);
    if ("result" in answer) return this.settle(id, answer);
    if ("refusal" in answer) return this.settle(id, errorOf(answer.refusal));
    const fault = "lost" in answer ? new WorkerLost(answer.lost) : new InputError(answer.unread);
    if (sending.failures + 1 >= MOST_FAILURES) return this.parts.onFault(fault);
    this.parts.say(`playing a job again, as ${"lost" in answer ? `a thread died: ${answer.lost}.` : answer.unread}`);
    this.resend(id, 1);
  }

  private settle(id: string, outcome: Done | InputError): void {
    const { errand } = this.out.get(id)!;
    this.out.delete(id);
    errand.outcome = outcome;
    this.parts.onOutcome(errand);
  }
}

function checked(value: unknown, job: QueuedJob): Answer {
  try {
    return readAnswer(value, job);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { unread: `a worker's answer cannot be used: ${error.message}` };
  }
}
