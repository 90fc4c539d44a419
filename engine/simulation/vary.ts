import { produce } from "immer";
import { parse, type ParseError } from "jsonc-parser";
import { extendConfig } from "../config/layers.ts";
import type { Config } from "../config/schema.ts";
import { formatPath, InputError, quote, within, type FieldPath } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { estimateReturn, type Estimate, type Goal } from "./estimate.ts";
import type { Play } from "./play.ts";
import type { Pool } from "./pool.ts";
import type { Watch } from "./simulate.ts";

const MOST_VALUES = 100;

/** One setting, and a config for each of its values. */
export interface Variation {
  readonly path: string;
  readonly variants: readonly { readonly value: unknown; readonly config: Config }[];
}

export type VariedEstimate = { readonly value: unknown } & Estimate;

type Json = Record<PropertyKey, unknown>;

/** Reads `PATH=A,B,C`. Every config is checked before any is played. */
export function parseVariation(config: Config, text: string): Variation {
  const [, path, values] = /^\s*([^=]*[^=\s])\s*=(.*\S.*)$/s.exec(text) ?? [];
  if (!path || !values) {
    throw new InputError(`${quote(text)} must be a setting and its values, as in symbols.WILD.baseWeight=4,5,6.`);
  }
  const keys = resolve(config, path.split(/[.[\]]+/).filter(Boolean));
  const variants = readValues(values).map((value) => ({
    value,
    config: within(`with ${JSON.stringify(value)}`, () => extendConfig(withSetting(config, keys, value))),
  }));
  return { path, variants };
}

/** A copy with one field changed. It is not checked. */
export function withSetting(config: Config, path: FieldPath, value: unknown): Config {
  return produce(config, (draft) => {
    path.slice(0, -1).reduce((parent: Json, key) => parent[key] as Json, draft as Json)[path.at(-1)!] = value;
  });
}

/** The return for each value. They share the time, and their rounds, so differences are surer than the intervals say. */
export async function estimateVariation(
  pool: Pool,
  play: Play,
  { variants }: Variation,
  goal: Goal,
  { signal, onProgress }: Watch<VariedEstimate[]> = {},
): Promise<VariedEstimate[]> {
  const deadline = performance.now() + goal.seconds * 1000;
  const rows: VariedEstimate[] = [];
  for (const { value, config } of variants) {
    const seconds = (deadline - performance.now()) / 1000 / (variants.length - rows.length);
    const watch = { signal, onProgress: (soFar: Estimate) => onProgress?.([...rows, { value, ...soFar }]) };
    rows.push({ value, ...(await estimateReturn(pool, { ...play, config }, { ...goal, seconds }, watch)) });
    if (signal?.aborted) break;
  }
  return rows;
}

/** An entry of a list is named by its place, or by its id. */
function resolve(config: Config, words: readonly string[]): FieldPath {
  const path: PropertyKey[] = [];
  let parent: unknown = config;
  for (const word of words) {
    const place = path.length > 0 ? `${formatPath(path)}: ` : "";
    if (typeof parent !== "object" || parent === null) throw new InputError(`${place}has no part ${quote(word)}.`);
    const keys = Object.keys(parent);
    const names = Array.isArray(parent) ? parent.map((entry: Json, at) => String(entry.id ?? at)) : keys;
    const at = names.includes(word) ? names.indexOf(word) : keys.indexOf(word);
    if (at < 0) throw new InputError(place + unknown(Array.isArray(parent) ? "entry" : "setting", word, names));
    path.push(Array.isArray(parent) ? at : word);
    parent = (parent as Json)[path.at(-1)!];
  }
  if (path.length === 0) throw new InputError("name a setting, as in symbols.WILD.baseWeight.");
  return path;
}

/** JSON values, or else bare words, between commas. */
function readValues(text: string): unknown[] {
  const errors: ParseError[] = [];
  const json = parse(`[${text}]`, errors) as unknown[];
  if (errors.length > 0 && !/^\s*[a-z]\w*(\s*,\s*[a-z]\w*)*\s*$/i.test(text)) {
    throw new InputError(`the values ${quote(text)} must be JSON or plain words, with commas between them.`);
  }
  const values = errors.length > 0 ? text.split(",").map((word) => word.trim()) : json;
  if (values.length === 0 || values.length > MOST_VALUES) {
    throw new InputError(`give 1 to ${MOST_VALUES} values, not ${values.length}.`);
  }
  return values;
}
