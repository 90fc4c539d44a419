import { JSONParser } from "@streamparser/json";
import { InputError, messageOf, within } from "../input/errors.ts";
import { FILE_LIMITS } from "../input/limits.ts";
import { checkBook, type Book } from "./book.ts";
import { linesOf, textOf, tooLong, type OnProgress, type StakeFile } from "./files.ts";

/** Gives a book, and throws if it is none. Whoever passes one over does not pay for parsing it. */
export type Unread = () => Book;

/** The books of a file, in order: one a line, or in one JSON list. */
export async function* booksIn(file: StakeFile, onProgress?: OnProgress): AsyncGenerator<Unread> {
  const pieces = textOf(file, onProgress);
  try {
    let head = "";
    while (head.trim() === "" && head.length <= FILE_LIMITS.lineLength) {
      const next = await pieces.next();
      if (next.done) throw new InputError(`${file.name}: holds no books.`);
      head += next.value;
    }
    const text = (async function* (): AsyncGenerator<string> {
      yield head;
      yield* pieces;
    })();
    // A brace alone on its line starts a book that was printed over many.
    yield* /^\s*(\[|\{\s*[\r\n])/.test(head) ? streamed(text, head, file.name) : byLine(text, file.name);
  } finally {
    await pieces.return(undefined);
  }
}

async function* byLine(text: AsyncIterable<string>, name: string): AsyncGenerator<Unread> {
  for await (const { lines, first } of linesOf(text, name)) {
    for (const [at, line] of lines.entries()) {
      if (line.trim() !== "") yield () => within(`${name}:${first + at}`, () => checkBook(parsed(line)));
    }
  }
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new InputError(`not a book in JSON (${messageOf(error)}). Was the file cut off or damaged?`);
  }
}

async function* streamed(text: AsyncIterable<string>, head: string, name: string): AsyncGenerator<Unread> {
  const isList = head.trimStart().startsWith("[");
  const parser = new JSONParser({ paths: [isList ? "$.*" : "$"], keepStack: false, separator: "" });
  const values: unknown[] = [];
  parser.onValue = ({ value }) => void values.push(value);
  let [count, sinceBook] = [0, 0];
  const next = (): string => `${name}: book ${count + 1} of the file`;
  const attempt = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      count += values.length;
      throw new InputError(`${next()}: not valid JSON (${messageOf(error)}). Was the file cut off or damaged?`);
    }
  };
  for await (const piece of text) {
    attempt(() => parser.write(piece));
    sinceBook = values.length > 0 ? 0 : sinceBook + piece.length;
    if (sinceBook > FILE_LIMITS.lineLength) throw tooLong(next(), FILE_LIMITS.lineLength);
    for (const value of values.splice(0)) {
      const place = next();
      count++;
      yield () => within(place, () => checkBook(value));
    }
  }
  attempt(() => parser.end());
  if (count === 0) throw new InputError(`${name}: holds no books.`);
}
