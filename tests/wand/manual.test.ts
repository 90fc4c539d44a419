import { readFileSync } from "node:fs";
import * as engine from "arcana-engine";
import * as library from "arcana-engine/wand";
import { expect, it } from "vitest";

const manual = readFileSync(new URL("../../docs/wand.md", import.meta.url), "utf8");
const blocks = (language) =>
  [...manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
const modules = { "arcana-engine": engine, "arcana-engine/wand": library };

it.each(blocks("js"))("example %# prints what its comments say", (code) => {
  const printed = [];
  const body = code.replace(/import (\{.*\}) from (".*");/, "const $1 = modules[$2];");
  new Function("modules", "console", body)(modules, { log: (...values) => printed.push(values.join(" ")) });
  expect(printed).toEqual([...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, comment]) => comment));
});

it("shows a JSON joker that does what it says", () => {
  const start = { deck: ["rain", "rain"], jokers: ["tidecaller"] };
  const cards = [{ id: "rain", tags: ["Water"] }];
  const wand = library.createWand({ cards, jokers: [JSON.parse(blocks("json")[0])], start });
  expect(wand.cast([cards[0], cards[0]], { base: 100 }).result).toBe(120);
});

it("lists every built-in joker", () => {
  for (const { id, description } of library.BUILT_IN_JOKERS) {
    expect(manual.split("\n").find((line) => line.startsWith(`| \`${id}\``))).toContain(description);
  }
});
