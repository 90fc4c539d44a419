import { partOver } from "../config/changes.ts";
import { parseWandStart } from "../config/wand.ts";
import type { AnyConfig } from "../declare/config.ts";
import type { AnyForce } from "../events/force.ts";
import type { KnownEvent } from "../events/types.ts";
import { DEFAULT_GAME } from "../games/built-in.ts";
import { bareJson } from "../input/bare-json.ts";
import { sameJson } from "../input/same-json.ts";
import { costOf } from "../rules/cost.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Start } from "../state/state.ts";
import { NO_PRESET } from "./game-and-config.ts";

/** The project that is at hand where a line will be run. */
export interface ProjectAtHand {
  readonly game: { readonly id: string };
  /** Its game's file, from the folder in which Arcana was started. */
  readonly file: string;
}

/** How a command line is written. */
export interface Dialect {
  json(value: unknown): string;
  /** Of the arguments to `arcana`. */
  line(words: readonly string[]): string;
}

/** To be pasted anywhere. */
const PORTABLE: Dialect = { json: bareJson, line: (words) => shellLine(["npx", "arcana", ...words]) };

/** For a POSIX shell with `arcana` on its path. Scripts read these from a simulation's output, so the form stays. */
export const POSIX: Dialect = {
  json: (value) => JSON.stringify(value),
  line: (words) =>
    ["arcana", ...words].map((word) => (/^[\w.,:/@+-]+$/.test(word) ? word : inSingleQuotes(word))).join(" "),
};

/**
 * The `arcana play` line that plays one round again, to the same events. It needs no file but the game's.
 * `start` is what stood just before the round, where that is not the header's.
 */
export function playCommandFor(
  game: Ruleset,
  header: { readonly config: AnyConfig; readonly start: Start },
  round: Pick<KnownEvent<"RoundStarted">, "seed" | "round" | "betPerLine" | "buy" | "force">,
  start: Start = header.start,
  project?: ProjectAtHand,
  { json, line }: Dialect = PORTABLE,
): string {
  const { config } = header;
  const implied = project || !game.builtIn ? game.config : DEFAULT_GAME.config;
  return line([
    ...["play", ...gameFlags(game, project), ...configFlags(game, config, implied, json)],
    ...["--seed", String(round.seed), "--from", String(round.round)],
    ...(round.betPerLine === 1 ? [] : ["--bet", String(round.betPerLine)]),
    ...(round.buy ? ["--buy"] : []),
    ...balanceFlags(config, costOf(config, round.betPerLine, round.buy), start),
    ...forceValues(game, round.force, json).flatMap((value) => ["--force", value]),
    ...wandFlags(config, start, json),
  ]);
}

/**
 * Words as one line that a POSIX shell and PowerShell both split into those words again, expanding nothing. To
 * PowerShell a bare comma makes a list. The two escape a single quote differently, but both take it in double quotes.
 */
export function shellLine(words: readonly string[]): string {
  const quoted = (word: string): string => {
    if (/^[\w./][\w.:/+-]*$|^--[a-z-]+$/.test(word)) return word;
    if (/['‘’]/.test(word) && !/["“”$`\\!]/.test(word)) return `"${word}"`;
    return inSingleQuotes(word);
  };
  return words.map(quoted).join(" ");
}

function inSingleQuotes(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

function gameFlags(game: Ruleset, project: ProjectAtHand | undefined): string[] {
  if (!project) return [];
  if (project.game.id !== game.id) return game.builtIn ? ["--game", game.id] : [];
  const file = project.file.replaceAll("\\", "/");
  return /^(\.\/)?arcana\.game\.[jt]s$/.test(file) ? [] : ["--game", file];
}

/** Without the flag, a round starts with the config's credits, or with its bet if that is more. */
function balanceFlags({ startBalance }: AnyConfig, bet: number, { balance }: Start): string[] {
  return Math.max(balance, bet) === Math.max(startBalance, bet) ? [] : ["--balance", String(balance)];
}

function wandFlags(config: AnyConfig, { wand }: Start, json: Dialect["json"]): string[] {
  if (!wand || !config.wand) return [];
  const held = { deck: wand.deck, jokers: wand.jokers };
  if (!sameJson(parseWandStart(config, held), wand)) return ["--wand", json(wand)];
  return held.deck.length + held.jokers.length > 0 ? ["--wand", json(held)] : [];
}

function forceValues({ forces }: Ruleset, force: AnyForce | undefined, json: Dialect["json"]): string[] {
  return force ? (forces.shorthand?.write(force) ?? [json(force)]) : [];
}

/** The shortest flags that give this config: the nearest preset, and what differs from it. */
function configFlags(game: Ruleset, config: AnyConfig, implied: AnyConfig, json: Dialect["json"]): string[] {
  const candidates = Object.entries(game.presets).flatMap(([name, preset]) => {
    const part = partOver(game.shape, preset, config);
    if (!part) return [];
    const differs = Object.keys(part).length > 0;
    return [[...(preset === implied ? [] : ["--preset", name]), ...(differs ? ["--config", json(part)] : [])]];
  });
  const [shortest] = candidates.sort((a, b) => a.join().length - b.join().length);
  return shortest ?? ["--preset", NO_PRESET, "--config", json(config)];
}
