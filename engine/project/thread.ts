import { setFlagsFromString } from "node:v8";
import { Worker, type WorkerOptions } from "node:worker_threads";

/**
 * Starts a thread that is safe to stop. Node 20 forgets a stopping thread while V8 may still be compiling for it, and
 * aborts the whole process if that compiler then asks for a task to mark garbage. Marking goes on without such tasks.
 */
export function startThread(script: string | URL, options?: WorkerOptions): Worker {
  setFlagsFromString("--no-incremental-marking-task");
  return new Worker(script, options);
}
