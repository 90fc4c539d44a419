import { checkDistinct } from "../declare/check.ts";
import type { AnyConfig } from "../declare/config.ts";
import { FieldError, quote, type FieldPath } from "../input/errors.ts";
import { boundFault } from "../input/faults.ts";
import { isObject } from "../input/is-object.ts";
import { unknown } from "../input/suggest.ts";
import { checkConfig, type ConfigShape, type Draft, type Json } from "./shape.ts";

/** To lay files over where they are whole, and so may leave out a preset's symbols. */
export const NO_CONFIG = { symbols: [] } as unknown as AnyConfig;

/** A whole config, with parts laid over it in order. Symbols merge by `id`, and other lists replace. */
export function layParts(
  shape: ConfigShape,
  base: AnyConfig,
  parts: readonly unknown[],
  check = checkConfig,
): AnyConfig {
  const draft = parts.reduce<Draft>((under, part) => lay(shape, under, part), open(shape, base));
  try {
    return check(shape, finish(shape, draft));
  } catch (error) {
    throw error instanceof FieldError ? (blame(error, draft, parts)?.fault ?? error) : error;
  }
}

export function open(shape: ConfigShape, base: AnyConfig): Draft {
  const draft = { ...base, symbols: [...base.symbols] };
  return shape.open?.(draft) ?? draft;
}

export function lay(shape: ConfigShape, under: Draft, part: unknown): Draft {
  if (!isObject(part)) throw new FieldError([], `a config must be an object, not ${quote(part)}.`);
  if (part.format === "arcana-log") throw new FieldError([], "this is a log, not a config.");
  const { symbols = [], ...rest } = part;
  delete rest.$schema;
  const merged = mergeSymbols(under.symbols, symbols, shape.fields.symbols!.max!);
  const draft = { ...(merge(under, rest) as Json), symbols: merged };
  return shape.laid?.(draft, part, under) ?? draft;
}

/** The draft as a value to check. A symbol that is only named in part is more likely misspelt than new. */
export function finish(shape: ConfigShape, draft: Draft): Json {
  const needed = Object.entries(shape.fields.symbols!.of!.fields!).find(
    ([key, field]) => key !== "id" && !field.optional && field.default === undefined,
  )?.[0];
  const stray = needed === undefined ? -1 : draft.symbols.findIndex((symbol) => symbol[needed] === undefined);
  if (stray < 0) return shape.finish?.(draft) ?? draft;
  const known = draft.symbols.flatMap((symbol) => (symbol[needed!] === undefined ? [] : [symbol.id]));
  const reason = `${unknown("symbol", draft.symbols[stray]!.id, known)} A new symbol needs a ${needed}.`;
  throw new FieldError(["symbols", stray, "id"], reason);
}

function merge(under: unknown, over: unknown): unknown {
  if (over === undefined) return under;
  if (!isObject(under) || !isObject(over)) return over;
  const laid = Object.entries(over).map(([key, value]) => [key, merge(under[key], value)]);
  return { ...under, ...Object.fromEntries(laid) };
}

function mergeSymbols(under: Draft["symbols"], over: unknown, most: number): Draft["symbols"] {
  if (!Array.isArray(over)) throw new FieldError(["symbols"], `must be a list, not ${quote(over)}.`);
  if (over.length > most) throw new FieldError(["symbols"], boundFault("at most", most, over));
  const ids = over.map((symbol: unknown, at) => {
    if (isObject(symbol) && typeof symbol.id === "string") return symbol.id;
    throw new FieldError(["symbols", at, "id"], "is missing. Each symbol is an object with its id as text.");
  });
  checkDistinct(ids, (at) => ["symbols", at, "id"]);
  const merged = new Map(under.map((symbol) => [symbol.id, symbol]));
  ids.forEach((id, at) => merged.set(id, merge(merged.get(id), over[at]) as Draft["symbols"][number]));
  return [...merged.values()];
}

/** Finds the part that reaches deepest into the faulty field, of several the last, and the fault as it stands there. */
export function blame(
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
