import { LOAD_SECONDS } from "../../engine/project/for-studio.ts";

/** Whether loading a script ends in time. It is tried on a worker, so that the page never runs one that does not. */
export async function loadingEnds(url: string, signal: AbortSignal): Promise<boolean> {
  const worker = new Worker(new URL("./trial.worker.ts", import.meta.url), { type: "module" });
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => resolve(false));
      worker.onerror = (event) => reject(new Error(event.message || "the studio's server did not answer."));
      worker.onmessage = ({ data: step }) => {
        if (step === "ended") resolve(true);
        else timer = setTimeout(() => resolve(false), LOAD_SECONDS * 1000);
      };
      worker.postMessage(url);
    });
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
}
