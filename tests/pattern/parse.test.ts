import { createGame, matchPattern, presets } from "arcana-engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { completePattern } from "../../engine/pattern/complete.ts";
import { fieldsOf } from "../../engine/pattern/fields.ts";
import { parsePattern } from "../../engine/pattern/parse.ts";
import { OPERATORS, PatternError } from "../../engine/pattern/pattern.ts";
import { writeValue } from "../../engine/pattern/scanner.ts";
import { vocabularyFor } from "../../engine/rules/ruleset.ts";
import { tarot } from "../support/rounds.ts";
import { slot, vocabulary } from "../support/tarot.ts";

it.each([
  ["", 1, "the pattern ends"],
  ["LineWin", 1, 'unknown event type "LineWin". Did you mean "LineWon"?'],
  ["LineWon -> linewon", 12, 'Did you mean "LineWon"?'],
  ["LineWon(payot>1)", 9, 'unknown LineWon field "payot". Did you mean "payout"?'],
  ["*(payot>1)", 3, 'Did you mean "payout"?'],
  ["LineWon(symbol=KNIG)", 16, 'unknown symbol "KNIG". Did you mean "KING"?'],
  ["FeatureTriggered(feature=T_DEATH)", 26, 'Did you mean "DEATH"?'],
  ["LineWon(payout=lots)", 16, "payout is a number"],
  ["LineWon(symbol>KING)", 9, "> compares numbers"],
  ["LineWon(cells=3)", 15, "a cell is written (col,row)"],
  ["LineWon(payout)", 15, "expected one of = !="],
  ["LineWon(payout=1", 17, 'expected "," or ")"'],
  ["LineWon WaysWon", 9, 'expected "|", "->" or the end'],
  ["LineWon payout>0", 9, "tests go in round brackets, after the event type. Did you mean LineWon(payout>0)?"],
  ["LineWon payout > 0 and cells=(1,2) -> RoundEnded", 9, "Did you mean LineWon(payout > 0, cells=(1,2))?"],
  ["SpinStarted -> !LineWon[symbol='KING',count=3]", 24, "Did you mean LineWon(symbol='KING', count=3)?"],
  ["* payout>0", 3, "Did you mean *(payout>0)?"],
  ["LineWon.payout>0", 1, "Did you mean LineWon(payout>0)?"],
  ["payout>0", 1, "Did you mean *(payout>0)?"],
  ["tagCounts.Fire>=3", 1, "Did you mean *(tagCounts.Fire>=3)?"],
  ["LineWin > WaysWon", 1, 'Did you mean "LineWon"?'],
  ["LineWon WaysWon->RoundEnded", 9, 'expected "|", "->" or the end'],
  ["LineWon |", 10, "expected an event type"],
  ["LineWon(constructor=1)", 9, "unknown LineWon field"],
  ["process.exit(1)", 1, "unknown event type"],
  ["* | ".repeat(1_000), 2001, "at most 2000 characters"],
])("refuses text %#, at its position", (text, position, reason) => {
  expect(() => parsePattern(text, vocabulary)).toThrow(`pattern, position ${position}: `);
  expect(() => parsePattern(text, vocabulary)).toThrow(reason);
});

describe("any text", () => {
  const config = presets.wand;
  const game = createGame({ config, wand: { jokers: config.wand!.jokers.slice(0, 3).map(({ id }) => id) } });
  for (const name of config.tarots.priority) game.playRound({ force: { tarots: tarot(name, 0, 1) } });

  const value = fc.constantFrom("1", "-2.5", "null", "true", "KING", "DEATH", "(1,2)", '"x"', "'y'", "Fire");
  const event = fc
    .constantFrom("*", ...vocabulary.types)
    .chain((type) =>
      fc
        .tuple(fc.constantFrom(...fieldsOf(vocabulary, type).keys()), fc.constantFrom(...OPERATORS), value)
        .map((test) => `${type}(${test.join("")})`),
    );
  const piece = fc.oneof(event, value, fc.constantFrom("|", "->", "(", ")", ",", '"', "'", "\\", " ", "-", ".", "*"));
  const texts = fc.oneof(
    event,
    fc.string({ unit: "binary" }),
    fc.array(piece).map((pieces) => pieces.join("")),
    fc.tuple(event, fc.nat(40), piece).map(([text, at, slip]) => text.slice(0, at) + slip + text.slice(at + 1)),
    // Long and repetitive: what would stall a parser that backtracks.
    fc.tuple(fc.constantFrom("", "*(", '*(joker="'), piece, fc.nat(2_000)).map(([a, b, n]) => a + b.repeat(n)),
  );

  it("gives matches, or a PatternError that points into it", () => {
    let matched = 0;
    fc.assert(
      fc.property(texts, (text) => {
        try {
          matched += Math.sign(matchPattern(game.log, text).length);
        } catch (error) {
          if (!(error instanceof PatternError)) throw error;
          expect(error.offset + error.length).toBeLessThanOrEqual(text.length);
        }
      }),
      { numRuns: 3_000 },
    );
    expect(matched).toBeGreaterThan(20);
  });

  it("can be completed", () => {
    fc.assert(
      fc.property(texts, fc.nat(), (text, cut) => {
        const typed = text.slice(0, cut % (text.length + 1));
        expect(completePattern(typed, vocabulary).from).toBeLessThanOrEqual(typed.length);
      }),
      { numRuns: 1_000 },
    );
  });

  it("reads back as itself, once written as a symbol", () => {
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: "binary" }), piece), (id) => {
        const { steps } = parsePattern(
          `LineWon(symbol=${writeValue(id)})`,
          vocabularyFor(slot, { ...slot.config, symbols: [{ id }] }),
        );
        expect(steps[0]![0]!.tests[0]!.value).toBe(id);
      }),
      { numRuns: 500 },
    );
  });
});

it.each([
  ["Cluster", 0, ["ClusterFound", "ClusterSlashed"]],
  ["LineWon -> GridE", 11, ["GridExpanded"]],
  ["ClusterSlashed(dir", 15, ["direction"]],
  ["ClusterSlashed(cells=(1,2), direction=", 38, ["horizontal", "vertical", "diagonal"]],
  ["LineWon(symbol=ki", 15, ["KING"]],
  ["LineWon(payout>c", 15, ["count", "cells.col", "cells.row", "cells.length"]],
])("completes %s", (typed, from, options) => {
  expect(completePattern(typed, vocabulary)).toEqual({ from, options });
});
