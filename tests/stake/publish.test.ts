import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, vi } from "vitest";
import { arcana, MAIN, scratchFolder } from "../support/cli.ts";
import { linesOf, winning, writeFiles } from "./books.ts";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const sum = (list, of) => list.reduce((total, one) => total + of(one), 0);

function folder(game?: string) {
  const cwd = scratchFolder();
  if (game) {
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(here("../.."), join(cwd, "node_modules/arcana-engine"));
    copyFileSync(here(game), join(cwd, "arcana.game.ts"));
  }
  const run = (line, ...more) => arcana([...line.split(" "), ...more], { cwd });
  const filesIn = (name) =>
    Object.fromEntries(
      readdirSync(join(cwd, name)).map((file) => [file, readFileSync(join(cwd, name, file), "base64")]),
    );
  return { cwd, run, filesIn };
}

/** Holds a published folder to Stake's format, with none of Arcana's readers, and then imports and verifies it. */
function checked({ cwd, run }, count) {
  const { modes } = JSON.parse(readFileSync(join(cwd, "out/index.json"), "utf8"));
  return modes.map(({ name, cost, events, weights, ...rest }) => {
    expect([events, weights, rest]).toEqual([`books_${name}.jsonl.zst`, `lookUpTable_${name}_0.csv`, {}]);
    const zstd = (flag) =>
      execFileSync("zstd", [flag, join(cwd, "out", events)], { encoding: "utf8", maxBuffer: 1 << 28 });
    expect(zstd("-l").split("\n")[1]).toMatch(/^ +1 +0 /);
    const books = zstd("-dc")
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    const table = readFileSync(join(cwd, "out", weights), "utf8");
    expect(table).toMatch(/^(\d+,[1-9]\d*,(0|\d+0)\n)+$/);
    const rows = table
      .trimEnd()
      .split("\n")
      .map((line) => line.split(",").map(Number));
    expect(rows.map(([id, , payout]) => [id, payout])).toEqual(books.map((one) => [one.id, one.payoutMultiplier]));
    expect(new Set(books.map(({ id }) => id)).size).toBe(count);
    const weight = sum(rows, (row) => row[1]);
    expect(weight).toBeLessThan(2 ** 64);
    const isRound = ({ events, payoutMultiplier }) =>
      events.every(({ index }, at) => index === at) &&
      events.at(-1).win * 100 * cost === payoutMultiplier * events[0].bet;
    expect(books.filter((one) => !isRound(one))).toEqual([]);

    expect(run(`import out --mode ${name} --out ${name}.jsonl`).status).toBe(0);
    expect(run(`verify ${name}.jsonl`)).toMatchObject({ status: 0, stderr: "" });
    const weighted = books.map((one, at) => ({ ...one, chance: rows[at][1] / weight }));
    return {
      ...{ name, cost, books: weighted },
      rtp: sum(weighted, (one) => one.chance * one.payoutMultiplier) / 100 / cost,
      with: (id) =>
        weighted.filter((one) => one.events.some(({ type, feature }) => type === "FeatureTriggered" && feature === id)),
    };
  });
}

const chanceOf = (books) => sum(books, ({ chance }) => chance);

describe("arcana publish", { timeout: 240_000 }, () => {
  it("gives the tarot slot rtp's return and each feature's odds, with far more than their share of books", () => {
    const project = folder();
    // The features are rare here, so that the return settles soon.
    const config = ["--config", '{"tarots":{"chancePercent":1}}'];
    const { status, stdout } = project.run("publish --out out --books 1500", ...config);
    expect(status).toBe(0);
    const [base, ...others] = checked(project, 1_500);
    const estimate = JSON.parse(project.run("rtp --json --seconds 200", ...config).stdout);
    expect([base.name, base.cost, others, estimate.settled]).toEqual(["base", 1, [], true]);
    expect(Math.abs(base.rtp - estimate.rtp)).toBeLessThan(0.0001);
    for (const [id, { chance }] of Object.entries(estimate.features)) {
      expect(chanceOf(base.with(id)) / chance).toBeCloseTo(1, 5);
      expect(base.with(id).length).toBeGreaterThan(5 * chance * 1_500);
    }

    const largest = Math.max(...base.books.map((one) => one.payoutMultiplier)) / 100;
    const deviation = Math.sqrt(sum(base.books, (one) => one.chance * (one.payoutMultiplier / 100 - base.rtp) ** 2));
    const hitRate = chanceOf(base.books.filter((one) => one.payoutMultiplier > 0));
    expect(stdout.split("\n")[1].split(/ +/).slice(3, 7)).toEqual([
      `${(base.rtp * 100).toFixed(3)}%`,
      `${(hitRate * 100).toFixed(2)}%`,
      deviation.toFixed(2),
      `${largest.toLocaleString("en-US")}×`,
    ]);
  });

  it("gives a user's game a mode for its buy, the same on any number of workers", () => {
    const project = folder("dice.game.ts");
    const line = "publish --books 1000 --samples 600000 --bet 3";
    expect(project.run(`${line} --out out --workers 1`).status).toBe(0);
    const [base, bonus] = checked(project, 1_000);
    expect([bonus.name, bonus.cost]).toEqual(["bonus", 150]);
    // Three rolls of 45 bets on average. The margins are four standard errors of these samples.
    expect(Math.abs(bonus.rtp - 135 / 150)).toBeLessThan(0.008);
    expect(Math.abs(base.rtp - (135 + 100 * 8 + 500 * 2) / 2_000)).toBeLessThan(0.02);
    expect(Math.abs(chanceOf(base.with("VAULT")) * 2_000 - 1)).toBeLessThan(0.25);
    expect(base.with("VAULT").length).toBeGreaterThan(10);
    expect(bonus.books.every(({ events }) => events[0].buy)).toBe(true);

    project.run(`${line} --out again --workers 3`);
    expect(project.filesIn("again")).toEqual(project.filesIn("out"));
  });

  it("publishes a reel game with tumbles and a buy", () => {
    const project = folder();
    expect(project.run("publish --preset cascade --books 300 --samples 100000 --out out").status).toBe(0);
    const [base, bonus] = checked(project, 300);
    const { buy } = JSON.parse(project.run("config --preset cascade").stdout);
    expect([base.cost, bonus.cost]).toEqual([1, buy.cost]);
    expect(chanceOf(bonus.with("FREE_SPINS"))).toBeCloseTo(1, 9);
    expect(base.with("FREE_SPINS").length).toBeGreaterThan(5 * 300 * chanceOf(base.with("FREE_SPINS")));
  });

  it("refuses payouts that are no tenths of a bet, with a round that shows it", () => {
    const { cwd, run } = folder();
    const { status, stderr } = run("publish --out out --config", '{"lineBets":20}');
    expect([status, readdirSync(cwd)]).toEqual([2, []]);
    const [, round, win] = /a tenth of a bet, but round (\d+) wins (\d+) credits/.exec(stderr);
    expect(Number(win) % 2).toBe(1);
    expect(stderr).toContain(`--from ${round}`);
  });

  it("replaces only what it published, and leaves a folder as it was when it is interrupted", async () => {
    const { cwd, run, filesIn } = folder("dice.game.ts");
    const quick = "publish --books 200 --samples 100000";
    writeFiles(join(cwd, "theirs"), { "index.json": "{}" });
    expect(run(`${quick} --out theirs`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("did not publish"),
    });

    writeFiles(join(cwd, "out"), { "notes.txt": "mine" });
    expect([run(`${quick} --out out --seed 2`).status, run(`${quick} --out out`).status]).toEqual([0, 0]);
    const before = filesIn("out");
    expect(Object.keys(before)).toHaveLength(7);

    const child = spawn(process.execPath, [MAIN, ..."publish --books 100000 --samples 1000 --out out".split(" ")], {
      cwd,
    });
    const ended = once(child, "exit");
    await vi.waitUntil(() => readdirSync(join(cwd, "out")).length > 7, { timeout: 120_000, interval: 10 });
    child.kill("SIGINT");
    expect((await ended)[0]).toBe(130);
    expect(filesIn("out")).toEqual(before);
  });
});

it("reads books that the zstd program packed, with their checksum", () => {
  const { cwd, run } = folder();
  writeFiles(cwd, { "books.jsonl.zst": execFileSync("zstd", ["-qc"], { input: linesOf([winning(1)]) }) });
  expect(run("import books.jsonl.zst")).toMatchObject({ status: 0, stdout: expect.stringContaining('"book":1') });
});
