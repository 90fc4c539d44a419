import type { Field as Declared, Fields as DeclaredFields } from "../declare/field.ts";
import type { Vocabulary } from "../events/vocabulary.ts";

/** What a field holds. For a list, what each entry holds. */
export interface PatternField {
  readonly kind: "number" | "symbol" | "text" | "boolean" | "cell" | "object" | "any";
  /** The only words that it can hold, where they are fixed. */
  readonly choices?: readonly string[];
  /** Of a map, what can be tested under each key: `*` itself, and paths such as `*.prize`. */
  readonly entries?: ReadonlyMap<string, PatternField>;
}

/** By path, such as `cells.length`. A path that means different things in different events has several. */
export type PatternFields = ReadonlyMap<string, readonly PatternField[]>;

const known = new WeakMap<Vocabulary, Map<string, PatternFields>>();

/** The fields that a pattern can test, in one type of event or in `*`. They follow from the declarations. */
export function fieldsOf(vocabulary: Vocabulary, type: string): PatternFields {
  if (!known.has(vocabulary)) known.set(vocabulary, new Map());
  const byType = known.get(vocabulary)!;
  if (!byType.has(type)) {
    const fields = new Map<string, PatternField[]>();
    const kinds = type === "*" ? [...vocabulary.kinds.values()] : [vocabulary.kindOf({ type })];
    for (const [path, field] of kinds.flatMap((kind) => [...childrenOf(kind.fields, "", vocabulary)])) {
      fields.set(path, [...(fields.get(path) ?? []), field]);
    }
    byType.set(type, fields);
  }
  return byType.get(type)!;
}

function* childrenOf(
  fields: DeclaredFields,
  prefix: string,
  vocabulary: Vocabulary,
): Generator<[string, PatternField]> {
  for (const [key, child] of Object.entries(fields)) yield* walk(child, prefix + key, vocabulary);
}

function* walk(field: Declared, path: string, vocabulary: Vocabulary): Generator<[string, PatternField]> {
  if (field.kind === "list") {
    yield* walk(field.of!, path, vocabulary);
    yield [`${path}.length`, { kind: "number" }];
    return;
  }
  yield [path, leafOf(field, vocabulary)];
  if (field.kind === "object") yield* childrenOf(field.fields!, `${path}.`, vocabulary);
  if (field.kind === "cell") for (const key of ["col", "row"]) yield [`${path}.${key}`, { kind: "number" }];
}

function leafOf({ kind, choices, of }: Declared, vocabulary: Vocabulary): PatternField {
  const { features, modes } = vocabulary;
  switch (kind) {
    case "whole":
    case "number":
    case "col":
    case "row":
      return { kind: "number" };
    case "flag":
      return { kind: "boolean" };
    case "choice":
      return { kind: "text", choices: choices! };
    case "feature":
    case "mode":
      return { kind: "text", choices: kind === "mode" ? modes : features };
    case "list":
      return { kind: "any" };
    case "map":
      return { kind: "any", entries: new Map(walk(of!, "*", vocabulary)) };
    default:
      return { kind };
  }
}

/** A field that a pattern names. */
interface NamedField {
  readonly path: readonly string[];
  readonly fields: readonly PatternField[];
}

/** The field at a path, which may go on into a key of a map. A map needs no path before it, if no other has its name. */
export function fieldNamed(known: PatternFields, path: readonly string[]): NamedField | undefined {
  const whole = fieldsAt((key) => known.get(key) ?? [], path);
  if (whole.length > 0) return { path, fields: whole };
  const maps = [...known].filter(([key, fields]) => key.endsWith(`.${path[0]}`) && fields.some((one) => one.entries));
  if (maps.length !== 1 || path.length === 1 || known.has(path[0]!)) return undefined;
  return fieldNamed(known, [...maps[0]![0].split("."), ...path.slice(1)]);
}

function fieldsAt(at: (key: string) => readonly PatternField[], path: readonly string[]): readonly PatternField[] {
  const own = at(path.join("."));
  if (own.length > 0) return own;
  return path.slice(1).flatMap((key, before) =>
    at(path.slice(0, before + 1).join(".")).flatMap(({ entries }) => {
      const inside = (inner: string): PatternField[] => (entries!.has(inner) ? [entries!.get(inner)!] : []);
      return entries && key !== "" ? fieldsAt(inside, ["*", ...path.slice(before + 2)]) : [];
    }),
  );
}

/** Whether a test can set one field against another. An order needs two numbers. */
export function areComparable(a: readonly PatternField[], b: readonly PatternField[], ordered: boolean): boolean {
  const kindsOf = (fields: readonly PatternField[]): string[] =>
    fields.flatMap(({ kind, entries }) => {
      if (kind === "object" || entries) return [];
      return kind === "any" ? ["number", "text", "boolean"] : [kind === "symbol" ? "text" : kind];
    });
  return kindsOf(a).some((kind) => kindsOf(b).includes(kind) && (!ordered || kind === "number"));
}

/** The words that these fields can hold, where `symbols` are the config's. */
export function wordsOf(fields: readonly PatternField[], symbols: readonly string[]): string[] {
  const words = fields.flatMap(({ kind, choices = [] }) => {
    if (kind === "boolean") return ["true", "false"];
    return kind === "symbol" ? symbols : choices;
  });
  return [...new Set(words)];
}
