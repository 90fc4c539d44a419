import type { Position } from "../declare/position.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { quote } from "../input/errors.ts";
import { nearest, unknown } from "../input/suggest.ts";
import { bracketsAdvice } from "./brackets.ts";
import { areComparable, fieldNamed, fieldsOf, wordsOf, type PatternField, type PatternFields } from "./fields.ts";
import {
  isOrder,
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

/** What the words of a pattern may be. */
interface Words {
  readonly vocabulary: Vocabulary;
  readonly anySymbol: boolean;
}

/** A field as it is written, or a bare value, which looks the same. */
interface Path extends Token {
  readonly keys: readonly string[];
}

const NUMBER = /^-?\d+(\.\d+)?$/;

/**
 * ```
 * pattern = step ("->" step)*        step = events | "!" events | "!(" events ")"        events = event ("|" event)*
 * event   = (Type | "*") ["(" test ("," test)* ")"]        test = field operator (value | field)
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
  const readStep = (): Step => separated(scanner, "|", () => readEvent(scanner, { vocabulary, anySymbol }));
  const steps: Step[] = [];
  const absent: EventTest[][] = [[]];
  do {
    if (scanner.take("!")) {
      const bracket = scanner.take("(");
      absent.at(-1)!.push(...readStep());
      if (bracket && !scanner.take(")")) scanner.expected('"|" or ")"');
    } else {
      steps.push(readStep());
      absent.push([]);
    }
  } while (scanner.take("->"));
  if (!scanner.done) scanner.expected('"|", "->" or the end');
  return { text, steps, absent };
}

function separated<T>(scanner: Scanner, separator: string, read: () => T): T[] {
  const items = [read()];
  while (scanner.take(separator)) items.push(read());
  return items;
}

function readEvent(scanner: Scanner, words: Words): EventTest {
  const { vocabulary } = words;
  const stray = scanner.take("!");
  if (stray) throw faultAt(stray, '"!" goes once, at the start of a step: !(A | B) means that neither comes.');
  const name = scanner.take("*") ?? scanner.take(WORD) ?? scanner.expected('an event type or "*"');
  const type = name.text === "*" ? "*" : vocabulary.types.find((known) => known === name.text);
  if (!type) throw faultAt(name, whyNoType(name.text, scanner.rest, vocabulary));
  const advice = bracketsAdvice(type, scanner.rest);
  if (advice) throw faultAt(scanner.take(WORD) ?? scanner.take(/./y)!, advice);
  if (!scanner.take("(") || scanner.take(")")) return { type, tests: [] };
  const tests = separated(scanner, ",", () => readTest(scanner, type, words));
  if (!scanner.take(")")) scanner.expected('"," or ")"');
  return { type, tests };
}

/** The word may start a test, as in `payout>0` or `LineWon.payout>0`. */
function whyNoType(word: string, rest: string, vocabulary: Vocabulary): string {
  const keys = word.split(".");
  const type = vocabulary.types.includes(keys[0]!) ? keys.shift()! : "*";
  const advice = fieldNamed(fieldsOf(vocabulary, type), keys) && bracketsAdvice(type, keys.join(".") + rest);
  return advice ?? unknown("event type", word, vocabulary.types);
}

function readTest(scanner: Scanner, type: string, { vocabulary, anySymbol }: Words): FieldTest {
  const known = fieldsOf(vocabulary, type);
  const left = readPath(scanner) ?? scanner.expected("a field");
  const named = fieldNamed(known, left.keys);
  if (!named) throw faultAt(left, unknown(type === "*" ? "field" : `${type} field`, left.text, [...known.keys()]));
  const { path, fields } = named;
  const operator = OPERATORS.find((sign) => scanner.take(sign)) ?? scanner.expected("one of = != < <= > >=");
  const against = (value: Value): FieldTest => {
    if (!isOrder(operator) || typeof value === "number") return { path, operator, value };
    throw faultAt(left, `${operator} compares numbers. Use = or != on ${left.text}.`);
  };
  if (holds(fields, "cell") && scanner.take("(")) return against(readCell(scanner));
  const quoted = scanner.take(QUOTED);
  const bare = quoted ? undefined : (readPath(scanner) ?? scanner.expected("a value"));
  const text = bare?.text ?? unquote(quoted!);

  const value = valueOf(text, bare !== undefined, fields, vocabulary.symbols);
  const other = bare && fieldNamed(known, bare.keys);
  // A bare word is a value wherever it can be one, and only otherwise a field.
  if (value !== undefined && !(other && isOrder(operator))) return against(value);
  if (other && areComparable(fields, other.fields, isOrder(operator))) {
    return { path, operator, value: null, other: other.path };
  }
  if (anySymbol && holds(fields, "symbol")) return against(text);
  if (other) throw faultAt(bare, `${operator} cannot compare ${left.text} with ${text}.`);
  throw faultAt(bare ?? quoted!, misfit(left.text, text, fields, known, vocabulary.symbols));
}

/** A key with spaces or punctuation is quoted, as in `tagCounts."Twin Cast"`. */
function readPath(scanner: Scanner): Path | undefined {
  const first = scanner.take(WORD);
  if (!first) return undefined;
  const keys = first.text.split(".");
  const key = first.text.endsWith(".") ? scanner.take(QUOTED) : undefined;
  if (!key) return { ...first, keys };
  const rest = scanner.take(".") && readPath(scanner);
  const text = `${first.text}${key.text}${rest ? `.${rest.text}` : ""}`;
  return { text, offset: first.offset, keys: [...keys.slice(0, -1), unquote(key), ...(rest?.keys ?? [])] };
}

function holds(fields: readonly PatternField[], ...kinds: PatternField["kind"][]): boolean {
  return fields.some(({ kind }) => kinds.includes(kind));
}

/** Undefined where these fields can hold no such value. */
function valueOf(
  text: string,
  isBare: boolean,
  fields: readonly PatternField[],
  symbols: readonly string[],
): Value | undefined {
  if (isBare && text === "null") return null;
  if (isBare && holds(fields, "number", "any") && NUMBER.test(text)) return Number(text);
  if (isBare && holds(fields, "boolean") && (text === "true" || text === "false")) return text === "true";
  const open = fields.some(({ kind, choices }) => kind === "any" || (kind === "text" && !choices));
  return open || (wordsOf(fields, symbols).includes(text) && holds(fields, "symbol", "text")) ? text : undefined;
}

/** Why a word is neither a value of these fields nor another field. */
function misfit(
  path: string,
  text: string,
  fields: readonly PatternField[],
  known: PatternFields,
  symbols: readonly string[],
): string {
  const words = wordsOf(fields, symbols);
  if (words.length > 0) return unknown(holds(fields, "symbol") ? "symbol" : path, text, words);
  if (holds(fields, "number")) {
    const near = nearest(text, [...known.keys()]);
    return `${path} is a number, not ${quote(text)}.${near && near !== text ? ` Did you mean ${near}?` : ""}`;
  }
  if (holds(fields, "cell")) return `a cell is written (col,row), as in ${path}=(0,2).`;
  return `test one of the fields inside ${path}.`;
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
