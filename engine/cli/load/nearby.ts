import { existsSync } from "node:fs";
import { dirname, relative } from "node:path";
import { folderFilesOf } from "../../config/folder.ts";
import { BUILT_IN_GAMES, DEFAULT_GAME } from "../../games/built-in.ts";
import { isProject } from "../../project/files.ts";
import { warn } from "../io/exit.ts";

/** Within a project, or among a config's files, the default game's figures would pass for the user's own. */
export function warnOfGameNearby(hasConfig: boolean): void {
  const above = foldersAbove(process.cwd()).find(isProject);
  const isAmongFiles = BUILT_IN_GAMES.some(({ shape }) => folderFilesOf(shape).filter(existsSync).length > 1);
  const playing = `this is the built-in game "${DEFAULT_GAME.id}"`;
  if (isAmongFiles && !hasConfig) warn(`${playing}, under its own config. For this folder's, pass --config .`);
  else if (above) warn(`${playing}. For the project above this folder, pass --game ${relative(".", above)}`);
}

function foldersAbove(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [] : [parent, ...foldersAbove(parent)];
}
