import type { AnyConfig } from "../declare/config.ts";
import { InputError } from "../input/errors.ts";
import { isObject } from "../input/is-object.ts";
import { extendOver } from "./parse.ts";
import type { ConfigShape, Json } from "./shape.ts";

/**
 * The smallest part that, laid over `base`, gives `config`: `{}` where they are the same. There is none where a symbol
 * or a key would have to go, or symbols change their order.
 */
export function partOver(shape: ConfigShape, base: AnyConfig, config: AnyConfig): Json | undefined {
  const whole = extendOver(shape, config);
  const part = changesFrom(base, whole);
  const gives = (candidate: Json): boolean => {
    try {
      return JSON.stringify(extendOver(shape, base, candidate)) === JSON.stringify(whole);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  if (!gives(part)) return undefined;
  // What follows from other settings need not be said.
  return Object.keys(part).reduce((least, key) => {
    const without = Object.fromEntries(Object.entries(least).filter(([other]) => other !== key));
    return gives(without) ? without : least;
  }, part);
}

/** What `config` has that `base` has not, as a part. It is not checked. */
export function changesFrom(base: AnyConfig, config: AnyConfig): Json {
  const symbols = config.symbols.flatMap((symbol) => {
    const under = base.symbols.find(({ id }) => id === symbol.id);
    const changed = changes(under, symbol) as Json | undefined;
    return changed ? [{ id: symbol.id, ...changed }] : [];
  });
  const rest = changes(base, { ...config, symbols: base.symbols }) as Json | undefined;
  return { ...rest, ...(symbols.length > 0 && { symbols }) };
}

function changes(under: unknown, over: unknown): unknown {
  if (JSON.stringify(under) === JSON.stringify(over)) return undefined;
  if (under === undefined || !isObject(over)) return over;
  const entries = Object.entries(over).map(([key, value]) => [key, changes((under as Json | null)?.[key], value)]);
  return Object.fromEntries(entries.filter(([, changed]) => changed !== undefined));
}
