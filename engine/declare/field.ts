import type { Position } from "./position.ts";

export const FIELD_KINDS = [
  ...["whole", "number", "text", "flag", "choice", "symbol", "feature", "mode"],
  ...["col", "row", "cell", "list", "object", "map", "any"],
] as const;

export type FieldKind = (typeof FIELD_KINDS)[number];

/** What one field of an event, or one setting, may hold. It is plain data, so a log can carry it. */
export interface Field<Value = unknown> {
  readonly kind: FieldKind;
  /** Of a number, its size. Of a text or a list, its length. */
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly string[];
  /** Each entry of a list or a map. */
  readonly of?: Field;
  readonly fields?: Fields;
  readonly optional?: boolean;
  readonly nullable?: boolean;
  /** For a setting that a config leaves out. */
  readonly default?: unknown;
  /** For the config editor, and for completion in a config file. */
  readonly about?: string;
  /** Never there. It carries the type. */
  readonly "~value"?: readonly [Value];
}

/** Their order here is their order in a file. */
export type Fields = Readonly<Record<string, Field>>;

export type Flat<T> = { [Key in keyof T]: T[Key] } & {};

export type ValueOf<F> = F extends Field<infer Value> ? Value : never;

export type ValuesOf<F extends Fields> = Flat<
  { readonly [Key in keyof F as undefined extends ValueOf<F[Key]> ? never : Key]: ValueOf<F[Key]> } & {
    readonly [Key in keyof F as undefined extends ValueOf<F[Key]> ? Key : never]?: ValueOf<F[Key]>;
  }
>;

export type NoFields = Record<never, Field>;

interface Notes<Value> {
  /** For a setting that a config leaves out. */
  readonly default?: NoInfer<Value>;
  /** What it means, for the config editor. */
  readonly about?: string;
}

interface Bounds<Value> extends Notes<Value> {
  readonly min?: number;
  readonly max?: number;
}

/** The kinds of field that events and settings are made of. */
export const field = {
  /** A whole number: 0 or more, unless `min` says otherwise. */
  whole: (bounds?: Bounds<number>): Field<number> => ({ kind: "whole", ...bounds }),
  number: (bounds?: Bounds<number>): Field<number> => ({ kind: "number", ...bounds }),
  text: (bounds?: Bounds<string>): Field<string> => ({ kind: "text", ...bounds }),
  flag: (notes?: Notes<boolean>): Field<boolean> => ({ kind: "flag", ...notes }),
  choice: <const Word extends string>(choices: readonly Word[], notes?: Notes<Word>): Field<Word> => ({
    kind: "choice",
    choices,
    ...notes,
  }),
  /** The id of one of the config's symbols. */
  symbol: (notes?: Notes<string>): Field<string> => ({ kind: "symbol", ...notes }),
  /** The id of one of the game's features. */
  feature: (): Field<string> => ({ kind: "feature" }),
  col: (): Field<number> => ({ kind: "col" }),
  row: (): Field<number> => ({ kind: "row" }),
  cell: (): Field<Position> => ({ kind: "cell" }),
  cells: (bounds?: Bounds<readonly Position[]>): Field<readonly Position[]> => ({
    kind: "list",
    of: { kind: "cell" },
    ...bounds,
  }),
  list: <Value>(of: Field<Value>, bounds?: Bounds<readonly Value[]>): Field<readonly Value[]> => ({
    kind: "list",
    of,
    ...bounds,
  }),
  object: <F extends Fields>(fields: F, notes?: Notes<ValuesOf<F>>): Field<ValuesOf<F>> => ({
    kind: "object",
    fields,
    ...notes,
  }),
  /** An object with any keys. They are kept in alphabetical order. */
  map: <Value>(
    of: Field<Value>,
    notes?: Notes<Readonly<Record<string, Value>>>,
  ): Field<Readonly<Record<string, Value>>> => ({ kind: "map", of, ...notes }),
  /** It may be left out. */
  optional: <Value>(of: Field<Value>): Field<Value | undefined> => ({ ...of, optional: true }),
  nullable: <Value>(of: Field<Value>): Field<Value | null> => ({ ...of, nullable: true }),
};

interface FieldAt {
  /** For a list, its entry. */
  readonly field: Field;
  /** Whether the path is, or runs through, a list. */
  readonly many: boolean;
  /** Whether it may give nothing. */
  readonly absent: boolean;
}

/** The field at a path such as `coins.prize`. A path runs through a list into each of its entries. */
export function fieldAt(fields: Fields, path: string): FieldAt | undefined {
  let found: Field = { kind: "object", fields };
  let [many, absent] = [false, false];
  for (const key of path.split(".")) {
    if (!found.fields || !Object.hasOwn(found.fields, key)) return undefined;
    for (found = found.fields[key]!; ; found = found.of!) {
      absent ||= found.optional === true || found.nullable === true;
      if (found.kind !== "list") break;
      many = true;
    }
  }
  return { field: found, many, absent };
}

/** What an event holds at a path: one value, or a flat list where the path meets lists. */
export function valueAt(values: unknown, keys: readonly string[], depth = 0): unknown {
  if (depth === keys.length && !(Array.isArray(values) && Array.isArray(values[0]))) return values;
  if (Array.isArray(values)) return values.flatMap((entry) => valueAt(entry, keys, depth));
  return valueAt((values as Readonly<Record<string, unknown>> | null | undefined)?.[keys[depth]!], keys, depth + 1);
}
