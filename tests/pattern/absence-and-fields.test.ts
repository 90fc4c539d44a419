import { createGame, extendConfig, matchPattern, presets } from "arcana-engine";
import "arcana-engine/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { turnsOf } from "../../engine/events/turns.ts";
import { completePattern } from "../../engine/pattern/complete.ts";
import { matchesIn } from "../../engine/pattern/match.ts";
import { parsePattern } from "../../engine/pattern/parse.ts";
import { needsFeature } from "../../engine/simulation/search.ts";
import { findAll, finderFor } from "../../studio/debugger/breakpoints.ts";
import { Replay } from "../../studio/playback/replay.ts";
import { compileTimeline } from "../../engine/timeline/timeline.ts";
import { parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { playedLogs } from "../support/arbitraries.ts";
import { lands, QUIET, rolls } from "../support/rounds.ts";
import { slot, vocabulary } from "../support/tarot.ts";

// Seq 1 adds credits. Seq 2 to 10 are a round without a win. Then Cups: 18 trigger, 27 LowChosen, 28 LineWon, 30 end.
const game = createGame({ config: extendConfig(presets.lines, { paylines: [[0, 0, 0, 0, 0]] }) });
game.addCredits(5);
game.playRound({ force: { grids: lands(QUIET) } });
game.playRound({
  force: { grids: lands("KING KING KING T_CUPS T_CUPS\n".repeat(3)), draws: rolls(0, "reveal.premium", "DICE") },
});
const seqsOf = (pattern) => matchPattern(game.log, pattern).map(({ seq }) => seq);

describe("absence", () => {
  it.each([
    ["SpinStarted -> !LineWon", [10]],
    ["FeatureTriggered -> !LineWon", []],
    ["FeatureTriggered -> !LineWon(symbol=ANGEL)", [30]],
    ["LineWon -> !FeatureTriggered", [30]],
    ["!LineWon", [10]],
    ["!WaysWon | LineWon", [10]],
    ["!(WaysWon | LineWon)", [10]],
    ["!WaysWon -> !LineWon", [10]],
    ["!TarotLanded -> SpinSettled", [9]],
    ["SpinStarted -> !LineWon -> SpinSettled", [9]],
    ["FeatureTriggered -> !TarotRemoved -> TarotRemoved", [19]],
    ["SpinSettled -> !RoundEnded(win>0)", [10]],
    ["RoundEnded(win>0) -> !*", [30]],
    ["CreditsAdded -> !LineWon", []],
  ])("matches %s at %j", (pattern, seqs) => expect(seqsOf(pattern)).toEqual(seqs));

  it("matches wherever a search of every pair of events does", () => {
    const type = fc.constantFrom("SpinStarted", "ReelLanded", "TarotLanded", "SpinSettled", "ModeEntered", "LineWon");
    fc.assert(
      fc.property(playedLogs, type, type, fc.option(type), (log, a, b, c) => {
        const expected = [...turnsOf(log.events)].flatMap((turn) =>
          turn.filter(
            (end, to) =>
              end.type === (c ?? "RoundEnded") &&
              turn.some(
                (start, from) => from < to && start.type === a && !turn.slice(from + 1, to).some((e) => e.type === b),
              ),
          ),
        );
        expect(matchPattern(log, `${a} -> !${b}${c ? ` -> ${c}` : ""}`)).toEqual(expected);
      }),
      { numRuns: 80 },
    );
  });

  it("does not let a search skip the rounds that lack a feature", () => {
    expect(needsFeature(slot, parsePattern("LineWon -> !FeatureTriggered", vocabulary))).toBe(false);
  });

  it("stops a breakpoint and starts a cue at RoundEnded", () => {
    const text = "SpinStarted -> !LineWon";
    const turns = [...turnsOf(game.log.events)];
    const replay = new Replay(game.log.header).append(turns);
    const work = findAll(replay, finderFor([{ pattern: parsePattern(text, vocabulary) }], replay));
    let step = work.next();
    while (!step.done) step = work.next();
    expect(step.value).toEqual([10]);

    const sheet = parseCueSheet(
      { format: "arcana-cues", version: 1, name: "x", cues: [{ name: "sigh", pattern: text }] },
      vocabulary,
    );
    const clips = turns.flatMap((turn) => compileTimeline(turn, vocabulary, sheet).clips);
    expect(clips.filter(({ cue }) => cue.name === "sigh").map(({ event }) => event.seq)).toEqual([10]);
  });

  it("has a matcher name the event that should not have come", () => {
    expect(game).toContainEvent("SpinStarted -> !LineWon");
    expect(game).not.toContainEvent("FeatureTriggered -> !LineWon");
    expect(() => expect(game.log.events.slice(10)).toContainEvent("FeatureTriggered -> !LineWon")).toThrow(
      "what must be absent comes, at seq 28 LineWon",
    );
  });
});

describe("one field against another", () => {
  it.each([
    ["SpinSettled(win=baseWin)", [9, 29]],
    ["SpinSettled(win>baseWin)", []],
    ["SpinSettled(win>multiplier)", [29]],
    ["LowChosen(found<limit)", [27]],
    ["FeatureTriggered(count=columns.length)", [18]],
    ["FeatureTriggered(columns!=count)", [18]],
    ["*(win!=baseWin)", []],
    ["CellRevealed(col>row)", [21, 22, 23, 24, 25, 26]],
  ])("matches %s at %j", (pattern, seqs) => expect(seqsOf(pattern)).toEqual(seqs));

  it("reads a bare word as a value wherever it is one", () => {
    const testOf = (text, words = vocabulary, options = {}) => parsePattern(text, words, options).steps[0][0].tests[0];
    expect(testOf("CellConverted(from=to)").other).toEqual(["to"]);
    expect(testOf("CellConverted(from=to)", vocabulary, { anySymbol: true }).other).toEqual(["to"]);
    expect(testOf("JokerTriggered(joker=message)")).toEqual({ path: ["joker"], operator: "=", value: "message" });

    const symbols = [{ id: "to", tier: "LOW", baseWeight: 1, payValues: [0] }] as const;
    const withTo = createGame({ config: extendConfig(presets.lines, { symbols }) });
    withTo.playRound({ force: { grids: lands("to T_CUPS T_CUPS KING KING\n".repeat(3)) } });
    expect(matchPattern(withTo.log, "CellConverted(from=to)")).toHaveLength(3);
  });

  it("has a matcher give both values", () => {
    expect(() => expect(game.log.events.slice(1, 10)).toContainEvent("SpinSettled(win>baseWin)")).toThrow(
      "win: expected > baseWin (0), received win 0",
    );
  });
});

describe("keys of a map", () => {
  const cast = { seq: 1, type: "SpellCast", cause: 0, tagAnalysis: { tagCounts: { Fire: 3, Ice: 1, "Twin Cast": 2 } } };
  it.each([
    ["tagAnalysis.tagCounts.Fire>=3", true],
    ["tagCounts.Fire>=3", true],
    ["tagCounts.Ice>=3", false],
    ["tagCounts.Fire>tagCounts.Ice", true],
    ["tagCounts.Fire=tagCounts.Ice", false],
    ['tagCounts."Twin Cast"=2', true],
    ["tagCounts.Void=null", true],
    ["tagCounts.constructor=null", true],
  ])("%s is %s", (test, holds) => {
    expect(matchesIn(parsePattern(`SpellCast(${test})`, vocabulary), [cast]).length > 0).toBe(holds);
  });
});

it.each([
  ["LineWon | !WaysWon", 11, '"!" goes once'],
  ["LineWon -> !", 13, "expected an event type"],
  ["!(LineWon", 10, 'expected "|" or ")"'],
  ["!LineWin", 2, 'Did you mean "LineWon"?'],
  ["SpinSettled(win>basewin)", 17, "Did you mean baseWin?"],
  ["LineWon(payout=symbol)", 16, "cannot compare payout with symbol"],
  ["CellConverted(from>to)", 20, "cannot compare from with to"],
  ["SpellCast(tagCounts.Fire=lots)", 26, "tagCounts.Fire is a number"],
  ["SpellCast(tagCounts.Fire.x=1)", 11, "unknown SpellCast field"],
])("refuses %s, at its position", (text, position, reason) => {
  expect(() => parsePattern(text, vocabulary)).toThrow(`pattern, position ${position}: `);
  expect(() => parsePattern(text, vocabulary)).toThrow(reason);
});

it.each([
  ["FeatureTriggered -> !LineW", ["LineWon"]],
  ["!(LineWon | Ways", ["WaysWon"]],
  ["!(LineWon(sym", ["symbol"]],
  ["SpinSettled(win>", ["baseWin", "multiplier"]],
  ["CellConverted(from=to", []],
  ["CellConverted(to=fr", ["from"]],
  ["JokerTriggered(joker=", []],
])("completes %s", (typed, options) => expect(completePattern(typed, vocabulary).options).toEqual(options));
