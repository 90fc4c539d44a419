import { existsSync, readdirSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { configNamesAmong, folderFilesOf } from "../../config/folder.ts";
import { BUILT_IN_GAMES, DEFAULT_GAME } from "../../games/built-in.ts";
import { isProject } from "../../project/files.ts";
import type { Project } from "../../project/index.ts";
import { warn } from "../io/exit.ts";

/** Within a project, or among a config's files, the default game's figures would pass for the user's own. */
export function warnOfGameNearby(hasConfig: boolean): void {
  const above = foldersAbove(process.cwd()).find(isProject);
  const isAmongFiles = BUILT_IN_GAMES.some(({ shape }) => folderFilesOf(shape).filter(existsSync).length > 1);
  const playing = `this is the built-in game "${DEFAULT_GAME.id}"`;
  if (isAmongFiles && !hasConfig) warn(`${playing}, under its own config. For this folder's, pass --config .`);
  else if (above) warn(`${playing}. For the project above this folder, pass --game ${relative(".", above)}`);
}

/** A project's game reads only the sheets that its code imports, though `--config` would take them all from its folder. */
export function warnOfUnreadSheets({ file, game, inputs }: Project): void {
  const folder = dirname(file);
  const isRead = (name: string): boolean => inputs.some((input) => resolve(input) === resolve(folder, name));
  const sheets = configNamesAmong(readdirSync(folder), [game.shape]).filter((name) => /\.csv$/i.test(name));
  if (!sheets.some(isRead)) return;
  for (const name of sheets.filter((one) => !isRead(one)))
    warn(`${name} is not read. Import it in ${file} as the other sheets are, and add it to \`sheets\`.`);
}

function foldersAbove(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [] : [parent, ...foldersAbove(parent)];
}
