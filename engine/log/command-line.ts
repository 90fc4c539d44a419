import { partOver } from "../config/changes.ts";
import type { AnyConfig } from "../declare/config.ts";
import type { AnyForce } from "../events/force.ts";
import type { KnownEvent } from "../events/types.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Start } from "../state/state.ts";

/** The `--preset` under which `--config` is laid over nothing, and so can leave a preset's symbols out. */
export const NO_PRESET = "none";

/**
 * The `arcana play` line that plays one round again, for a POSIX shell. It needs no file.
 * `start` is what stood just before the round, where that is not the header's.
 */
export function playCommandFor(
  game: Ruleset,
  header: { readonly config: AnyConfig; readonly start: Start },
  round: Pick<KnownEvent<"RoundStarted">, "seed" | "round" | "betPerLine" | "force">,
  start: Start = header.start,
): string {
  return shellLine([
    ...["arcana", "play", ...configFlags(game, header.config)],
    ...["--seed", String(round.seed), "--from", String(round.round)],
    ...(round.betPerLine === 1 ? [] : ["--bet", String(round.betPerLine)]),
    ...forceValues(game, round.force).flatMap((value) => ["--force", value]),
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

function forceValues({ forces }: Ruleset, force: AnyForce | undefined): string[] {
  return force ? (forces.shorthand?.write(force) ?? [JSON.stringify(force)]) : [];
}

/** The shortest flags that give this config: the nearest preset, and what differs from it. */
function configFlags(game: Ruleset, config: AnyConfig): string[] {
  const candidates = Object.entries(game.presets).flatMap(([name, preset]) => {
    const part = partOver(game.shape, preset, config);
    if (!part) return [];
    const differs = Object.keys(part).length > 0;
    return [
      [...(preset === game.config ? [] : ["--preset", name]), ...(differs ? ["--config", JSON.stringify(part)] : [])],
    ];
  });
  const [shortest] = candidates.sort((a, b) => a.join().length - b.join().length);
  return shortest ?? ["--preset", NO_PRESET, "--config", JSON.stringify(config)];
}
