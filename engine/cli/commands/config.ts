import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { configFilesOf } from "../../config/files.ts";
import { InputError } from "../../input/errors.ts";
import { formatJson } from "../../input/format-json.ts";
import type { ConfigFlags } from "../flags.ts";
import { checkDestination } from "../io/destination.ts";
import { STANDARD } from "../io/disk.ts";
import { warn } from "../io/exit.ts";
import { print, writeOutput } from "../io/output.ts";
import { loadConfig } from "../load/config.ts";
import { loadGame } from "../load/game.ts";

interface ConfigCommandFlags extends ConfigFlags {
  readonly out?: string;
  readonly overwrite?: boolean;
}

export async function run({ out, overwrite, ...flags }: ConfigCommandFlags): Promise<void> {
  const { game, config } = await loadConfig(flags, (await loadGame(flags)).game);
  if (out === undefined || out === STANDARD) return print(formatJson(config));
  const files = [...configFilesOf(game.shape, config)].map(([name, text]) => [join(out, name), text] as const);
  const changed = files.filter(([file, text]) => !holds(file, text));
  // These files are there to be edited, so one that differs may hold someone's work.
  const edited = changed.find(([file]) => existsSync(file));
  if (edited && !overwrite) throw new InputError(`${edited[0]} exists and differs. Pass --overwrite to replace it.`);
  const mayReplace = (): boolean => overwrite === true;
  for (const [file] of changed) checkDestination(file, mayReplace);
  for (const [file, text] of changed) await writeOutput(file, text, mayReplace);
  warn(`wrote ${files.map(([file]) => file).join(", ")}. Use them with --config ${out}`);
}

function holds(file: string, text: string): boolean {
  try {
    return readFileSync(file, "utf8") === text;
  } catch {
    return false;
  }
}
