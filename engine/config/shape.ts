import { freeze } from "immer";
import { checkDistinct, checkOf } from "../declare/check.ts";
import type { AnyConfig } from "../declare/config.ts";
import { field, type Field, type Fields } from "../declare/field.ts";
import { LIMITS } from "../declare/limits.ts";
import { FieldError } from "../input/errors.ts";
import { hintOnFraction } from "./fractions.ts";

export type Json = Record<string, unknown>;

/** A config that layers are being laid over. It is not checked. */
export type Draft = Json & { symbols: (Json & { id: string })[] };

/** What a game's config holds, and what must hold within it. Every hook may throw a FieldError. */
export interface ConfigShape {
  readonly fields: Fields;
  /** What must hold between its fields. */
  check?(config: AnyConfig): void;
  /** The height of each column, which a sheet of paylines is read against. A draft may be short of what tells it. */
  heightsOf(draft: Draft): readonly number[];
  /** Drops what follows from other settings, so that a layer need not repeat it. */
  open?(draft: Draft): Draft;
  /** Sees each layer, and the draft that it has been merged into. */
  laid?(draft: Draft, part: Json, under: Draft): Draft;
  /** Puts back what `open` dropped. */
  finish?(draft: Draft): Json;
  /** The files of a config folder, in the order in which they are laid over a preset, each with its part of a config. */
  readonly files: Readonly<Record<string, (config: never) => object>>;
  /** Whether a folder keeps its pays and strips apart, as spreadsheets. */
  readonly keptInSheets?: boolean;
  readonly form?: FormHints;
}

/**
 * What the config editor cannot tell from the fields. A path is written as in `symbols.tags`, and the draft is as it was
 * typed, so any setting in it may hold anything.
 */
export interface FormHints {
  /** By key, where the key's own words would not do. */
  readonly labels?: Readonly<Record<string, string>>;
  /** A symbol's list of pays by the length of a run, which gets a column for each. A longer run pays its last entry. */
  readonly runs?: {
    readonly key: string;
    readonly shortest: number;
    readonly usual: number;
    /** Whether symbols may count from all over the grid, and not only along a run. */
    readonly anyCount?: boolean;
  };
  /** What a symbol that is added starts with. */
  readonly newSymbol?: Json;
  /** A symbol's share of what lands, which is shown after the field that it follows from. */
  readonly share?: { readonly key: string; readonly about: string; of(symbol: Json, draft: Draft): number };
  /** Whether a setting follows from others, or does nothing. */
  hides?(path: string, draft: Draft): boolean;
  /** A few words beside a heading, such as that a feature is off. */
  noteOn?(path: string, draft: Draft): string | undefined;
}

/** The key `startBalance` as "Start balance". */
export function labelOf({ labels = {} }: FormHints, keys: readonly string[]): string {
  const wordsOf = (key: string): string =>
    key === key.toUpperCase() ? key : key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const words = keys.map((key) => (Object.hasOwn(labels, key) ? labels[key] : wordsOf(key))).join(" ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const NO_WAND = 'this config has no wand. Use the preset "wand", or give the config a "wand" key.';

export const nameField = field.text({ min: 1, max: LIMITS.nameLength });

export const maxWinField = field.optional(field.whole({ min: 1, about: "The most that a round can win, in bets." }));

export const buyField = field.optional(
  field.object({ cost: field.whole({ min: 1, about: "What a bought round costs, in bets." }) }),
);

/** The wand's own schema checks it, where a config is parsed. Workers need not load that. */
export const wandField = field.optional({ kind: "any" } as Field<NonNullable<AnyConfig["wand"]>>);

/** A config in the right shape, with its defaults filled in and its keys in their order. Throws a FieldError. */
export function shapedConfig({ fields }: ConfigShape, value: unknown): AnyConfig {
  const listed: unknown = (value as Json | null | undefined)?.symbols;
  const symbols = Array.isArray(listed) ? listed.map((symbol: Json | null) => String(symbol?.id)) : [];
  try {
    return checkOf(field.object(fields), { symbols, features: [], modes: [] })(value) as AnyConfig;
  } catch (error) {
    if (!(error instanceof FieldError) || error.path[2] !== "payValues") throw error;
    const pay = error.path.reduce((parent, key) => (parent as Json | undefined)?.[String(key)], value);
    throw new FieldError(error.path, error.reason + hintOnFraction(pay));
  }
}

/** A whole config, checked but for its wand, as a frozen copy. Throws a FieldError for the first fault. */
export function checkConfig(shape: ConfigShape, value: unknown): AnyConfig {
  const config = shapedConfig(shape, value);
  checkDistinct(
    config.symbols.map(({ id }) => id),
    (at) => ["symbols", at, "id"],
  );
  shape.check?.(config);
  return freeze(JSON.parse(JSON.stringify(config)) as AnyConfig, true);
}
