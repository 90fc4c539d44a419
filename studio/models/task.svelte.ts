import type { Subscription } from "rxjs";
import { sliced, type Work } from "../playback/sliced.ts";

/** One piece of long work at a time, with its progress. Starting another cancels it. */
export class Task {
  /** From 0 to 1 while it runs. */
  progress: number | undefined = $state();
  private subscription: Subscription | undefined;
  private readonly onFailure: (error: unknown) => void;

  constructor(onFailure: (error: unknown) => void) {
    this.onFailure = onFailure;
  }

  /** Work that fits in one slice is done before this returns. */
  run<Result>(work: Work<Result>, done: (result: Result) => void): void {
    this.cancel();
    this.subscription = sliced(work).subscribe({
      next: (report) => {
        this.progress = report.done ? undefined : report.progress;
        if (report.done) done(report.result);
      },
      error: (error: unknown) => {
        this.progress = undefined;
        this.onFailure(error);
      },
    });
  }

  cancel(): void {
    this.subscription?.unsubscribe();
    this.progress = undefined;
  }
}
