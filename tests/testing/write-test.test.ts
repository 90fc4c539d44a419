import * as library from "arcana-engine";
import { defineFeature } from "arcana-engine/define";
import fc from "fast-check";
import { expect, it } from "vitest";
import { writeTest } from "../../engine/testing/write-test.ts";
import { playOnce, tinyGame } from "../define/support.ts";
import { playedLogs } from "../support/arbitraries.ts";
import { tarot } from "../support/rounds.ts";

const { createGame, cutLog, extendConfig, presets } = library;

/** Runs a written test here, with only the names that it imports. Returns its title. */
function run(source: string, rules?: object): string {
  const names = /^import { (.*) } from "arcana-engine";/.exec(source)![1]!;
  let ran = "";
  const body = `const { ${names} } = library;\n${source.replace(/^import .*\n/gm, "")}`;
  new Function("library", "expect", "rules", "it", body)(library, expect, rules, (title: string, test: () => void) => {
    test();
    ran = title;
  });
  return ran;
}

function logOf(options: library.GameOptions, force?: library.Force) {
  const game = createGame(options);
  game.playRound({ force });
  return game.log;
}

const death = logOf({}, { tarots: tarot("DEATH", 0, 1) });

it("writes a test that passes, for any log", () => {
  fc.assert(
    fc.property(playedLogs, (log) => {
      expect(run(writeTest(log))).toMatch(/^plays round/);
    }),
    { numRuns: 40 },
  );
});

it("spells a short round out, on its preset", () => {
  const source = writeTest(logOf({ seed: 67890 }, { tarots: tarot("CUPS", 0, 3) }));
  expect(source).toContain("const config = presets.lines;");
  expect(source).toContain("createGame({ config, seed: 67890, balance: 10000 })");
  expect(source).toContain('{ type: "FeatureTriggered", feature: "CUPS", count: 2, columns: [0, 3] },');
  expect(source).toContain('{ type: "TarotRemoved", col: 3 },');
});

it("outlines a long round", () => {
  const source = writeTest(death);
  expect(source.split("\n").length).toBeLessThan(death.events.length / 3);
  expect(source).toContain('{ type: "ClusterSlashed"');
});

it("names only what a config changes", () => {
  const part = { features: { death: { resetReapBar: false } }, symbols: [{ id: "KING", baseWeight: 9 }] };
  const source = writeTest(logOf({ config: extendConfig(presets.lines, part) }));
  expect(source.replace(/\s+/g, " ")).toMatch(
    /extendConfig\(presets.lines, { features: { death: { resetReapBar: false } }, symbols: \[{ id: "KING", baseWeight: 9 }\],? }\)/,
  );
});

it("gives the wand's commands, and starts from the wand of a cut log", () => {
  const { cards, jokers } = presets.wand.wand!;
  const game = createGame({ config: presets.wand });
  game.addJoker(jokers[0]!.id);
  game.addCard(cards[0]!.id);
  const rounds = Array.from({ length: 12 }, () => game.playRound()[0]!.seq);
  game.removeCard(cards[0]!.id);
  game.removeJoker(jokers[0]!.id);
  expect(run(writeTest(game.log))).toBe("plays round 1 of seed 1, and 11 more rounds, as recorded");
  expect(run(writeTest(cutLog(game.log, rounds[8]!, rounds[11]!)))).toMatch(/^plays round 9/);
});

it("keeps a title and a symbol's id as text", () => {
  const text = '"); throw 1; // `${1}` $1 $& \\ \n\u2028</script>';
  const config = extendConfig(presets.lines, { symbols: [{ id: text, tier: "LOW", baseWeight: 900, payValues: [1] }] });
  const log = logOf({ config });
  expect(run(writeTest({ ...log, header: { ...log.header, title: text } }))).toBe(text);
});

it("buys a round that was bought, of a game that it imports from its place", () => {
  const free = defineFeature({
    id: "FREE",
    play: (spin) => ({ mode: { spins: 1, stepSpin: () => spin.land(() => "B") } }),
  });
  const game = tinyGame({ features: [free], buys: free, config: { buy: { cost: 7 } } });
  const source = writeTest(playOnce(game, { buy: true }).table.log, { game, from: "games/tiny.ts" });
  expect(source).toContain('import rules from "./games/tiny.ts";');
  expect(run(source, game)).toBe("plays round 1 of seed 7 as recorded");
});

const renumbered = (events: library.ArcanaEvent[]) => events.map((event, at) => ({ ...event, seq: at + 1 }));
const refill = death.events.findIndex(({ type }) => type === "CellRefilled");

it.each([
  ["a changed detail", death.events.with(refill, { ...death.events[refill], symbol: "T_FOOL" })],
  ["a changed cause", death.events.with(refill, { ...death.events[refill], cause: 1 })],
  ["a missing event", renumbered(death.events.toSpliced(refill, 1))],
  ["an extra event", renumbered(death.events.toSpliced(refill, 0, death.events[2]!))],
])("fails at the difference, from a log with %s", (_, events) => {
  expect(() => run(writeTest({ ...death, events }))).toThrow(new RegExp(`--at ${refill + 1}$`));
});

it("refuses a log with nothing to test", () => {
  expect(() => writeTest(createGame().log)).toThrow("this log has no events");
});
