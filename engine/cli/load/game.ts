import { existsSync } from "node:fs";
import { BUILT_IN_GAMES, builtInGame } from "../../games/built-in.ts";
import { InputError, quote } from "../../input/errors.ts";
import { suggestion } from "../../input/suggest.ts";
import { findGame, GameNeeded, versionWarning } from "../../log/games.ts";
import type { AnyHeader } from "../../log/header.ts";
import { findRules } from "../../project/files.ts";
import { loadProject, type Project } from "../../project/index.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { ConfigFlags, ProjectFlags } from "../flags.ts";
import { noteLingering, warn } from "../io/exit.ts";
import { explainFaultsWith } from "../io/faults.ts";
import { noteSource } from "../io/sources.ts";
import { warnOfUnreadSheets } from "./nearby.ts";

export interface LoadedGame {
  /** Undefined where neither the flag nor the folder names one. */
  readonly game: Ruleset | undefined;
  readonly project: Project | undefined;
}

/** The game of `--game`, which is a file or a built-in game's id, or else that of the project in this folder. */
export async function loadGame({ game: flag, config }: ConfigFlags): Promise<LoadedGame> {
  const builtIn = namedBuiltIn(flag);
  if (builtIn) return { game: builtIn, project: undefined };
  const project = await loadProject(flag, noteLingering);
  if (project) explainFaultsWith(project.describeFault);
  if (project && !config) warnOfUnreadSheets(project);
  for (const file of project?.inputs ?? []) noteSource(file);
  return { game: project?.game, project };
}

/** The file of the project that `loadGame` would load. None of its code is run. */
export function projectFileOf(flag: string | undefined): string | undefined {
  return namedBuiltIn(flag) ? undefined : findRules(flag);
}

/** The built-in game that `--game` names, unless a file has that name. What looks like a path fails as it is read. */
function namedBuiltIn(flag: string | undefined): Ruleset | undefined {
  if (flag === undefined || existsSync(flag) || /[./\\]/.test(flag)) return undefined;
  const game = builtInGame(flag);
  if (game) return game;
  const ids = BUILT_IN_GAMES.map(({ id }) => id);
  throw new InputError(`--game: ${quote(flag)} is neither a file nor a built-in game. ${suggestion(flag, ids)}`);
}

/** The game at hand, for a command that is given a log. The log may be of any other, so a broken project can wait. */
export interface GameAtHand extends LoadedGame {
  /** A log's rules, with a warning if they are of another version. Throws where they are not at hand. */
  rulesOf(header: AnyHeader): Ruleset;
}

export async function loadGameAtHand(flags: ProjectFlags): Promise<GameAtHand> {
  let fault: InputError | undefined;
  const loaded = await loadGame(flags).catch((error: unknown): LoadedGame => {
    if (flags.game !== undefined || !(error instanceof InputError)) throw error;
    fault = error;
    return { game: undefined, project: undefined };
  });
  const warned = new Set<string>();
  return {
    ...loaded,
    rulesOf(header) {
      const rules = findGame(header, loaded.game);
      if (!rules) {
        const { message } = new GameNeeded(header.manifest!, loaded.game);
        const broken = fault ? `\nThe project in this folder does not load: ${fault.message}` : "";
        throw new InputError(`${message} Run it in that game's project, or pass --game FILE.${broken}`);
      }
      const warning = versionWarning(header, rules);
      if (warning && !warned.has(warning)) warn(warning);
      if (warning) warned.add(warning);
      return rules;
    },
  };
}

/** The game that may word these logs in code. None is loaded for logs of built-in games, unless `--game` asks. */
export async function loadWording(flags: ProjectFlags, ...headers: AnyHeader[]): Promise<LoadedGame> {
  const needless = flags.game === undefined && headers.every((header) => findGame(header));
  return needless ? { game: undefined, project: undefined } : loadGameAtHand(flags);
}
