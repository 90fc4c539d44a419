import { sliced, type Work } from "../playback/sliced.ts";
import type { Job } from "../sharing/read-in-worker.ts";

/** One piece of long work at a time, with its progress. Starting another cancels it. */
export class Task {
  /** From 0 to 1 while it runs. */
  progress: number | undefined = $state();
  /** Resolves once the work that was last started with `start` is over, however it ends. */
  ended: Promise<void> = Promise.resolve();
  private stop: (() => void) | undefined;
  private readonly onFailure: (error: unknown) => void;

  constructor(onFailure: (error: unknown) => void) {
    this.onFailure = onFailure;
  }

  /** Work that fits in one slice is done before this returns. */
  run<Result>(work: Work<Result>, done: (result: Result) => void): void {
    this.cancel();
    const subscription = sliced(work).subscribe({
      next: (report) => {
        this.progress = report.done ? undefined : report.progress;
        if (report.done) done(report.result);
      },
      error: (error: unknown) => this.fail(error),
    });
    this.stop = () => subscription.unsubscribe();
  }

  /** The same for work that runs by itself. */
  start<Result>(work: (job: Job) => Promise<Result>, done: (result: Result) => void): void {
    this.cancel();
    const controller = new AbortController();
    const { signal } = controller;
    this.stop = () => controller.abort();
    this.progress = 0;
    this.ended = work({ signal, progress: (part) => void (this.progress = part) }).then(
      (result) => {
        if (signal.aborted) return;
        this.progress = undefined;
        done(result);
      },
      (error: unknown) => (signal.aborted ? undefined : this.fail(error)),
    );
  }

  cancel(): void {
    this.stop?.();
    this.progress = undefined;
  }

  private fail(error: unknown): void {
    this.progress = undefined;
    this.onFailure(error);
  }
}
