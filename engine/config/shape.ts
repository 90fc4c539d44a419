import { freeze } from "immer";
import { checkDistinct, checkOf } from "../declare/check.ts";
import type { AnyConfig } from "../declare/config.ts";
import { field, type Field, type Fields } from "../declare/field.ts";
import { LIMITS } from "../declare/limits.ts";

export type Json = Record<string, unknown>;

/** A config that layers are being laid over. It is not checked. */
export type Draft = Json & { symbols: (Json & { id: string })[] };

/** What a game's config holds, and what must hold within it. Every hook may throw a FieldError. */
export interface ConfigShape {
  readonly fields: Fields;
  /** What must hold between its fields. */
  check?(config: AnyConfig): void;
  /** Drops what follows from other settings, so that a layer need not repeat it. */
  open?(draft: Draft): Draft;
  /** Sees each layer, and the draft that it has been merged into. */
  laid?(draft: Draft, part: Json, under: Draft): Draft;
  /** Puts back what `open` dropped. */
  finish?(draft: Draft): Json;
  /** The files of a config folder, in the order in which they are laid over a preset, each with its part of a config. */
  readonly files: Readonly<Record<string, (config: never) => object>>;
}

export const NO_WAND = 'this config has no wand. Use the preset "wand", or give the config a "wand" key.';

export const nameField = field.text({ min: 1, max: LIMITS.nameLength });

/** The wand's own schema checks it, where a config is parsed. Workers need not load that. */
export const wandField = field.optional({ kind: "any" } as Field<NonNullable<AnyConfig["wand"]>>);

/** A config in the right shape, with its defaults filled in and its keys in their order. Throws a FieldError. */
export function shapedConfig({ fields }: ConfigShape, value: unknown): AnyConfig {
  const listed: unknown = (value as Json | null | undefined)?.symbols;
  const symbols = Array.isArray(listed) ? listed.map((symbol: Json | null) => String(symbol?.id)) : [];
  return checkOf(field.object(fields), { symbols, features: [], modes: [] })(value) as AnyConfig;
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
