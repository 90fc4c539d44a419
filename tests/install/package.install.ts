import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import manifest from "../../package.json";
import { describeTemplate, TEMPLATES } from "./templates.ts";
import { run } from "./user.ts";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const VISIT_STUDIO = join(CHECKOUT, "tests/support/visit-studio.js");
const scratch = mkdtempSync(join(tmpdir(), "arcana-install-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function tarball(): string {
  run(CHECKOUT, ["npm", "pack", "--pack-destination", scratch]);
  return join(scratch, `${manifest.name}-${manifest.version}.tgz`);
}

/** A repository of the working tree, so that changes are tested before they are committed. */
function gitUrl(): string {
  const repository = join(scratch, "repository");
  const filter = (path: string) => !/^(node_modules|dist|\.git)$/.test(relative(CHECKOUT, path));
  cpSync(CHECKOUT, repository, { recursive: true, filter });
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const args of ["init", "add --all", "commit --message Arcana"]) run(repository, [...git, ...args.split(" ")]);
  return `git+${pathToFileURL(repository)}`;
}

/** Prints its line in Node and in a browser. Its types are checked, and would not refuse anything if they were `any`. */
const PROGRAM = `
import { createGame, readLog, verifyLog, writeLog } from "arcana-engine";
import { createWand } from "arcana-engine/wand";

const game = createGame({ seed: 12345 });
game.playRound();
const { result } = createWand({}).cast([{ tags: ["Fire"] }], { base: 100 });
console.log(verifyLog(readLog(writeLog(game.log))).ok, result);

export const misuses = [
  // @ts-expect-error
  () => game.playRound({ betPerLine: "2" }),
  // @ts-expect-error
  () => createWand({}).addCard(5),
];
`;

const GOLDEN_TEST = `
import { createGame } from "arcana-engine";
import "arcana-engine/testing";
import { expect, it } from "vitest";

it("keeps its log", () => expect(createGame({ seed: 1 }).playRound()).toMatchGoldenLog("golden.arcana.jsonl"));

// @ts-expect-error
export const misuse = () => expect([]).toContainEvent({ type: "LineWon", payout: "5" });
`;

describe.each([
  ["npm pack", tarball],
  ["a git URL", gitUrl],
])("installed from %s", (way, source) => {
  const app = join(scratch, way);
  const write = (name: string, text: string) => writeFileSync(join(app, name), text);
  const npx = (line: string, exit?: number) => run(app, ["npx", ...line.split(" ")], exit);
  const visitStudio = (line: string) =>
    run(app, ["node", VISIT_STUDIO, "node_modules/.bin/arcana", ...line.split(" ")]);
  const typeCheck = (line: string) => npx(`tsc --noEmit --strict --target es2023 ${line}`);

  beforeAll(() => {
    mkdirSync(app);
    write("package.json", '{ "private": true, "type": "module" }');
    run(app, ["npm", "install", source()]);
    npx("arcana play --force T_DEATH:0,1 --out death.arcana.jsonl");
  });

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

  if (source === tarball) {
    for (const template of TEMPLATES) describeTemplate(template, app, join(scratch, template.name));
  } else {
    it("starts a project that runs", () => {
      const project = join(scratch, "from git");
      run(app, ["npx", "arcana", "init", project]);
      run(project, ["npm", "install", "--omit=dev"]);
      expect(run(project, ["npx", "arcana", "play"])).toContain('"id":"chariot"');
    });
  }

  describe("beside the user's own tools", () => {
    beforeAll(() => {
      const tools = ["vitest", "vite", "typescript", "@types/node"];
      run(app, ["npm", "install", "--save-dev", ...tools.map((name) => `${name}@${manifest.devDependencies[name]}`)]);
      write("main.ts", PROGRAM);
    });

    it.each(["nodenext", "preserve"])("has types under --module %s", (module) => {
      expect(typeCheck(`--module ${module} main.ts`)).toBe("");
    });

    it("builds into a Vite app without any of Node", () => {
      write("index.html", '<script type="module" src="./main.ts"></script>');
      write("vite.config.js", "export default { build: { modulePreload: false } };");
      expect(npx("vite build")).not.toContain("externalized");
      const [bundle] = readdirSync(join(app, "dist/assets"));
      expect(run(app, ["node", `dist/assets/${bundle}`])).toBe("true 100\n");
    });

    it("passes an exported test, whose types hold", () => {
      npx("arcana export death.arcana.jsonl --as test --out death.test.ts");
      expect(npx("vitest run death.test.ts")).toMatch(/Tests +1 passed/);
      write("golden.test.ts", GOLDEN_TEST);
      expect(typeCheck("--module nodenext --skipLibCheck death.test.ts golden.test.ts")).toBe("");
    });

    it("opens a failing test's replay by the command that it prints, and updates a golden log with -u", () => {
      write("golden.test.ts", GOLDEN_TEST);
      npx("vitest run golden.test.ts -u");
      write("golden.test.ts", GOLDEN_TEST.replace("seed: 1", "seed: 2"));
      const [, command] = /npx arcana (studio .*)/.exec(npx("vitest run golden.test.ts", 1))!;
      expect(visitStudio(command!)).toMatch(/^http:/);
      npx("vitest run golden.test.ts -u");
      expect(npx("vitest run golden.test.ts")).toMatch(/Tests +1 passed/);
    });

    // Last, as it replaces the Vitest of the tests above. Vitest 5 needs a later Node to run, but not for its types.
    it("has matchers whose types hold under Vitest 5", () => {
      run(app, ["npm", "install", "--save-dev", "vitest@5", "@types/node@22"]);
      write("golden.test.ts", GOLDEN_TEST);
      expect(typeCheck("--module nodenext golden.test.ts")).toBe("");
    });
  });
});
