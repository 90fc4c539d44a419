import { spawnSync } from "node:child_process";
import { expect } from "vitest";

// A user's shell has none of what `npm run` and Vitest set, such as the checkout's tools on its PATH.
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([key]) => !/^(npm_(package|lifecycle|config_ignore_scripts)|VITEST|NODE_ENV)/.test(key),
    ),
  ),
  PATH: process.env.PATH!.replaceAll(/[^:]*node_modules\/\.bin:/g, ""),
  NO_COLOR: "1",
  // So that npx runs what is installed, and never fetches a package of the same name.
  npm_config_yes: "false",
  npm_config_audit: "false",
  npm_config_fund: "false",
};

export function run(cwd: string, [command, ...args]: string[], exit = 0): string {
  const { status, stdout, stderr } = spawnSync(command!, args, { cwd, env, encoding: "utf8", maxBuffer: 1 << 28 });
  expect(status, `${command} ${args.join(" ")}\n${stdout}${stderr}`).toBe(exit);
  return stdout + stderr;
}
