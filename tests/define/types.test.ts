import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compile } from "../support/compile.ts";

/** Every operation that takes a fixed word, beside fields. */
const FIXED = `
import { attach, event, field, mark, meter, pay, place, value, type Board } from "arcana-engine/define";
const [Wax, Honey, Mood] = [mark("wax", { lasts: "round" }), meter("honey", { lasts: "round" }), value("mood", { lasts: "round" })];
const bee = { is: "BEE" };
event("Flew", {
  fields: { to: field.cell(), payout: field.whole() },
  does: [
    pay({ at: "to", payout: "payout", symbol: { is: "BEE" }, count: 1 }),
    pay({ payout: "payout", symbol: bee }),
    pay({ payout: "payout" }),
    place("to", { is: "BEE" }),
    place({ col: "to.col", row: "to.row" }, { is: "BEE" }),
    attach({ col: "to.col", row: "to.row" }, "kind", bee),
    Wax.put({ col: "to.col", row: "to.row" }, bee),
    attach("to", "kind", { is: "worker" }),
    Wax.put("to", { is: "new" }),
    Mood.set({ is: "busy" }),
  ],
});
export const next = (board: Board): number => board.read(Honey) + board.cellsOf(Wax).length;
`;

const guide = readFileSync("docs/extending.md", "utf8");
const IN_GUIDE = Object.fromEntries([...guide.matchAll(/^```ts file=(\S+)\n([^]*?)^```/gm)].map(([, ...file]) => file));
const FILES = { ...IN_GUIDE, "fixed.ts": FIXED };

/** Each is a slip in one of the files. */
const SLIPS = [
  ["fixed.ts", 'at: "to"', 'at: "too"'],
  ["fixed.ts", 'pay({ payout: "payout" })', 'pay({ payout: "payot" })'],
  ["fixed.ts", "read(Honey)", "read(Mood)"],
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
