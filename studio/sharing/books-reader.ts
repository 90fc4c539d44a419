import { InputError } from "../../engine/input/index.ts";
import type { Answers, BooksReport, BooksRequest, Question } from "./books-request.ts";
import type { Job } from "./read-in-worker.ts";

/** A worker that lists one mode's books, and then searches and opens them. */
export class BooksReader {
  private readonly worker = new Worker(new URL("./books.worker.ts", import.meta.url), { type: "module" });
  private asked = 0;

  /** A cancelled job rejects with its signal's reason. */
  ask<Asked extends Question>(question: Asked, { signal, progress }: Job): Promise<Answers[Asked["kind"]]> {
    const id = ++this.asked;
    const ended = new AbortController();
    const until = { signal: ended.signal };
    return new Promise<Answers[Asked["kind"]]>((resolve, reject) => {
      const cancel = (): void => {
        this.post({ id, kind: "cancel" });
        reject(signal.reason);
      };
      const hear = ({ data }: MessageEvent<BooksReport>): void => {
        if (data.id !== id) return;
        if ("progress" in data) progress(data.progress);
        else if ("answer" in data) resolve(data.answer as Answers[Asked["kind"]]);
        else reject(data.badInput ? new InputError(data.failure) : new Error(data.failure));
      };
      const fail = (): void => reject(new InputError("The reader did not start. Reload the page and try again."));
      signal.addEventListener("abort", cancel, until);
      this.worker.addEventListener("message", hear, until);
      this.worker.addEventListener("error", fail, until);
      this.post({ id, ...question });
    }).finally(() => ended.abort());
  }

  close(): void {
    this.worker.terminate();
  }

  private post(request: BooksRequest): void {
    this.worker.postMessage(request);
  }
}
