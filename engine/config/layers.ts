import { locate, readWith, type JsonDocument } from "../input/document.ts";
import { FieldError, quote, type FieldPath } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { validate } from "../input/validate.ts";
import { checkDistinct, checkPools, parseConfig } from "./parse.ts";
import { configSchema, poolsSchema, type Config, type SymbolConfig } from "./schema.ts";
import { poolsOf } from "./symbols.ts";
import { LIMITS } from "./vocabulary.ts";

type Part<T> = T extends readonly unknown[] ? T : T extends object ? { readonly [Key in keyof T]?: Part<T[Key]> } : T;

/** Any part of a config. Symbols merge by `id`, and other lists replace. */
export type ConfigPart = Part<Omit<Config, "symbols">> & {
  readonly symbols?: readonly (Partial<SymbolConfig> & { readonly id: string })[];
};

type Json = Record<string, unknown>;
type Draft = Json & { symbols: SymbolConfig[] };

/** To lay files over where they are whole, and so may leave out a preset's symbols. */
export const NO_CONFIG = { symbols: [] } as unknown as Config;

/** A whole config, with parts laid over it in order. */
export function extendConfig(base: Config, ...parts: readonly ConfigPart[]): Config {
  const draft = parts.reduce(lay, open(base));
  try {
    return finish(draft);
  } catch (error) {
    throw error instanceof FieldError ? (blame(error, draft, parts)?.fault ?? error) : error;
  }
}

/** The same for users' files: a fault names the file and line that brought it. */
export function layDocuments(base: Config, documents: readonly JsonDocument[]): Config {
  const draft = documents.reduce((under, document) => readWith(document, (part) => lay(under, part)), open(base));
  try {
    return finish(draft);
  } catch (error) {
    const parts = documents.map(({ value }) => value);
    const culprit = error instanceof FieldError ? blame(error, draft, parts) : undefined;
    throw culprit ? locate(documents[culprit.at]!, culprit.fault) : error;
  }
}

/** Drops what follows from `tier`, so that a part can change a tier without repeating it. */
function open(base: Config): Draft {
  return { ...base, pools: undefined, symbols: base.symbols.map((symbol) => ({ ...symbol, isTarot: undefined })) };
}

function finish(draft: Draft): Config {
  const stray = draft.symbols.findIndex(({ tier }) => tier === undefined);
  if (stray >= 0) {
    const known = draft.symbols.flatMap(({ id, tier }) => (tier ? [id] : []));
    const reason = `${unknown("symbol", draft.symbols[stray]!.id, known)} A new symbol needs a tier.`;
    throw new FieldError(["symbols", stray, "id"], reason);
  }
  const symbols = draft.symbols.map((symbol) => ({ ...symbol, isTarot: symbol.isTarot ?? symbol.tier === "TAROT" }));
  return parseConfig({ ...draft, symbols, pools: poolsOf(symbols) });
}

function lay(under: Draft, part: unknown): Draft {
  if (!isObject(part)) throw new FieldError([], `a config must be an object, not ${quote(part)}.`);
  if (part.format === "arcana-log") throw new FieldError([], "this is a log, not a config.");
  const { symbols = [], pools, ...rest } = part;
  delete rest.$schema;
  const draft = { ...(merge(under, rest) as Json), symbols: mergeSymbols(under.symbols, symbols) };
  const given = validate(configSchema.pick({}).extend({ pools: poolsSchema.optional() }), { pools });
  checkPools(given.pools, draft.symbols);
  return draft;
}

function merge(under: unknown, over: unknown): unknown {
  if (over === undefined) return under;
  if (!isObject(under) || !isObject(over)) return over;
  const laid = Object.entries(over).map(([key, value]) => [key, merge(under[key], value)]);
  return { ...under, ...Object.fromEntries(laid) };
}

function mergeSymbols(under: readonly SymbolConfig[], over: unknown): SymbolConfig[] {
  if (!Array.isArray(over)) throw new FieldError(["symbols"], `must be a list, not ${quote(over)}.`);
  if (over.length > LIMITS.symbols) {
    throw new FieldError(["symbols"], `must have at most ${LIMITS.symbols} entries, not ${over.length}.`);
  }
  const ids = over.map((symbol: unknown, at) => {
    if (isObject(symbol) && typeof symbol.id === "string") return symbol.id;
    throw new FieldError(["symbols", at, "id"], "is missing. Each symbol is an object with its id as text.");
  });
  checkDistinct(ids, (at) => ["symbols", at, "id"]);
  const merged = new Map(under.map((symbol) => [symbol.id, symbol]));
  ids.forEach((id, at) => merged.set(id, merge(merged.get(id), over[at]) as SymbolConfig));
  return [...merged.values()];
}

/** Finds the part that reaches deepest into the faulty field, of several the last, and the fault as it stands there. */
function blame(
  fault: FieldError,
  draft: Draft,
  parts: readonly unknown[],
): { at: number; fault: FieldError } | undefined {
  const suspects = parts.map((part, at) => {
    const path = pathIn(part as Json, fault.path, draft);
    return { at, fault: new FieldError(path, fault.reason), depth: depthIn(part, path) };
  });
  return suspects.sort((a, b) => a.depth - b.depth).at(-1);
}

/** A file lists only some symbols, so a symbol's place in it differs from its place in the whole. */
function pathIn(part: Json, path: FieldPath, draft: Draft): FieldPath {
  const [key, index, ...rest] = path;
  if (key !== "symbols" || typeof index !== "number") return path;
  const at = ((part.symbols ?? []) as Json[]).findIndex(({ id }) => id === draft.symbols[index]?.id);
  return at < 0 ? [key] : [key, at, ...rest];
}

function depthIn(value: unknown, [key, ...rest]: FieldPath): number {
  if (key === undefined || typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return 0;
  return 1 + depthIn((value as Record<PropertyKey, unknown>)[key], rest);
}

function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
