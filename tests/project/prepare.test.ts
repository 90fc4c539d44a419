// npx links a checkout into its own cache, and npm runs `prepare` on whatever it links.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { scratchFolder } from "../support/cli.ts";

/** Runs a line in a built checkout whose build only leaves a mark. */
function inCheckout(line) {
  const cwd = scratchFolder();
  const { name, version, bin, scripts } = manifest;
  const standIn = { name, version, bin, scripts: { prepare: scripts.prepare, build: "echo > rebuilt" } };
  writeFileSync(join(cwd, "package.json"), JSON.stringify(standIn));
  mkdirSync(dirname(join(cwd, bin.arcana)), { recursive: true });
  writeFileSync(join(cwd, bin.arcana), "#!/usr/bin/env node\nconsole.log('ran');");
  const env = { PATH: process.env.PATH, HOME: scratchFolder(), npm_config_offline: "true" };
  const { status, stdout, stderr } = spawnSync(line, { cwd, env, shell: true, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  return { stdout, rebuilt: existsSync(join(cwd, "rebuilt")) };
}

it("runs npx arcana in a checkout without building it again", () => {
  expect(inCheckout("npx arcana")).toEqual({ stdout: "ran\n", rebuilt: false });
});

it.each(["npm install", "npm pack"])("builds on %s", (line) => {
  expect(inCheckout(line).rebuilt).toBe(true);
});
