import { extendConfig, type ConfigPart } from "../config/layers.ts";
import { presets } from "../config/presets.ts";
import type { Config } from "../config/schema.ts";
import { InputError } from "../input/errors.ts";
import { inline, isRecord, literal } from "./literal.ts";

/** The shortest expression for a config: a preset, a preset with changes, or the config written out. */
export function configSource(config: Config): string {
  const sources = Object.entries(presets).flatMap(([name, preset]) => {
    if (inline(preset) === inline(config)) return [`presets.${name}`];
    const part = partOver(preset, config);
    return part ? [`extendConfig(presets.${name}, ${literal(part, "  ", 50)})`] : [];
  });
  // extendConfig also gives the literal its type.
  return sources.sort((a, b) => a.length - b.length)[0] ?? `extendConfig(${literal(config, "  ", 30)})`;
}

/** The part that turns the preset into the config. None can take a symbol away or move one. */
function partOver(preset: Config, config: Config): ConfigPart | undefined {
  const symbols = config.symbols.flatMap((symbol) => {
    const changed = changes(
      preset.symbols.find(({ id }) => id === symbol.id),
      symbol,
    );
    return changed ? [{ id: symbol.id, ...changed }] : [];
  });
  const rest = changes(preset, { ...config, symbols: preset.symbols, pools: preset.pools }) as object | undefined;
  const part = { ...rest, ...(symbols.length > 0 && { symbols }) };
  try {
    return inline(extendConfig(preset, part)) === inline(extendConfig(config)) ? part : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function changes(under: unknown, over: unknown): unknown {
  if (inline(under) === inline(over)) return undefined;
  if (!isRecord(under) || !isRecord(over)) return over;
  const entries = Object.entries(over).map(([key, value]) => [key, changes(under[key], value)]);
  return Object.fromEntries(entries.filter(([, change]) => change !== undefined));
}
