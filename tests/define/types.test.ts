import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compile } from "../support/compile.ts";

const guide = readFileSync("docs/extending.md", "utf8");
const FILES = Object.fromEntries([...guide.matchAll(/^```ts file=(\S+)\n([^]*?)^```/gm)].map(([, ...file]) => file));

/** Each is a slip in one of the guide's files. */
const SLIPS = [
  ["tower.game.ts", 'place("cells", "symbol")', 'place("cels", "symbol")'],
  ["tower.game.ts", "{ cells, symbol: spin.wild }", "{ cells, symbl: spin.wild }"],
  ["tower.game.ts", "{ cells, symbol: spin.wild }", "{ cells }"],
  ["tower.game.ts", "trigger, { multiplier }", "trigger, { multipler: multiplier }"],
  ["tower.game.ts", "default: 2", 'default: "2"'],
  ["tower.game.ts", "with(tower)", "with(tower, { config: { features: { tower: { multipler: 3 } } } })"],
  ["moon.ts", "spin.config.symbols", "spin.config.symbls"],
  ["moon.ts", "left: spin.spinsLeft + 2", 'left: "two"'],
  ["arcana.game.ts", "weight: 6", "wieght: 6"],
  ["arcana.game.ts", "lineBets: 10", "lineBets: 10, features: { night: { spns: 3 } }"],
  ["moons.test.ts", "stars: 3", "strs: 3"],
  ["moons.test.ts", 'type: "WildsStuck"', 'type: "WildStuck"'],
  ["moons.test.ts", 'feature: "NIGHT"', 'feature: "NIHGT"'],
];

it("compiles the guide's games, and refuses each slip in them", () => {
  const slipped = SLIPS.map(([name, right, wrong], at) => {
    expect(FILES[name]).toContain(right);
    return [`slip-${at}.ts`, FILES[name].replace(right, wrong)];
  });
  const faultsOf = compile({ ...FILES, ...Object.fromEntries(slipped) });

  expect(Object.keys(FILES).map(faultsOf).join("")).toBe("");
  expect(SLIPS.filter((_, at) => faultsOf(`slip-${at}.ts`) === "")).toEqual([]);
});
