// What the commands do with a log of a user's game, with and without its code.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createGame, cutLog, extendConfig, writeLog } from "arcana-engine";
import { describe, expect, it } from "vitest";
import holdAndWin from "../../docs/examples/hold-and-win/arcana.game.ts";
import { playCommandFor } from "../../engine/log/command-line.ts";
import { arcana, inShell, scratchFolder } from "../support/cli.ts";
import { diceProject } from "../support/dice.ts";
import { edit } from "../support/edit.ts";
import { slot } from "../support/tarot.ts";

/** A log `a` in a project, and a copy of it in a folder that has no game. */
function played() {
  const [project, elsewhere] = [diceProject(), scratchFolder()];
  const { stdout: text } = arcana(["play", "--force", "AGAIN"], { cwd: project });
  for (const folder of [project, elsewhere]) writeFileSync(join(folder, "a"), text);
  const runIn = (cwd) => (line) => arcana(line.split(" "), { cwd });
  return { text, file: join(project, "arcana.game.ts"), here: runIn(project), away: runIn(elsewhere), elsewhere };
}

describe("without its game's code, a log", () => {
  it("is shown in its own words, with its state", () => {
    const { away } = played();
    expect(away("show a")).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("the dice pay 10") });
    const { balance, grid } = JSON.parse(away("show a --json").stdout);
    expect(balance).toBe(10_000 - 1 + 10 + 2 * 10);
    expect(grid.map((column) => column.length)).toEqual([2, 2, 2]);
  });

  it("is compared", () => {
    const { away, here, elsewhere } = played();
    writeFileSync(join(elsewhere, "b"), here("rerun a --preset rich").stdout);
    const { status, stdout } = away("diff a b");
    expect(status).toBe(1);
    expect(stdout).toContain("config.bonus: 10 → 50");
    expect(stdout).toContain("round 1 of seed 1: 30 → 150");
  });

  it("is exported", () => {
    const { away, here, text } = played();
    expect(away("export a --as log")).toEqual({ status: 0, stdout: text, stderr: "" });
    const cues = away("export a --as cues-csv");
    expect(cues).toEqual(here("export a --as cues-csv"));
    const [, start, end] = /^(\d+),(\d+),.*,Paid,win,/m.exec(cues.stdout);
    expect(end - start).toBe(300);
    expect(away("export a --as test").stdout).toContain('needs the rules of the game "dice"');
  });

  it.each(["verify", "rerun"])("is refused by %s, which names --game and works with it", (command) => {
    const { away, file } = played();
    const needs = expect.stringMatching(/needs the rules of the log's game, "dice" \(version 1\).*--game FILE/);
    expect(away(`${command} a`)).toEqual({ status: 2, stdout: "", stderr: needs });
    expect(away(`${command} a --game tarot`)).toEqual({ status: 2, stdout: "", stderr: needs });
    expect(away(`${command} a --game ${file}`)).toMatchObject({ status: 0, stderr: "" });
  });

  it("is never played on the rules of another game at hand", () => {
    const { here, file } = played();
    edit(file, 'id: "dice"', 'id: "cards"');
    expect(here("verify a")).toMatchObject({ status: 2, stderr: expect.stringContaining('at hand is "cards"') });
  });
});

it("warns of another version of the game, and runs", () => {
  const { here, file } = played();
  edit(file, 'version: "1"', 'version: "2"');
  const stderr = 'arcana: the log is of version 1 of "dice", and the rules at hand are version 2.\n';
  expect(here("verify a")).toEqual({ status: 0, stdout: expect.stringContaining("matches"), stderr });
  expect(here("rerun a --out b")).toMatchObject({ status: 0, stderr });
  expect(here("diff a b")).toMatchObject({ status: 0, stdout: expect.stringContaining('manifest.version: "1" → "2"') });
});

it("finds no difference in a game's new wording and cues", () => {
  const { away, here, elsewhere, file, text } = played();
  edit(file, "the dice pay", "the bones give");
  edit(file, "duration: 300", "duration: 900");
  edit(file, 'title: "Dice"', 'title: "Bones"');
  const { stdout } = here("rerun a");
  expect(stdout).not.toBe(text);
  writeFileSync(join(elsewhere, "b"), stdout);
  expect(away("diff a b")).toMatchObject({ status: 0, stdout: expect.not.stringContaining("manifest") });
  expect(here("verify a")).toMatchObject({ status: 0, stderr: "" });
});

describe("the command that reproduces a round", () => {
  const folder = "docs/examples/hold-and-win";

  /** The line for a game's second round, and that round as the studio exports it. */
  function second(rules, options, round, file) {
    const game = createGame(options);
    game.playRound({ betPerLine: 3 });
    const [started] = game.playRound(round);
    const log = cutLog(game.log, started.seq);
    const line = playCommandFor(rules, game.log.header, started, log.header.start, { game: holdAndWin, file });
    return { line, text: writeLog(log) };
  }

  it.each([
    [folder, "arcana.game.ts"],
    [".", `${folder}/arcana.game.ts`],
  ])("gives a user's round with its balance, from %s", (cwd, file) => {
    const config = extendConfig(holdAndWin, { features: { respins: { respins: 2 } } });
    const { line, text } = second(holdAndWin, { game: holdAndWin, config }, { force: { feature: "RESPINS" } }, file);
    expect(line.includes("--game")).toBe(cwd === ".");
    expect(inShell(line, cwd).stdout).toBe(text);
  });

  it("names a built-in game, where the folder has a game of its own", () => {
    const { line, text } = second(slot, {}, { force: { tarotType: "T_CUPS", columns: [0, 3] } }, "arcana.game.ts");
    expect(line).toMatch(/^npx arcana play --game tarot --seed 1 --from 2 --balance \d+ --force 'T_CUPS:0,3'$/);
    expect(inShell(line, folder).stdout).toBe(text);
  });
});
