import type { Field as Declared, Fields as DeclaredFields } from "../declare/field.ts";
import type { Vocabulary } from "../events/vocabulary.ts";

/** What a field holds. For a list, what each entry holds. */
export interface PatternField {
  readonly kind: "number" | "symbol" | "text" | "boolean" | "cell" | "object" | "any";
  /** The only words that it can hold, where they are fixed. */
  readonly choices?: readonly string[];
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

function leafOf({ kind, choices }: Declared, { features, modes }: Vocabulary): PatternField {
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
    case "map":
      return { kind: "any" };
    default:
      return { kind };
  }
}

/** The words that these fields can hold, where `symbols` are the config's. */
export function wordsOf(fields: readonly PatternField[], symbols: readonly string[]): string[] {
  const words = fields.flatMap(({ kind, choices = [] }) => {
    if (kind === "boolean") return ["true", "false"];
    return kind === "symbol" ? symbols : choices;
  });
  return [...new Set(words)];
}
