import { extendConfig, matchPattern, presets } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { parsePattern } from "../../engine/pattern/parse.ts";
import { vocabularyFor } from "../../engine/rules/ruleset.ts";
import { findRounds } from "../../engine/simulation/find.ts";
import { vocabulary } from "../support/tarot.ts";
import { playOf, poolOf, recorded } from "./support.ts";

const play = playOf(extendConfig(presets.lines, { tarots: { chancePercent: 60, countWeights: [2, 2, 1, 2] } }));
const span = { from: 40, count: 1_200 };
const turns = recorded(play, span);
const find = (text: string, limit: number, workers = 1, what = play) =>
  findRounds(poolOf(workers), what, span, {
    pattern: parsePattern(text, vocabularyFor(what.game, what.config)),
    limit,
  });

describe("a search", () => {
  const types = [...new Set(turns.flat().map(({ type }) => type))];

  it.each([...types, "GridExpanded | LineWon(count=5)", "FeatureTriggered(feature=DEATH) -> WaysWon(count>=6)"])(
    "for %s finds the rounds whose events match",
    async (text) => {
      const expected = turns.flatMap((turn, at) => (matchPattern(turn, text).length > 0 ? [span.from + at] : []));
      expect(expected.length).toBeGreaterThan(0);
      expect(await find(text, 5_000)).toEqual({ rounds: expected, searched: span.count });
    },
  );

  it("stops at the same first matches for any number of workers", async () => {
    const first = (await find("ModeEntered", 5_000)).rounds.slice(0, 30);
    const expected = { rounds: first, searched: first[29] - span.from + 1 };
    for (const workers of [1, 2, 5]) expect(await find("ModeEntered", 30, workers)).toEqual(expected);
  });

  it("tests each round as the first of a log, whatever its worker discovered before", async () => {
    const wand = playOf(presets.wand);
    expect(await find("SpellTypeDiscovered", 300, 3, wand)).toEqual(await find("SpellCast", 300, 1, wand));
  });

  it("fails on a refused round only if it needs to go that far", async () => {
    const landed = (turn) => turn.some(({ type }) => type === "TarotLanded");
    const from = span.from + turns.findIndex((turn, at) => landed(turn) && !landed(turns[at + 1]));
    const forced = { ...play, force: { draws: [{ spin: 0, name: "tarots.count", index: 0, value: 1 }] } };
    const search = (limit) =>
      findRounds(poolOf(2), forced, { from, count: 500 }, { pattern: parsePattern("*", vocabulary), limit });
    expect((await search(1)).rounds).toEqual([from]);
    await expect(search(2)).rejects.toThrow(`round ${from + 1}: force.draws[0]`);
  });
});
