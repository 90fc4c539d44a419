import { produce } from "immer";
import { parse, type ParseError } from "jsonc-parser";
import { extendOver } from "../config/parse.ts";
import type { AnyConfig } from "../declare/config.ts";
import { formatPath, InputError, quote, within, type FieldPath } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { estimateReturn, type Estimate, type Goal } from "./estimate.ts";
import type { Play } from "./play.ts";
import { Abandoned, type Crew } from "./pool.ts";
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
  readonly config: AnyConfig;
}

export type VariedEstimate = Pick<Variant, "values"> & Estimate;

interface Setting {
  readonly path: string;
  readonly keys: FieldPath;
  readonly values: readonly unknown[];
}

type Json = Record<PropertyKey, unknown>;

/** Reads a `PATH=A,B,C` for each setting. Every config is checked before any is played. */
export function parseVariation(
  { game, config }: Pick<Play, "game" | "config">,
  ...texts: readonly string[]
): Variation {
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
    config: within(`with ${values.map((value) => JSON.stringify(value)).join(" and ")}`, () =>
      extendOver(game.shape, config),
    ),
  }));
  return { paths: settings.map(({ path }) => path), variants };
}

/** Something that can be varied in this config: a number of its first symbol's, or else the bet. */
export function exampleVariation({ symbols: [symbol], lineBets }: AnyConfig): string {
  const [key, value] = Object.entries<unknown>(symbol!).find(([, value]) => typeof value === "number") ?? [];
  const [path, middle] = key ? [`symbols.${symbol!.id}.${key}`, Number(value)] : ["lineBets", lineBets];
  return `${path}=${[-1, 0, 1].map((step) => Math.max(2, middle) + step).join()}`;
}

function readSetting(config: AnyConfig, text: string): Setting {
  const [, path, values] = /^\s*([^=]*[^=\s])\s*=(.*\S.*)$/s.exec(text) ?? [];
  if (!path || !values) {
    throw new InputError(`${quote(text)} must be a setting and its values, as in ${exampleVariation(config)}.`);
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
export function withSetting(config: AnyConfig, path: FieldPath, value: unknown): AnyConfig {
  return produce(config, (draft) => {
    path.slice(0, -1).reduce((parent: Json, key) => parent[key] as Json, draft as Json)[path.at(-1)!] = value;
  });
}

/** The return for each variant. They share the time, and their rounds, so differences are surer than the intervals say. */
export async function estimateVariation(
  pool: Crew,
  play: Play,
  { variants }: Variation,
  goal: Goal,
  { signal, onProgress }: Watch<VariedEstimate[]> = {},
): Promise<VariedEstimate[]> {
  const deadline = pool.now() + goal.seconds * 1000;
  const rows: VariedEstimate[] = [];
  for (const { values, config } of variants) {
    const seconds = (deadline - pool.now()) / 1000 / (variants.length - rows.length);
    const watch = { signal, onProgress: (soFar: Estimate) => onProgress?.([...rows, { values, ...soFar }]) };
    try {
      rows.push({ values, ...(await estimateReturn(pool, { ...play, config }, { ...goal, seconds }, watch)) });
    } catch (error) {
      if (!(error instanceof Abandoned) || rows.length === 0) throw error;
    }
    if (signal?.aborted) break;
  }
  return rows;
}

/** An entry of a list is named by its place, or by its id. */
function resolve(config: AnyConfig, words: readonly string[]): FieldPath {
  const path: PropertyKey[] = [];
  let parent: unknown = config;
  for (const word of words) {
    const place = path.length > 0 ? `${formatPath(path)}: ` : "";
    if (typeof parent !== "object" || parent === null) throw new InputError(`${place}has no part ${quote(word)}.`);
    const keys = Object.keys(parent);
    const names = Array.isArray(parent) ? parent.map((entry: Json | null, at) => String(entry?.id ?? at)) : keys;
    const at = names.includes(word) ? names.indexOf(word) : keys.indexOf(word);
    if (at < 0) throw new InputError(place + unknown(Array.isArray(parent) ? "entry" : "setting", word, names));
    path.push(Array.isArray(parent) ? at : word);
    parent = (parent as Json)[path.at(-1)!];
  }
  if (path.length === 0) throw new InputError(`name a setting, as in ${exampleVariation(config)}.`);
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
