import { setMaxListeners } from "node:events";
import { WaitingError, Worker, type Job } from "bullmq";
import { InputError } from "../input/errors.ts";
import { plain, type Answer } from "./answer.ts";
import { PREFIX, type Board } from "./board.ts";
import type { Lanes } from "./lanes.ts";
import type { Link } from "./link.ts";
import type { Code } from "./needs.ts";
import { readParcel } from "./parcel.ts";
import { TIMES } from "./times.ts";

interface ShiftParts {
  readonly link: Link;
  readonly lanes: Lanes;
  readonly code: Code;
}

/** A machine's work for one run. */
export class Shift {
  private readonly parts: ShiftParts;
  private readonly board: Board;
  private readonly worker: Worker;
  private readonly ending = new AbortController();

  constructor(parts: ShiftParts, board: Board) {
    this.parts = parts;
    this.board = board;
    setMaxListeners(0, this.ending.signal);
    this.worker = new Worker(board.id, (job, token) => this.process(job, token), {
      connection: parts.link.redis,
      prefix: PREFIX,
      concurrency: parts.lanes.size,
      lockDuration: TIMES.lock,
      stalledInterval: TIMES.stallCheck,
      // By default a job fails when it loses its second worker.
      maxStalledCount: 1_000_000,
      drainDelay: TIMES.stallCheck / 1000,
      runRetryDelay: TIMES.beat,
    });
    // The link tells of a lost connection. A job whose lock was lost is played again, and needs no word.
    this.worker.on("error", () => undefined);
  }

  /** Stops its threads at once, and puts their jobs back for other machines. */
  async end(): Promise<void> {
    const closed = this.worker.close();
    this.ending.abort();
    await closed;
  }

  private async process(job: Job, token: string | undefined): Promise<unknown> {
    // Taking a job may have made the list of active ones anew, with no expiry.
    this.board.renew().catch(() => undefined);
    const answer = await this.answer(job.data);
    if (answer) return plain(answer);
    await job.moveToWait(token);
    throw new WaitingError();
  }

  private async answer(parcel: unknown): Promise<Answer | undefined> {
    const { lanes, code } = this.parts;
    try {
      return await lanes.play(readParcel(parcel, code), this.ending.signal);
    } catch (error) {
      if (error instanceof InputError) return { unread: `a worker cannot use its job: ${error.message}` };
      return { lost: String(error) };
    }
  }
}
