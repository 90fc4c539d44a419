import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ConfigDocument } from "../config/parse.ts";
import { folderFilesOf } from "../config/sheets/index.ts";
import { BUILT_IN_GAMES } from "../games/built-in.ts";
import { InputError } from "../input/errors.ts";
import { gameAndConfigOf, presetsOf, type GameAndConfig } from "../log/game-and-config.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { ConfigFlags } from "./flags.ts";
import { isInlineJson, loadConfigDocument } from "./input.ts";

/** The game and config in force: each `--config` in order, laid over `--preset`, or without one over `base`. */
export async function loadConfig(
  { preset, config = [] }: ConfigFlags,
  game: Ruleset | undefined,
  base?: GameAndConfig,
): Promise<GameAndConfig> {
  const known = game ?? presetsOf().get(preset ?? "")?.game;
  const files = config.flatMap((source) => filesOf(source, known ? [known] : BUILT_IN_GAMES));
  const documents: ConfigDocument[] = [];
  for (const file of files) documents.push(await loadConfigDocument(file));
  return gameAndConfigOf({ game, preset, documents, base });
}

/** Of a folder, the config files of the first game that has any there. */
function filesOf(source: string, games: readonly Ruleset[]): string[] {
  if (isInlineJson(source) || !existsSync(source) || !statSync(source).isDirectory()) return [source];
  const names = games.map(({ shape }) => folderFilesOf(shape));
  const files = names.map((own) => own.map((name) => join(source, name)).filter((file) => existsSync(file)));
  const found = files.find(({ length }) => length > 0);
  if (found) return found;
  throw new InputError(`${source}: this folder holds none of ${[...new Set(names.flat())].join(", ")}.`);
}
