import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@cfworker/json-schema";
import { readLog } from "arcana-engine";
import { reels } from "arcana-engine/games";
import { describe, expect, it } from "vitest";
import schema from "../../dist/schemas/config.json" with { type: "json" };
import { arcana, scratchFolder } from "../support/cli.ts";
import { configOf, ofType, strips } from "./support.ts";

const json = (args, options) => JSON.parse(arcana(args, options).stdout);

describe("the commands", () => {
  it("give classic's return exactly, with its parts", () => {
    const { rtp, error95, parts, settled } = json(["rtp", "--preset", "classic", "--json", "--workers", "1"]);
    expect(Math.abs(rtp - 0.96)).toBeLessThan(0.002);
    expect([error95, settled, parts.map(({ title }) => title)]).toEqual([0, true, ["Lines", "Scatters", "Free spins"]]);
  });

  it("read a folder's sheets in any letter case, with its paylines, and name any other", () => {
    const cwd = scratchFolder();
    arcana(["config", "--preset", "classic", "--out", "."], { cwd });
    renameSync(join(cwd, "paytable.csv"), join(cwd, "Paytable.CSV"));
    writeFileSync(join(cwd, "paylines.csv"), "0,1,2,1,0");
    writeFileSync(join(cwd, "old.csv"), "Symbol,3\nBELL,1");
    const { stdout, stderr } = arcana(["config", "--config", "."], { cwd });
    expect(JSON.parse(stdout)).toEqual({ ...reels.presets.classic, paylines: [[0, 1, 2, 1, 0]] });
    expect(stderr).toContain("read config.json, Paytable.CSV, strips.csv, paylines.csv, and not old.csv.");
    expect(arcana(["config", "--config", ".", "--config", "old.csv"], { cwd }).stderr).toBe("");
    expect(arcana(["config"], { cwd }).stderr).toContain("For this folder's, pass --config .");
  });

  it("tell a project of a sheet that its game does not import", () => {
    const cwd = scratchFolder();
    arcana(["init", ".", "--template", "reels"], { cwd });
    expect(arcana(["config"], { cwd }).stderr).toBe("");
    writeFileSync(join(cwd, "paylines.csv"), "0,1,2,1,0");
    expect(arcana(["config"], { cwd }).stderr).toContain("paylines.csv is not read. Import it in arcana.game.ts");
  });

  it("sample strips that tumble for ever, and say so", () => {
    const config = JSON.stringify(configOf({ strips: { base: strips("A", "A", "A") }, tumble: {} }));
    const estimate = json(["rtp", "--config", config, "--json", "--seconds", "0.1", "--workers", "1"]);
    expect(estimate).toMatchObject({ rtp: (101 * 10) / 2, sampledBecause: "Tumbles have no closed form." });
  });

  it("sample the tarot slot's return under a maxWin, which at one bet is under the share of rounds that win", () => {
    const flags = ["--config", '{"maxWin":1}', "--json", "--workers", "1"];
    const { rtp, error95, sampledBecause } = json(["rtp", ...flags, "--seconds", "0.3"]);
    const played = json(["simulate", ...flags, "--seed", "2", "--rounds", "20000"]);
    expect(sampledBecause).toBe("A return under maxWin has no closed form.");
    expect(rtp).toBeLessThan(played.hitRate);
    expect(Math.abs(rtp - played.rtp)).toBeLessThan(2 * (error95 + played.error95));
  });

  it("buy rounds, count the cap, and print a command that replays them", () => {
    const flags = ["--preset", "cascade", "--config", '{"maxWin":50}', "--buy"];
    const summary = json(["simulate", ...flags, "--rounds", "50", "--json", "--workers", "1"]);
    expect(summary).toMatchObject({
      totalBet: 50 * 1000,
      maxWin: { win: 500 },
      features: { FREE_SPINS: { triggers: 50 } },
    });
    expect(summary.symbols.reduce((sum, { win }) => sum + win, summary.capped.win)).toBe(summary.totalWin);
    expect(summary.largestWins[0].command).toContain(" --buy");

    const input = arcana(["find", "MaxWinReached", ...flags, "--workers", "1"]).stdout;
    expect(readLog(input).events[0]).toMatchObject({ buy: true, round: summary.maxWin.round });
    expect(arcana(["verify", "-"], { input }).status).toBe(0);
    expect(arcana(["rerun", "-"], { input }).stdout).toBe(input);
  });

  it("refuse to buy where nothing is sold", () => {
    expect(arcana(["play", "--buy"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--buy: no round can be bought"),
    });
  });

  it("force stops and scatters by their words", () => {
    const { events } = readLog(
      arcana(["play", "--preset", "classic", "--force", "stops:-,7", "--force", "scatters:3"]).stdout,
    );
    expect(ofType(events, "ReelLanded")[1].stop).toBe(7);
    expect(events).toContainEvent({ type: "FeatureTriggered", count: 3 });
  });

  it("write a preset as a folder with spreadsheets, and read it back", () => {
    const cwd = scratchFolder();
    arcana(["config", "--preset", "clusters", "--out", "mine"], { cwd });
    expect(json(["config", "--config", "mine"], { cwd })).toEqual(reels.presets.clusters);
    writeFileSync(join(cwd, "mine/strips.csv"), "OWL;FOX\nOWL;FOKS\n");
    expect(arcana(["play", "--config", "mine"], { cwd }).stderr).toContain(
      'strips.csv: row 2, column B: unknown symbol "FOKS". Did you mean "FOX"?',
    );
  });

  it("play the template from its files, which are classic's", () => {
    expect(json(["config"], { cwd: "docs/examples/reels" })).toEqual({ ...reels.presets.classic, name: "my reels" });
  });
});

it("the JSON Schema takes the presets, and refuses a slip", () => {
  const isValid = (config) => new Validator(structuredClone(schema), "7").validate(config).valid;
  expect([...Object.values(reels.presets), { ...reels.config, paySystem: "line" }].map(isValid)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});
