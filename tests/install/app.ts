// A user's own package, outside the checkout, with Arcana installed in it.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, inject } from "vitest";
import { run } from "./user.ts";

const VISIT_STUDIO = fileURLToPath(new URL("../support/visit-studio.js", import.meta.url));

/** Prints its line in Node and in a browser. Its types are checked, and would not refuse anything if they were `any`. */
export const PROGRAM = `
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

/** Installs before the suite's tests. `scratch` is the folder around the app, and goes after them. */
export function installedApp(source: (scratch: string) => string = () => inject("tarball")) {
  const scratch = mkdtempSync(join(tmpdir(), "arcana-install-"));
  // With a space, as a user's path may have.
  const app = join(scratch, "my app");
  const write = (name: string, text: string) => writeFileSync(join(app, name), text);
  const npx = (line: string, exit?: number) => run(app, ["npx", ...line.split(" ")], exit);
  const visitStudio = (line: string) =>
    run(app, ["node", VISIT_STUDIO, "node_modules/.bin/arcana", ...line.split(" ")]);

  beforeAll(() => {
    mkdirSync(app);
    write("package.json", '{ "private": true, "type": "module" }');
    run(app, ["npm", "install", source(scratch)]);
    npx("arcana play --force T_DEATH:0,1 --out death.arcana.jsonl");
  });
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));
  return { scratch, app, write, npx, visitStudio };
}
