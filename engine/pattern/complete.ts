import type { Vocabulary } from "../events/vocabulary.ts";
import { fieldsOf, wordsOf } from "./fields.ts";
import { LONGEST_PATTERN } from "./parse.ts";
import { OPERATORS } from "./pattern.ts";
import { QUOTED, Scanner, WORD, writeValue } from "./scanner.ts";

export interface Completion {
  /** The options replace the text from here to the caret. */
  readonly from: number;
  readonly options: readonly string[];
}

/** What could stand at the end of `typed`, the text before the caret: a type, a field or a value. */
export function completePattern(typed: string, vocabulary: Vocabulary): Completion {
  const tokens = typed.length > LONGEST_PATTERN ? undefined : tokensOf(typed);
  if (!tokens) return { from: typed.length, options: [] };
  const last = tokens.at(-1) ?? "";
  const partial = typed.endsWith(last) && new Scanner(last).take(WORD) ? tokens.pop()! : "";
  const lower = partial.toLowerCase();
  const place = (option: string): number => option.toLowerCase().indexOf(lower);
  const options = wordsAfter(tokens, vocabulary).filter((option) => place(option) >= 0 && option !== partial);
  return {
    from: typed.length - partial.length,
    options: options.sort((a, b) => Math.sign(place(a)) - Math.sign(place(b))),
  };
}

function tokensOf(text: string): string[] {
  const scanner = new Scanner(text);
  const tokens: string[] = [];
  while (!scanner.done)
    tokens.push((scanner.take(QUOTED) ?? scanner.take(WORD) ?? scanner.take(/->|[!<>]=|[^]/y))!.text);
  return tokens;
}

function wordsAfter(tokens: readonly string[], vocabulary: Vocabulary): readonly string[] {
  const event = tokens.slice(tokens.findLastIndex((token) => token === "|" || token === "->") + 1);
  if (event.length === 0) return vocabulary.types;
  const type = event[0] === "*" ? "*" : vocabulary.types.find((known) => known === event[0]);
  const depth = event.filter((token) => token === "(").length - event.filter((token) => token === ")").length;
  if (!type || depth !== 1) return [];
  const last = event.at(-1);
  if (last === "(" || last === ",") return [...fieldsOf(vocabulary, type).keys()].filter((path) => path !== "type");
  if (!OPERATORS.some((operator) => operator === last)) return [];
  return wordsOf(fieldsOf(vocabulary, type).get(event.at(-2)!) ?? [], vocabulary.symbols).map(writeValue);
}
