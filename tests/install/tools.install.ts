import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import manifest from "../../package.json";
import { installedApp, PROGRAM } from "./app.ts";
import { run } from "./user.ts";

const GOLDEN_TEST = `
import { createGame } from "arcana-engine";
import "arcana-engine/testing";
import { expect, it } from "vitest";

it("keeps its log", () => expect(createGame({ seed: 1 }).playRound()).toMatchGoldenLog("golden.arcana.jsonl"));

// @ts-expect-error
export const misuse = () => expect([]).toContainEvent({ type: "LineWon", payout: "5" });
`;

describe("beside the user's own tools", () => {
  const { app, write, npx, visitStudio } = installedApp();
  const typeCheck = (line: string) => npx(`tsc --noEmit --strict --target es2023 ${line}`);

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
