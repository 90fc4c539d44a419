import type { Position } from "../declare/position.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { quote } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { fieldsOf, wordsOf, type PatternField, type PatternFields } from "./fields.ts";
import {
  OPERATORS,
  PatternError,
  type EventTest,
  type FieldTest,
  type Pattern,
  type Step,
  type Value,
} from "./pattern.ts";
import { faultAt, QUOTED, Scanner, WORD, type Token } from "./scanner.ts";

export const LONGEST_PATTERN = 2_000;

type Symbols = readonly string[] | undefined;

/**
 * ```
 * pattern = step ("->" step)*        step = event ("|" event)*
 * event   = (Type | "*") ["(" test ("," test)* ")"]        test = field operator value
 * ```
 * With `anySymbol`, a symbol that the config lacks passes. Throws a PatternError.
 */
export function parsePattern(text: string, vocabulary: Vocabulary, { anySymbol = false } = {}): Pattern {
  if (text.length > LONGEST_PATTERN) {
    throw new PatternError(
      LONGEST_PATTERN,
      text.length - LONGEST_PATTERN,
      `a pattern has at most ${LONGEST_PATTERN} characters.`,
    );
  }
  const scanner = new Scanner(text);
  const symbols = anySymbol ? undefined : vocabulary.symbols;
  const readStep = (): Step => separated(scanner, "|", () => readEvent(scanner, vocabulary, symbols));
  const steps = separated(scanner, "->", readStep);
  if (!scanner.done) scanner.expected('"|", "->" or the end');
  return { text, steps };
}

function separated<T>(scanner: Scanner, separator: string, read: () => T): T[] {
  const items = [read()];
  while (scanner.take(separator)) items.push(read());
  return items;
}

function readEvent(scanner: Scanner, vocabulary: Vocabulary, symbols: Symbols): EventTest {
  const name = scanner.take("*") ?? scanner.take(WORD) ?? scanner.expected('an event type or "*"');
  const type = name.text === "*" ? "*" : vocabulary.types.find((known) => known === name.text);
  if (!type) throw faultAt(name, unknown("event type", name.text, vocabulary.types));
  if (!scanner.take("(") || scanner.take(")")) return { type, tests: [] };
  const tests = separated(scanner, ",", () => readTest(scanner, type, fieldsOf(vocabulary, type), symbols));
  if (!scanner.take(")")) scanner.expected('"," or ")"');
  return { type, tests };
}

function readTest(scanner: Scanner, type: string, known: PatternFields, symbols: Symbols): FieldTest {
  const path = scanner.take(WORD) ?? scanner.expected("a field");
  const fields = known.get(path.text);
  if (!fields) throw faultAt(path, unknown(type === "*" ? "field" : `${type} field`, path.text, [...known.keys()]));
  const operator = OPERATORS.find((sign) => scanner.take(sign)) ?? scanner.expected("one of = != < <= > >=");
  const value = readValue(scanner, path.text, fields, symbols);
  if (operator !== "=" && operator !== "!=" && typeof value !== "number") {
    throw faultAt(path, `${operator} compares numbers. Use = or != on ${path.text}.`);
  }
  return { path: path.text.split("."), operator, value };
}

function readValue(scanner: Scanner, path: string, fields: readonly PatternField[], symbols: Symbols): Value {
  const holds = (...kinds: PatternField["kind"][]): boolean => fields.some(({ kind }) => kinds.includes(kind));
  if (holds("cell") && scanner.take("(")) return readCell(scanner);
  const quoted = scanner.take(QUOTED);
  const token = quoted ?? scanner.take(WORD) ?? scanner.expected("a value");
  const text = quoted ? unquote(quoted) : token.text;
  if (!quoted && text === "null") return null;
  if (!quoted && holds("number", "any") && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  if (!quoted && holds("boolean") && (text === "true" || text === "false")) return text === "true";

  const open = fields.some(
    ({ kind, choices }) => kind === "any" || (kind === "text" && !choices) || (kind === "symbol" && !symbols),
  );
  const words = wordsOf(fields, symbols ?? []);
  if (open || (words.includes(text) && holds("symbol", "text"))) return text;
  if (words.length > 0) throw faultAt(token, unknown(holds("symbol") ? "symbol" : path, text, words));
  if (holds("number")) throw faultAt(token, `${path} is a number, not ${quote(text)}.`);
  throw faultAt(
    token,
    holds("cell") ? `a cell is written (col,row), as in ${path}=(0,2).` : `test one of the fields inside ${path}.`,
  );
}

function readCell(scanner: Scanner): Position {
  const readIndex = (what: string, closer: string): number => {
    const index = scanner.take(/\d+/y) ?? scanner.expected(what);
    if (!scanner.take(closer)) scanner.expected(quote(closer));
    return Number(index.text);
  };
  return { col: readIndex("a column", ","), row: readIndex("a row", ")") };
}

function unquote(token: Token): string {
  if (token.text.startsWith("'")) return token.text.slice(1, -1);
  try {
    return JSON.parse(token.text) as string;
  } catch {
    throw faultAt(token, "text in double quotes is written as in JSON.");
  }
}
