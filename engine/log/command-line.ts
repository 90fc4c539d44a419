import { extendConfig, type ConfigPart } from "../config/layers.ts";
import { presets } from "../config/presets.ts";
import type { Config } from "../config/schema.ts";
import type { Force } from "../events/force.ts";
import type { RoundStarted } from "../events/types.ts";
import { InputError } from "../input/errors.ts";
import type { Start } from "../state/state.ts";

/** The `--preset` under which `--config` is laid over nothing, and so can leave a preset's symbols out. */
export const NO_PRESET = "none";

type Json = Readonly<Record<string, unknown>>;

/**
 * The `arcana play` line that plays one round again, for a POSIX shell. It needs no file.
 * `start` is what stood just before the round, where that is not the header's.
 */
export function playCommandFor(
  header: { readonly config: Config; readonly start: Start },
  round: Pick<RoundStarted, "seed" | "round" | "betPerLine" | "force">,
  start: Start = header.start,
): string {
  return shellLine([
    ...["arcana", "play", ...configFlags(header.config)],
    ...["--seed", String(round.seed), "--from", String(round.round)],
    ...(round.betPerLine === 1 ? [] : ["--bet", String(round.betPerLine)]),
    ...forceValues(round.force).flatMap((value) => ["--force", value]),
    ...wandFlags(start),
  ]);
}

/** Words as one line that a POSIX shell splits into those words again, expanding nothing. */
export function shellLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w.,:/@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

function wandFlags({ wand }: Start): string[] {
  const { deck = [], jokers = [] } = wand ?? {};
  return deck.length + jokers.length > 0 ? ["--wand", JSON.stringify({ deck, jokers })] : [];
}

function forceValues(force: Force | undefined): string[] {
  if (!force) return [];
  const { tarots = [], grids, draws } = force;
  const short = tarots.length > 0 && !grids && !draws && tarots.every(({ tarotType }) => /^\w+$/.test(tarotType));
  return short ? tarots.map(({ tarotType, columns }) => `${tarotType}:${columns.join()}`) : [JSON.stringify(force)];
}

/** The shortest flags that give this config: the nearest preset, and what differs from it. */
function configFlags(config: Config): string[] {
  const whole = extendConfig(config);
  const candidates = Object.entries(presets).flatMap(([name, preset]) => {
    const part = partOver(preset, whole);
    if (!gives(preset, part, whole)) return [];
    const differs = JSON.stringify(part) !== "{}";
    return [[...(name === "lines" ? [] : ["--preset", name]), ...(differs ? ["--config", JSON.stringify(part)] : [])]];
  });
  const [shortest] = candidates.sort((a, b) => a.join().length - b.join().length);
  return shortest ?? ["--preset", NO_PRESET, "--config", JSON.stringify(config)];
}

/** A part cannot take a symbol or a key away, nor put symbols in another order. */
function gives(preset: Config, part: ConfigPart, config: Config): boolean {
  try {
    return JSON.stringify(extendConfig(preset, part)) === JSON.stringify(config);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function partOver(preset: Config, config: Config): ConfigPart {
  const symbols = config.symbols.flatMap((symbol) => {
    const under = preset.symbols.find(({ id }) => id === symbol.id);
    const changed = changes(under, symbol) as Json | undefined;
    return changed ? [{ id: symbol.id, ...changed }] : [];
  });
  const rest = changes(preset, { ...config, symbols: preset.symbols, pools: preset.pools }) as ConfigPart | undefined;
  return { ...rest, ...(symbols.length > 0 && { symbols }) };
}

function changes(under: unknown, over: unknown): unknown {
  if (JSON.stringify(under) === JSON.stringify(over)) return undefined;
  if (under === undefined || typeof over !== "object" || over === null || Array.isArray(over)) return over;
  const entries = Object.entries(over).map(([key, value]) => [key, changes((under as Json)[key], value)]);
  return Object.fromEntries(entries.filter(([, changed]) => changed !== undefined));
}
