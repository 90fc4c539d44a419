import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";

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

// The package's own name resolves through its `exports` to dist, as it does where the package is installed.
it("compiles the guide's games, and refuses each slip in them", () => {
  const texts = new Map(Object.entries(FILES).map(([name, text]) => [resolve(name), text]));
  const slipped = SLIPS.map(([name, right, wrong], at) => {
    expect(FILES[name]).toContain(right);
    texts.set(resolve(`slip-${at}.ts`), FILES[name].replace(right, wrong));
    return resolve(`slip-${at}.ts`);
  });
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    allowImportingTsExtensions: true,
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ES2023,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  host.fileExists = (path) => texts.has(resolve(path)) || ts.sys.fileExists(path);
  host.readFile = (path) => texts.get(resolve(path)) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...texts.keys()], options, host);
  const faultsOf = (path) => ts.formatDiagnostics(program.getSemanticDiagnostics(program.getSourceFile(path)), host);

  expect(
    Object.keys(FILES)
      .map((name) => faultsOf(resolve(name)))
      .join(""),
  ).toBe("");
  expect(SLIPS.filter((_, at) => faultsOf(slipped[at]) === "")).toEqual([]);
});
