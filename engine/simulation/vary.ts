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

const MOST_ROWS = 100;

/** Some settings, and a config for each combination of their values. The last setting changes fastest. */
export interface Variation {
  readonly paths: readonly string[];
  readonly variants: readonly Variant[];
}

interface Variant {
  /** One for each path. */
  readonly values: readonly unknown[];
  readonly config: Config;
}

export type VariedEstimate = Pick<Variant, "values"> & Estimate;

interface Setting {
  readonly path: string;
  readonly keys: FieldPath;
  readonly values: readonly unknown[];
}

type Json = Record<PropertyKey, unknown>;

/** Reads a `PATH=A,B,C` for each setting. Every config is checked before any is played. */
export function parseVariation(config: Config, ...texts: readonly string[]): Variation {
  const settings = texts.map((text) => readSetting(config, text));
  checkApart(settings);
  const rows = settings.reduce((product, { values }) => product * values.length, 1);
  if (rows > MOST_ROWS) throw new InputError(`these values make ${rows} combinations. The most is ${MOST_ROWS}.`);
  let drafts: readonly Variant[] = [{ values: [], config }];
  for (const { keys, values } of settings) {
    drafts = drafts.flatMap((draft) =>
      values.map((value) => ({ values: [...draft.values, value], config: withSetting(draft.config, keys, value) })),
    );
  }
  // Only now, as one setting's value may be valid only beside another's.
  const variants = drafts.map(({ values, config }) => ({
    values,
    config: within(`with ${values.map((value) => JSON.stringify(value)).join(" and ")}`, () => extendConfig(config)),
  }));
  return { paths: settings.map(({ path }) => path), variants };
}

function readSetting(config: Config, text: string): Setting {
  const [, path, values] = /^\s*([^=]*[^=\s])\s*=(.*\S.*)$/s.exec(text) ?? [];
  if (!path || !values) {
    throw new InputError(`${quote(text)} must be a setting and its values, as in symbols.WILD.baseWeight=4,5,6.`);
  }
  return { path, keys: resolve(config, path.split(/[.[\]]+/).filter(Boolean)), values: readValues(values) };
}

/** Of two settings that overlap, the later would undo the earlier. */
function checkApart(settings: readonly Setting[]): void {
  for (const outer of settings) {
    const inner = settings.find((other) => other !== outer && outer.keys.every((key, at) => key === other.keys[at]));
    if (inner) throw new InputError(`${inner.path} is already varied by ${outer.path}. Give each setting once.`);
  }
}

/** A copy with one field changed. It is not checked. */
export function withSetting(config: Config, path: FieldPath, value: unknown): Config {
  return produce(config, (draft) => {
    path.slice(0, -1).reduce((parent: Json, key) => parent[key] as Json, draft as Json)[path.at(-1)!] = value;
  });
}

/** The return for each variant. They share the time, and their rounds, so differences are surer than the intervals say. */
export async function estimateVariation(
  pool: Pool,
  play: Play,
  { variants }: Variation,
  goal: Goal,
  { signal, onProgress }: Watch<VariedEstimate[]> = {},
): Promise<VariedEstimate[]> {
  const deadline = performance.now() + goal.seconds * 1000;
  const rows: VariedEstimate[] = [];
  for (const { values, config } of variants) {
    const seconds = (deadline - performance.now()) / 1000 / (variants.length - rows.length);
    const watch = { signal, onProgress: (soFar: Estimate) => onProgress?.([...rows, { values, ...soFar }]) };
    rows.push({ values, ...(await estimateReturn(pool, { ...play, config }, { ...goal, seconds }, watch)) });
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
  if (values.length === 0 || values.length > MOST_ROWS) {
    throw new InputError(`give 1 to ${MOST_ROWS} values, not ${values.length}.`);
  }
  return values;
}
