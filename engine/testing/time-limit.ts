import { createContext, Script } from "node:vm";

/** Work was stopped. Its message says where it had got to, if that is known. */
export class Endless extends Error {}

// A test's own timeout waits for a loop to yield. Node can interrupt a script, and with it whatever that has called.
const CALL = new Script("work()");
const context = createContext({ work: undefined });

/** Runs `work`, and throws Endless in its place once it has taken this long. */
export function stoppedAfter<Result>(seconds: number, work: () => Result, place = (): string => ""): Result {
  context.work = work;
  try {
    return CALL.runInContext(context, { timeout: Math.ceil(seconds * 1000), displayErrors: false }) as Result;
  } catch (error) {
    const isTimeout = (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw isTimeout ? new Endless(place()) : error;
  } finally {
    context.work = undefined;
  }
}
