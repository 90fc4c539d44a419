import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readLog } from "arcana-engine";
import "arcana-engine/testing";
import { expect, it } from "vitest";
import { arcana } from "../support/cli.ts";

const folder = fileURLToPath(new URL("../../fixtures/", import.meta.url));
const table = readFileSync(`${folder}README.md`, "utf8");
const rows = [...table.matchAll(/^\| `(\S+)` \|.*\| `arcana (.*)` \|$/gm)].map(([, file, command]) => [file, command]);

it.each(rows)("%s is what its command gives", (file, command) => {
  const { stdout, stderr } = arcana(command.split(" "), { cwd: folder });
  expect(stderr).toBe("");
  expect(readLog(stdout)).toMatchGoldenLog(folder + file);
});

it("has a command for every golden log", () => {
  const logs = readdirSync(folder).filter((name) => name.endsWith(".arcana.jsonl"));
  expect(rows.map(([file]) => file).sort()).toEqual(logs.sort());
});
