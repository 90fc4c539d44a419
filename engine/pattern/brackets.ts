import { OPERATORS } from "./pattern.ts";
import { QUOTED, WORD } from "./scanner.ts";

const VALUE = String.raw`${QUOTED.source}|${WORD.source}|\(\d+,\s*\d+\)`;
const TEST = String.raw`(${WORD.source}\s*(?:${OPERATORS.join("|")})\s*(?:${VALUE}))`;
/** A test, after whatever was written in place of a bracket or a comma. */
const LOOSE_TEST = new RegExp(String.raw`(?:[\s,:&[{]|and\s|where\s)*${TEST}`, "guy");

/** Where `text` starts with tests that lack their brackets, how to write them for events of this type. */
export function bracketsAdvice(type: string, text: string): string | undefined {
  const tests = [...text.matchAll(LOOSE_TEST)].map(([, test]) => test);
  if (tests.length === 0) return undefined;
  return `tests go in round brackets, after the event type. Did you mean ${type}(${tests.join(", ")})?`;
}
