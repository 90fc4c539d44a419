// Which files make a project. Only the current folder and `--game` choose them, and never a log.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../input/errors.ts";

/** The kinds of image that a project may import. */
export const IMAGES = [".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg"];

const EXTENSIONS = [".ts", ".js"];
const SCRIPT = /(\.game)?\.[cm]?[jt]s$/;

/** The file whose default export is the game, if there is a project. */
export function findRules(gameFlag: string | undefined): string | undefined {
  if (gameFlag === undefined) return theOne(rulesNames());
  if (!existsSync(gameFlag)) throw new InputError(`--game: there is no file ${gameFlag}.`);
  if (statSync(gameFlag).isDirectory()) {
    const found = theOne(rulesNames(gameFlag.replace(/[\\/]?$/, "/")));
    if (found === undefined) throw new InputError(`--game: the folder ${gameFlag} has no arcana.game.ts or .js.`);
    return found;
  }
  if (!SCRIPT.test(gameFlag)) {
    throw new InputError(`--game: ${gameFlag} is not a .ts or .js file. Name the one whose default export is a game.`);
  }
  return gameFlag;
}

export function isProject(folder: string): boolean {
  return rulesNames().some((name) => existsSync(join(folder, name)));
}

/** Where a game's view may be: `x.view.ts` for `x.ts` or `x.game.ts`. */
export function viewNames(rules: string): string[] {
  return EXTENSIONS.map((extension) => rules.replace(SCRIPT, `.view${extension}`));
}

export function findView(rules: string): string | undefined {
  return theOne(viewNames(rules));
}

function rulesNames(folder = ""): string[] {
  return EXTENSIONS.map((extension) => `${folder}arcana.game${extension}`);
}

function theOne(names: readonly string[]): string | undefined {
  const found = names.filter((name) => existsSync(name) && statSync(name).isFile());
  if (found.length > 1) throw new InputError(`there is both ${found.join(" and ")}. Keep one of them.`);
  return found[0];
}
