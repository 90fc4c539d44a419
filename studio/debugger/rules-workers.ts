import { Observable } from "rxjs";
import { InputError } from "../../engine/input/index.ts";
import { RuleError } from "../../engine/rules/index.ts";
import type { Failure, RulesReport, RulesRequest } from "./rules.worker.ts";

type Running = Exclude<RulesReport, { failure: Failure }>;

const MOST_IDLE = 2;

/** Runs jobs on a user's rules, each in a worker of its own, so that one can be ended whatever the rules are doing. */
export class RulesWorkers {
  private rulesUrl: string | undefined;
  private idle: Worker[] = [];

  /** To end the job, unsubscribe. */
  run(request: RulesRequest): Observable<Running> {
    return new Observable((subscriber) => {
      const worker = this.hire(request.rulesUrl);
      let reusable = false;
      worker.onerror = () =>
        subscriber.error(new InputError("The rules did not start. Check that `arcana studio` is still running."));
      worker.onmessage = ({ data }: MessageEvent<RulesReport>) => {
        if ("failure" in data) return subscriber.error(errorOf(data.failure));
        reusable = "result" in data;
        subscriber.next(data);
        if (reusable) subscriber.complete();
      };
      worker.postMessage(request);
      return () => {
        if (reusable && request.rulesUrl === this.rulesUrl && this.idle.length < MOST_IDLE) this.idle.push(worker);
        else worker.terminate();
      };
    });
  }

  /** A worker keeps the rules that it first loaded. */
  private hire(rulesUrl: string): Worker {
    if (rulesUrl !== this.rulesUrl) for (const worker of this.idle.splice(0)) worker.terminate();
    this.rulesUrl = rulesUrl;
    return this.idle.pop() ?? new Worker(new URL("./rules.worker.ts", import.meta.url), { type: "module" });
  }
}

/** An error loses its class on its way out of a worker. */
function errorOf({ kind, message, stack }: Failure): Error {
  const error = kind === "rule" ? new RuleError("", message) : kind === "input" ? new InputError() : new Error();
  return Object.assign(error, { message, stack });
}
