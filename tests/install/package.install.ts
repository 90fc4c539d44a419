import { cpSync, existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { installedApp, PROGRAM } from "./app.ts";
import { run } from "./user.ts";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

/** A repository of the working tree, so that changes are tested before they are committed. */
function gitUrl(scratch: string): string {
  const repository = join(scratch, "repository");
  const filter = (path: string) => !/^(node_modules|dist|\.git)$/.test(relative(CHECKOUT, path));
  cpSync(CHECKOUT, repository, { recursive: true, filter });
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const args of ["init", "add --all", "commit --message Arcana"]) run(repository, [...git, ...args.split(" ")]);
  return `git+${pathToFileURL(repository)}`;
}

describe.each([
  ["npm pack", undefined],
  ["a git URL", gitUrl],
])("installed from %s", (_way, source) => {
  const { scratch, app, write, npx, visitStudio } = installedApp(source);

  it("brings none of the studio's libraries, and no Vitest or BullMQ", () => {
    const { packages } = JSON.parse(readFileSync(join(app, "package-lock.json"), "utf8"));
    expect(Object.keys(packages)).toContain("node_modules/immer");
    expect(Object.keys(packages).filter((path) => /svelte|pixi|dexie|vite|bullmq|redis/.test(path))).toEqual([]);
    expect(npx("arcana worker --queue redis://127.0.0.1", 2)).toContain("npm install bullmq@6 ioredis@6");
  });

  it("ships the JSON Schemas", () => {
    for (const name of ["log", "config", "cues"]) {
      expect(run(app, ["node", "-p", `require("arcana-engine/schemas/${name}.json").title`])).toContain("Arcana");
    }
  });

  it("verifies what it plays, and simulates on workers", () => {
    expect(npx("arcana verify death.arcana.jsonl")).toContain("matches");
    expect(npx("arcana simulate --rounds 200000 --workers 2 --json")).toMatch(/"rounds": ?200000/);
  });

  it("serves the studio, and exports its viewer", () => {
    expect(visitStudio("studio death.arcana.jsonl")).toMatch(/^http:/);
    npx("arcana export death.arcana.jsonl --as html --out death.html");
    expect(existsSync(join(app, "death.html"))).toBe(true);
  });

  it("imports in Node", () => {
    write("main.js", PROGRAM);
    expect(run(app, ["node", "main.js"])).toBe("true 100\n");
  });

  it("starts a project that runs", () => {
    const project = join(scratch, "my game");
    run(app, ["npx", "arcana", "init", project]);
    run(project, ["npm", "install", "--omit=dev"]);
    expect(run(project, ["npx", "arcana", "play"])).toContain('"id":"chariot"');
  });
});
