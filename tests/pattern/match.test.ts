import { createGame, cutLog, extendConfig, matchPattern, presets } from "arcana-engine";
import fc from "fast-check";
import { expect, it } from "vitest";
import { playedLogs } from "../support/arbitraries.ts";
import { lands, QUIET, rolls, tarot } from "../support/rounds.ts";

// Seq 1 adds credits. Seq 2 to 10 are a round without a win, whose reels are seq 4 to 8. Seq 11 starts a Cups round.
const game = createGame({ config: extendConfig(presets.lines, { paylines: [[0, 0, 0, 0, 0]] }) });
game.addCredits(5);
game.playRound({ force: { grids: lands(QUIET) } });
game.playRound({
  force: {
    grids: lands("KING KING KING T_CUPS T_CUPS\n".repeat(3)),
    draws: rolls(0, "reveal.premium", "DICE"),
  },
});
// Its reels are seq 13 to 17, then: 18 trigger, 19–20 removals, 21–26 reveals, 27 LowChosen, 28 LineWon.

it.each([
  ["CreditsAdded", [1]],
  ["CreditsAdded()", [1]],
  ["  RoundEnded|CreditsAdded ", [1, 10, 30]],
  ["TarotLanded(col=3)", [16]],
  ["TarotLanded(col!=3)", [17]],
  ["TarotLanded(col<4)", [16]],
  ["TarotLanded(col<=4)", [16, 17]],
  ["TarotLanded(col>3)", [17]],
  ["TarotLanded(col>=3)", [16, 17]],
  ["TarotLanded(col>-1)", [16, 17]],
  ["ReelLanded(symbols=KING, col=2)", [6, 15]],
  ["ReelLanded(symbols!=KING, col=2)", []],
  ['ReelLanded(symbols="RING")', [5, 8]],
  ["FeatureTriggered(columns=4, columns.length=2)", [18]],
  ["LineWon(cells=(2,0))", [28]],
  ["LineWon(cells=(0,2))", []],
  ["LineWon(cells.col>=2)", [28]],
  ["LowChosen(symbol=null)", [27]],
  ["RoundStarted(force.draws.name=reveal.premium)", [11]],
  ["*(tarotType=T_CUPS)", [16, 17]],
  ["*(payout!=1)", [28]],
  ["*(seq=9)", [9]],
  ["FeatureTriggered(feature=CUPS) -> TarotRemoved", [19, 20]],
  ["TarotRemoved->TarotRemoved", [20]],
  ["TarotRemoved -> FeatureTriggered", []],
  ["LineWon | ReelLanded(symbols=COIN) -> SpinSettled | RoundEnded", [9, 10, 29, 30]],
  // Not across rounds, nor from a command before one.
  ["ReelLanded(symbols=COIN) -> FeatureTriggered", []],
  ["CreditsAdded -> RoundStarted", []],
])("matches %s at %j", (pattern, seqs) => {
  expect(matchPattern(game.log, pattern).map(({ seq }) => seq)).toEqual(seqs);
  expect(matchPattern(game.log.events, pattern).map(({ seq }) => seq)).toEqual(seqs);
});

it("knows a config's own symbols, in a log and in its events", () => {
  const id = 'half "moon" -> |';
  const symbols = [{ id, tier: "LOW", baseWeight: 1_000_000, payValues: [0] }] as const;
  const moons = createGame({ config: extendConfig(presets.lines, { symbols, tarots: { chancePercent: 0 } }) });
  const pattern = `ReelLanded(symbols=${JSON.stringify(id)})`;
  expect(matchPattern(moons.playRound(), pattern)).toHaveLength(5);
  expect(matchPattern(cutLog(moons.log, 1), pattern)).toHaveLength(5);
  expect(() => matchPattern(game.log, pattern)).toThrow("unknown symbol");
});

it("finds nothing, and no fault, where a known symbol never comes", () => {
  const events = createGame().playRound({ force: { tarots: tarot("FOOL", 0) } });
  expect(matchPattern(events, "TarotLanded(tarotType=T_DEATH)")).toEqual([]);
});

it("matches a sequence wherever a search of every choice of earlier events does", () => {
  const type = fc.constantFrom("*", "SpinStarted", "ReelLanded", "TarotLanded", "SpinSettled", "ModeEntered");
  const steps = fc.array(fc.array(type, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(playedLogs, steps, ({ events }, steps) => {
      const commands = events.filter((event) => !("cause" in event));
      const turnOf = (event) => commands.findLast(({ seq }) => seq <= event.seq);
      const fitting = steps.map((types) => events.filter(({ type }) => types.includes("*") || types.includes(type)));
      const expected = fitting.reduce((ends, next) =>
        next.filter((event) => ends.some((end) => end.seq < event.seq && turnOf(end) === turnOf(event))),
      );
      const matches = matchPattern(events, steps.map((types) => types.join("|")).join("->"));
      expect(matches.map(({ seq }) => seq)).toEqual(expected.map(({ seq }) => seq));
    }),
    { numRuns: 60 },
  );
});
