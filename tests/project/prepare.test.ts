// npm runs `prepare` on a checkout whenever npx links it into its cache, and twice on its clone of a git URL.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { scratchFolder } from "../support/cli.ts";

/** Runs a line in a built checkout, whose build only leaves a mark and an empty program. */
function inCheckout(line) {
  const cwd = scratchFolder();
  const { name, version, bin, scripts } = manifest;
  const marks = join(scratchFolder(), "marks");
  const build = `printf x >> ${marks} && mkdir -p ${dirname(bin.arcana)} && touch ${bin.arcana}`;
  const standIn = { name, version, bin, scripts: { prepare: scripts.prepare, build } };
  writeFileSync(marks, "");
  writeFileSync(join(cwd, "package.json"), JSON.stringify(standIn));
  mkdirSync(dirname(join(cwd, bin.arcana)), { recursive: true });
  writeFileSync(join(cwd, bin.arcana), "#!/usr/bin/env node\nconsole.log('ran');");
  const env = { PATH: process.env.PATH, HOME: scratchFolder(), npm_config_offline: "true" };
  const { status, stdout, stderr } = spawnSync(line, { cwd, env, shell: true, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  return { stdout, builds: readFileSync(marks).length };
}

it("runs npx arcana in a checkout without building it again", () => {
  expect(inCheckout("npx arcana")).toEqual({ stdout: "ran\n", builds: 0 });
});

it.each(["npm install", "npm pack"])("builds on %s", (line) => {
  expect(inCheckout(line).builds).toBe(1);
});

it("builds once when it is installed from git", () => {
  const commit = "git init && git add package.json && git -c user.name=a -c user.email=a@example.invalid commit -m a";
  const install = 'mkdir app && cd app && echo {} > package.json && npm install "git+file://$OLDPWD"';
  expect(inCheckout(`${commit} && ${install}`).builds).toBe(1);
});
