import "../workers/no-eval.ts";
import { InputError, messageOf } from "../../engine/input/index.ts";
import { matchesIn } from "../../engine/pattern/index.ts";
import type { BookImport, OnProgress } from "../../engine/stake/index.ts";
import { importOf, listingOf, modesOf } from "./books-listing.ts";
import type { Answers, BooksReport, BooksRequest, Question } from "./books-request.ts";

const report = (message: BooksReport): void => postMessage(message);
const wanted = new Set<number>();
/** It is kept, with all that listing has learnt of the books. */
let books: BookImport;

async function answer(question: Question, onProgress: OnProgress): Promise<Answers[keyof Answers]> {
  switch (question.kind) {
    case "modes":
      return modesOf(question.reading);
    case "list":
      books = await importOf(question.reading);
      return listingOf(books, onProgress);
    case "search":
      return books.search((round) => matchesIn(question.pattern, round).length > 0, onProgress);
    case "open":
      return books.logAt(question.at, onProgress);
  }
}

onmessage = async ({ data }: MessageEvent<BooksRequest>) => {
  const { id } = data;
  if (data.kind === "cancel") return void wanted.delete(id);
  wanted.add(id);
  try {
    const onProgress = (progress: number): void => {
      if (!wanted.has(id)) throw new InputError("cancelled.");
      report({ id, progress });
    };
    report({ id, answer: await answer(data, onProgress) });
  } catch (error) {
    report({ id, failure: messageOf(error), badInput: error instanceof InputError });
  } finally {
    wanted.delete(id);
  }
};
