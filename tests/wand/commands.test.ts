import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createGame, matchPattern, presets, readLog } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { arcana, scratchFolder } from "../support/cli.ts";

const wand = { deck: ["the_sun", "the_sun", "the_emperor"], jokers: ["rainbow_mage", "alchemist"] };

function run(args: string[], file: string = JSON.stringify(wand)) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "wand.json"), file);
  return arcana([...args, "--wand", "wand.json"], { cwd });
}

describe("--wand", () => {
  it("starts a log that verifies", () => {
    const { stdout } = run(["play", "--preset", "wand", "--rounds", "20"]);
    expect(readLog(stdout).header.start.wand).toEqual({
      ...wand,
      discoveries: [{ kind: "tag_threshold", id: "Fire", threshold: 3 }],
    });
    expect(arcana(["verify", "-"], { input: stdout }).status).toBe(0);
    const tampered = stdout.replace('"percent":110', '"percent":111');
    expect(arcana(["verify", "-"], { input: tampered }).status).toBe(1);
  });

  it("simulates what the game pays", () => {
    const game = createGame({ config: presets.wand, wand, balance: 1e6 });
    const wins = Array.from({ length: 400 }, () => game.playRound().at(-1).win);
    const { stdout } = run(["simulate", "--preset", "wand", "--rounds", "400", "--json"]);
    expect(Number(JSON.parse(stdout).totalWin)).toBe(wins.reduce((sum, win) => sum + win));
  });

  it.each(["JokerTriggered(joker=alchemist)", 'SpellTypeDiscovered(spellType="Twin Cast")'])("finds %s", (pattern) => {
    const { stdout } = run(["find", pattern, "--preset", "wand"]);
    expect(matchPattern(readLog(stdout).events, pattern)).toHaveLength(1);
  });

  it("names the file, line and field of a fault", () => {
    const { status, stderr } = run(["play", "--preset", "wand"], '{\n"jokers": ["echo",\n"hermet"]}');
    expect(status).toBe(2);
    expect(stderr).toContain('wand.json:3: jokers[1]: unknown joker "hermet". Did you mean "hermit"?');
  });

  it("is refused where the config has no wand", () => {
    expect(run(["play"])).toMatchObject({ status: 2, stderr: expect.stringContaining("this config has no wand") });
  });
});
