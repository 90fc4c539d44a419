import { describe, expect, it } from "vitest";
import { lands, only, playRound, QUIET, tarot } from "../support/rounds.ts";

describe("one tarot column", () => {
  const grids = lands(`
    T_FOOL WILD  KEY   COIN SWORD
    T_FOOL RING  KING  CUP  RING
    T_FOOL FLEUR WILD  KEY  FLEUR`);

  it("doesn't trigger, and pays as three symbols where WILDs complete its run (scenario 1)", () => {
    const events = playRound({ config: { paySystem: "ways" }, seed: 12345, grids });
    expect(events).not.toContainEvent("FeatureTriggered | TriggerSuppressed | TarotRemoved");
    expect(only(events, "TarotLanded", "WaysWon", "SpinSettled")).toMatchSequence([
      { type: "TarotLanded", col: 0, tarotType: "T_FOOL" },
      { type: "WaysWon", symbol: "T_FOOL", count: 3, ways: 3, payout: 45 },
      { type: "SpinSettled", win: 45 },
    ]);
  });

  it("pays on each payline that crosses those WILDs", () => {
    const paylines = [0, 1, 2].flatMap((row) => [0, 1].map((second) => [row, second, 2, 0, 0]));
    expect(only(playRound({ config: { paylines }, grids }), "LineWon")).toMatchSequence(
      [0, 2, 4].map((line) => ({ type: "LineWon", line, symbol: "T_FOOL", count: 3, payout: 15 })),
    );
  });

  it("can't be partly filled", () => {
    expect(() => playRound({ grids: lands(QUIET.replace("RING", "T_FOOL")) })).toThrow("partial tarot column");
  });
});

it("doesn't trigger on mixed tarots; the Fool pays through WILDs, and breaks Cups' run (scenario 3)", () => {
  const events = playRound({
    config: { paySystem: "ways" },
    tarots: [...tarot("FOOL", 1), ...tarot("CUPS", 3)],
    grids: lands(QUIET.replace("COIN", "WILD").replace("DICE", "WILD")),
  });
  expect(events).not.toContainEvent("FeatureTriggered | TriggerSuppressed | TarotRemoved");
  expect(only(events, "TarotLanded", "WaysWon")).toMatchSequence([
    { type: "TarotLanded", col: 1, tarotType: "T_FOOL" },
    { type: "TarotLanded", col: 3, tarotType: "T_CUPS" },
    { type: "WaysWon", symbol: "T_FOOL", count: 3, ways: 3, payout: 45 },
  ]);
});

it("lands no tarot at a chance of 0, and always one at 100", () => {
  for (let seed = 0; seed < 30; seed++) {
    expect(playRound({ seed, config: { tarots: { chancePercent: 0 } } })).not.toContainEvent("TarotLanded");
    const events = playRound({ seed, config: { tarots: { chancePercent: 100, countWeights: [0, 0, 0, 0, 1] } } });
    expect(only(events, "TarotLanded", "ReelLanded").slice(0, 5)).toMatchSequence(
      [0, 1, 2, 3, 4].map((col) => ({ type: "TarotLanded", col })),
    );
  }
});
