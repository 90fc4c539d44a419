import { WorkerLost, type Pool } from "../simulation/pool.ts";
import { refusalOf } from "../simulation/refusal.ts";
import type { Answer } from "./answer.ts";
import type { QueuedJob } from "./parcel.ts";

/** A machine's threads, which all runs share. Each has one job at a time, so one that dies or is stopped costs no other. */
export class Lanes {
  readonly size: number;
  private readonly newLane: () => Pool;
  private readonly free: Pool[];
  private readonly waiting: ((lane: Pool) => void)[] = [];

  /** `newLane` gives a pool of one thread. */
  constructor(size: number, newLane: () => Pool) {
    this.size = size;
    this.newLane = newLane;
    this.free = Array.from({ length: size }, newLane);
  }

  /** Gives undefined once `signal` aborts, which stops even a rule that would never end. */
  async play(job: QueuedJob, signal: AbortSignal): Promise<Answer | undefined> {
    const lane = await this.take();
    const stop = (): void => lane.close();
    signal.addEventListener("abort", stop);
    let isLost = false;
    try {
      return signal.aborted ? undefined : await lane.run(job);
    } catch (error) {
      if (signal.aborted) return undefined;
      if (!(error instanceof WorkerLost)) return { refusal: refusalOf(error) };
      isLost = true;
      return { lost: error.reason };
    } finally {
      signal.removeEventListener("abort", stop);
      const isSpent = isLost || signal.aborted;
      if (isSpent) lane.close();
      this.give(isSpent ? this.newLane() : lane);
    }
  }

  close(): void {
    for (const lane of this.free) lane.close();
  }

  /** First come, first served, so that runs share the machine evenly. */
  private take(): Pool | Promise<Pool> {
    return this.free.pop() ?? new Promise((resolve) => this.waiting.push(resolve));
  }

  private give(lane: Pool): void {
    const next = this.waiting.shift();
    if (next) next(lane);
    else this.free.push(lane);
  }
}
