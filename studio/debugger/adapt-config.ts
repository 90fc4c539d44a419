import { changesFrom, extendOver, parseConfig } from "../../engine/config/index.ts";
import type { AnyConfig } from "../../engine/declare/index.ts";
import { FieldError, type FieldPath } from "../../engine/input/index.ts";
import type { Ruleset } from "../../engine/rules/index.ts";

/** A config of an earlier state of a game, for today's: without the settings that no longer fit, and with the new ones. */
export function adaptConfig(game: Ruleset, config: AnyConfig): AnyConfig {
  const whole = orFault(() => parseConfig(game.shape, config));
  if (!(whole instanceof FieldError)) return whole;
  const base = Object.values(game.presets).find(({ name }) => name === config.name) ?? game.config;
  const part = structuredClone(changesFrom(base, config));
  for (;;) {
    const laid = orFault(() => extendOver(game.shape, base, part));
    if (!(laid instanceof FieldError)) return laid;
    if (!remove(part, laid.path)) return base;
  }
}

export function orFault(parse: () => AnyConfig): AnyConfig | FieldError {
  try {
    return parse();
  } catch (error) {
    if (error instanceof FieldError) return error;
    throw error;
  }
}

/** Takes out the deepest value on a path, and says whether there was one. A symbol goes whole where its id would. */
function remove(value: unknown, [key, ...rest]: FieldPath): boolean {
  if (key === undefined || key === "id" || typeof value !== "object" || !value || !Object.hasOwn(value, key)) {
    return false;
  }
  if (remove(Reflect.get(value, key), rest)) return true;
  return Array.isArray(value) ? value.splice(key as number, 1).length > 0 : Reflect.deleteProperty(value, key);
}
