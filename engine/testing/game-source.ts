// How a written test names its game and its config.
import { partOver } from "../config/changes.ts";
import type { AnyConfig } from "../declare/config.ts";
import { DEFAULT_GAME } from "../games/built-in.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { inline, literal } from "./literal.ts";

export interface GameSource {
  /** From `arcana-engine`, beside `createGame`. */
  readonly names: readonly string[];
  /** The lines that import the game. */
  readonly imports: readonly string[];
  /** The lines that come before `createGame`. */
  readonly lines: readonly string[];
  /** Its first options. */
  readonly options: readonly string[];
}

/** `from` is the game's file as the test imports it. Without the rules, the config is written out. */
export function gameSource(id: string, rules: Ruleset | undefined, config: AnyConfig, from: string): GameSource {
  const isDefault = rules === DEFAULT_GAME;
  const source = isDefault ? defaultGamesConfig(config) : rules && configIn(rules, config);
  const names = source?.match(/^extendConfig|(?<=^|^extendConfig\()presets/g) ?? [];
  if (isDefault) return { names, imports: [], lines: [`const config = ${source};`], options: ["config"] };
  const imports = rules?.builtIn
    ? [`import { ${id} as rules } from "arcana-engine/games";`]
    : [
        ...(rules ? [] : [`// This needs the rules of the game ${inline(id)}: mend the path if they are elsewhere.`]),
        `import rules from ${inline(from)};`,
      ];
  // In place, as the option's type is what keeps a literal's words from widening to any text.
  if (!source) return { names, imports, lines: [], options: ["game: rules", `config: ${literal(config, "    ", 12)}`] };
  return { names, imports, lines: [`const config = ${source};`], options: ["game: rules", "config"] };
}

/** The shortest expression: a preset, a preset with changes, or the config written out. */
function defaultGamesConfig(config: AnyConfig): string {
  const sources = Object.entries(DEFAULT_GAME.presets).flatMap(([name, preset]) => {
    if (inline(preset) === inline(config)) return [`presets.${name}`];
    const part = partOver(DEFAULT_GAME.shape, preset, config);
    return part ? [`extendConfig(presets.${name}, ${literal(part, "  ", 50)})`] : [];
  });
  // extendConfig also gives the literal its type.
  return sources.sort((a, b) => a.length - b.length)[0] ?? `extendConfig(${literal(config, "  ", 30)})`;
}

function configIn(rules: Ruleset, config: AnyConfig): string | undefined {
  const [name, preset] = Object.entries(rules.presets).find(([, one]) => inline(one) === inline(config)) ?? [];
  if (preset) return preset === rules.config ? "rules.config" : `rules.presets[${inline(name)}]`;
  const part = partOver(rules.shape, rules.config, config);
  return part && `extendConfig(rules, ${literal(part, "  ", 50)})`;
}
