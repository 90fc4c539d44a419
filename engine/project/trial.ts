import { LOAD_SECONDS, NEVER_LOADS, ProjectError } from "./fault.ts";
import { startThread } from "./thread.ts";

/** The clock starts once the engine has loaded, so that a busy machine is not taken for an endless loop. */
const TRIAL = `
  const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
  import(workerData.engine).then(async () => {
    parentPort.postMessage("started");
    await import(workerData.url).catch(() => {});
    parentPort.postMessage("ended");
  });`;

/** Loads a module on a thread that can be stopped, to learn that loading it ends. A throw is an end too. */
export async function checkLoadingEnds(url: string, file: string): Promise<void> {
  const workerData = { url, engine: new URL("../games/index.js", import.meta.url).href };
  // What it prints is dropped, as it is about to be loaded again.
  const worker = startThread(TRIAL, { eval: true, workerData, stdout: true, stderr: true });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      const refuse = (message: string) => () => reject(new ProjectError({ file, message }));
      worker.on("message", (step) => {
        if (step === "ended") resolve();
        else timer = setTimeout(refuse(NEVER_LOADS), LOAD_SECONDS * 1000);
      });
      worker.on("error", (error) => refuse(error.message)());
      worker.on("exit", refuse("it never finishes loading: it exits, or awaits something that never comes."));
    });
  } finally {
    clearTimeout(timer);
    void worker.terminate();
  }
}
