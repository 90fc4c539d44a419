import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { configNamesAmong, folderFilesOf, noteOnUnread } from "../../config/folder.ts";
import { parseConfig, type ConfigDocument } from "../../config/parse.ts";
import type { AnyConfig } from "../../declare/config.ts";
import { BUILT_IN_GAMES, DEFAULT_GAME } from "../../games/built-in.ts";
import { InputError, messageOf } from "../../input/errors.ts";
import { gameAndConfigOf, presetsOf, type GameAndConfig } from "../../log/game-and-config.ts";
import type { AnyHeader } from "../../log/header.ts";
import { playableConfig } from "../../log/table.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { ConfigFlags } from "../flags.ts";
import { diskFault } from "../io/disk.ts";
import { warn } from "../io/exit.ts";
import { configDocumentOf, isInlineJson, loadConfigSource, type ConfigSource } from "./document.ts";
import { warnOfGameNearby } from "./nearby.ts";

/** The game and config in force: each `--config` in order, laid over `--preset`. */
export async function loadConfig(flags: ConfigFlags, game: Ruleset | undefined): Promise<GameAndConfig> {
  const { preset, documents } = await loadConfigChange(flags, game);
  const chosen = gameAndConfigOf({ game, preset, documents, tell: warn });
  if (!game && preset === undefined && chosen.game === DEFAULT_GAME) warnOfGameNearby(documents.length > 0);
  return chosen;
}

/** What `--preset` and `--config` ask for, read once, to be laid over any number of logs' configs. */
export interface ConfigChange {
  readonly preset: string | undefined;
  readonly sources: readonly ConfigSource[];
  readonly documents: readonly ConfigDocument[];
}

export async function loadConfigChange(
  { preset, config = [] }: ConfigFlags,
  game: Ruleset | undefined,
): Promise<ConfigChange> {
  const known = game ?? presetsOf().get(preset ?? "")?.game;
  const files = config.flatMap((source) => filesOf(source, known ? [known] : BUILT_IN_GAMES, config));
  const sources: ConfigSource[] = [];
  for (const file of files) sources.push(await loadConfigSource(file));
  return configChangeOf(preset, sources);
}

export async function configChangeOf(
  preset: string | undefined,
  sources: readonly ConfigSource[],
): Promise<ConfigChange> {
  const documents: ConfigDocument[] = [];
  for (const source of sources) documents.push(await configDocumentOf(source));
  return { preset, sources, documents };
}

/** The config for a log's rerun. A game's settings change as it is written, so the log's own may be one that it now refuses. */
export function rerunConfigOf(header: AnyHeader, game: Ruleset, { preset, documents }: ConfigChange): AnyConfig {
  try {
    const base = { game, config: header.config };
    const { config } = gameAndConfigOf({ game, preset, documents, base });
    return parseConfig(game.shape, config);
  } catch (error) {
    if (!(error instanceof InputError) || preset !== undefined) throw error;
    try {
      playableConfig(header, game);
    } catch (misfit) {
      const [first] = Object.keys(game.presets);
      const advice = `Pass --preset ${first} to rerun it under today's config, or give the setting with --config.`;
      throw new InputError(`${messageOf(misfit)} ${advice}`, { cause: misfit });
    }
    throw error;
  }
}

/** Of a folder, the config files of the first game that has any there. */
function filesOf(source: string, games: readonly Ruleset[], given: readonly string[]): string[] {
  if (isInlineJson(source) || !existsSync(source) || !statSync(source).isDirectory()) return [source];
  const [names, shapes] = [namesIn(source), games.map(({ shape }) => shape)];
  const found = configNamesAmong(names, shapes);
  const advice = "Give any other file a --config of its own.";
  if (found.length === 0) {
    const sought = [...new Set(shapes.flatMap(folderFilesOf))].join(", ");
    throw new InputError(`${source}: this folder holds none of ${sought}. ${advice}`);
  }
  const others = names.filter((name) => !given.some((one) => resolve(one) === resolve(source, name)));
  const note = noteOnUnread(others, found);
  if (note) warn(`${source}: ${note} ${advice}`);
  return found.map((name) => join(source, name));
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    throw diskFault("read", folder, error);
  }
}
