import { Observable } from "rxjs";
import type { Work } from "../../engine/regression/index.ts";

export type { Work };

export type Report<Result> =
  { readonly done: false; readonly progress: number } | { readonly done: true; readonly result: Result };

/** Short enough to leave most of a frame for drawing. */
const SLICE_MS = 6;

/** Runs work a slice at a time, so that the page stays live. To cancel, unsubscribe. */
export function sliced<Result>(work: Work<Result>): Observable<Report<Result>> {
  return new Observable((subscriber) => {
    // Messages, as nested timers wait 4 ms each, and a second in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    const slice = (): void => {
      // A message that was on its way can still arrive after the port is closed.
      if (subscriber.closed) return;
      const deadline = performance.now() + SLICE_MS;
      try {
        let step = work.next();
        while (!step.done && performance.now() < deadline) step = work.next();
        subscriber.next(step.done ? { done: true, result: step.value } : { done: false, progress: step.value });
        if (step.done) subscriber.complete();
        else port2.postMessage(null);
      } catch (error) {
        subscriber.error(error);
      }
    };
    port1.onmessage = slice;
    slice();
    return () => port1.close();
  });
}
