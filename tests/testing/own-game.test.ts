// The test tools, on a game of the user's own.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createGame, readLog, writeLog } from "arcana-engine";
import "arcana-engine/testing";
import { expect, it } from "vitest";
import holdAndWin from "../../docs/examples/hold-and-win/arcana.game.ts";
import { arcana, scratchFolder } from "../support/cli.ts";
import { compile } from "../support/compile.ts";
import { DICE, diceProject } from "../support/dice.ts";

const SUBJECTS = [
  "game",
  "game.log",
  "game.playRound()",
  "game.log.events.filter(({ seq }) => seq > 1)",
  'readLog<typeof rules>("")',
];

const SLIPS = [
  'toContainEvent({ type: "Payd" })',
  'not.toContainEvent({ type: "Paid", payot: 10 })',
  'toContainSequence(["Paid", { type: "Paid", payout: "10" }])',
  'toMatchSequence([{ type: "Paid", face: "od" }])',
  'toContainEvent({ type: "FeatureTriggered", feature: "DEATH" })',
  'toContainEvent({ type: "TarotLanded" })',
];

it("types the matchers by their subject's game", () => {
  const lines = SUBJECTS.flatMap((subject) => [
    `expect(${subject}).toContainSequence([{ type: "Paid", face: "odd", payout: expect.any(Number) }, "RoundEnded"]);`,
    ...SLIPS.map((slip) => `// @ts-expect-error\nexpect(${subject}).${slip};`),
  ]);
  const test = `import { createGame, readLog, type AnyGame } from "arcana-engine";
    import { checkGame } from "arcana-engine/testing";
    import { expect } from "vitest";
    import rules from "./dice.ts";
    const game = createGame({ game: rules });
    expect(readLog<AnyGame>("")).toContainEvent({ type: "Whatever", with: 1 });
    checkGame(rules, { forces: [{ feature: "AGAIN" }] }).unseen.includes("Paid");
    // @ts-expect-error
    checkGame(rules, { forces: [{ feature: "AGIAN" }] });
    ${lines.join("\n")}`;
  expect(compile({ "dice.ts": DICE, "test.ts": test })("test.ts")).toBe("");
});

it("matches by a log's manifest where the code is absent, and refuses a slip as it runs", () => {
  const game = createGame({ game: holdAndWin });
  game.playRound({ force: { feature: "RESPINS" } });
  const log = readLog(writeLog(game.log));
  expect(log).toContainSequence([{ type: "CoinsHeld", respins: 3 }, "CoinPaid(symbol=COIN)"]);
  expect(() => expect(log).not.toContainEvent({ type: "CoinHeld" })).toThrow('Did you mean "CoinsHeld"?');
  expect(() => expect(log).not.toContainEvent({ type: "CoinsHeld", respin: 3 })).toThrow('Did you mean "respins"?');
  expect(() => expect(log).toContainEvent({ type: "CoinsHeld", respins: 4 })).toThrow("held, with 3 respins to go");
});

it("writes tests that compile and pass in the game's project, wherever they are put", () => {
  const cwd = diceProject();
  const run = (line, from = cwd) => expect(arcana(line.split(" "), { cwd: from }).stderr).toBe("");
  run("play --rounds 2 --out plain");
  run("play --preset rich --force AGAIN --bet 2 --out rich");
  run("play --config {style:gold} --rounds 12 --out long");
  for (const name of ["plain", "rich"]) run(`export ${name} --as test --out ${name}.test.ts`);
  run("export long --as test --out tests/long.test.ts");
  run(`export ${join(cwd, "long")} --as test --out ${join(cwd, "codeless.test.ts")}`, scratchFolder());

  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/arcana-engine"));
  symlinkSync(resolve("node_modules/vitest"), join(cwd, "node_modules/vitest"));
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  const vitest = [
    resolve("node_modules/vitest/vitest.mjs"),
    "run",
    "--reporter=json",
    "--no-isolate",
    "--maxWorkers=1",
  ];
  const { stdout } = spawnSync(process.execPath, vitest, { cwd, encoding: "utf8" });
  expect(JSON.parse(stdout)).toMatchObject({ success: true, numPassedTests: 4 });

  const names = ["arcana.game.ts", "plain.test.ts", "rich.test.ts", "tests/long.test.ts", "codeless.test.ts"];
  const faultsOf = compile(Object.fromEntries(names.map((name) => [name, readFileSync(join(cwd, name), "utf8")])));
  expect(names.map(faultsOf).join("")).toBe("");
}, 180_000);
