import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The built command. `npm run test:built` builds it first. */
export const MAIN = fileURLToPath(new URL("../../dist/engine/cli/main.js", import.meta.url));

/** Runs a line as someone would who pasted it into sh, where `npx arcana` is the built command. */
export function inShell(line: string, cwd?: string) {
  const script = `node=$1 main=$2; arcana() { "$node" "$main" "$@"; }; npx() { "$@"; }; ${line}`;
  return spawnSync("sh", ["-c", script, "sh", process.execPath, MAIN], { encoding: "utf8", cwd });
}
