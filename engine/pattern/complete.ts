import type { Vocabulary } from "../events/vocabulary.ts";
import { areComparable, fieldNamed, fieldsOf, wordsOf } from "./fields.ts";
import { LONGEST_PATTERN } from "./parse.ts";
import { isOrder, OPERATORS } from "./pattern.ts";
import { QUOTED, Scanner, WORD, writeValue } from "./scanner.ts";

interface Completion {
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
  const opensEvent = (token: string, at: number): boolean =>
    ["|", "->", "!"].includes(token) || (token === "(" && tokens[at - 1] === "!");
  const event = tokens.slice(tokens.findLastIndex(opensEvent) + 1);
  if (event.length === 0) return vocabulary.types;
  const type = event[0] === "*" ? "*" : vocabulary.types.find((known) => known === event[0]);
  const depth = event.filter((token) => token === "(").length - event.filter((token) => token === ")").length;
  if (!type || depth !== 1) return [];
  const last = event.at(-1)!;
  const known = fieldsOf(vocabulary, type);
  if (last === "(" || last === ",") return [...known.keys()].filter((path) => path !== "type");
  if (!OPERATORS.some((operator) => operator === last)) return [];
  const left = event.at(-2)!;
  const fields = fieldNamed(known, left.split("."))?.fields ?? [];
  // Beside a field of any text, a field's name would be read as that text.
  const readsAsField = isOrder(last) || fields.every(({ kind, choices }) => choices || !["any", "text"].includes(kind));
  const others = [...known].filter(
    ([path, other]) =>
      readsAsField && ![left, "seq", "type", "cause"].includes(path) && areComparable(fields, other, isOrder(last)),
  );
  const isAlike = (other: typeof fields): boolean => other.some(({ kind }) => fields.some((one) => one.kind === kind));
  return [
    ...wordsOf(fields, vocabulary.symbols).map(writeValue),
    ...others.filter(([, other]) => isAlike(other)).map(([path]) => path),
  ];
}
