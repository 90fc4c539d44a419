import { expect, it } from "vitest";
import { lands, ofType, only, playRound, QUIET, rolls, spinsOf, tarot } from "../support/rounds.ts";

const two = tarot("PRIESTESS", 0, 1);
const covers = (...at: number[]) => [...rolls(1, "priestess.covers", at.length), ...rolls(1, "priestess.cell", ...at)];
const mystery = (id: string) => rolls(1, "priestess.mystery", id);

it.each([
  [[0, 1], 6, 1],
  [[0, 1, 2], 9, 2],
  [[0, 1, 2, 3, 4], 9, 2],
])("gives columns %j %d free spins at ×%d, and the paid spin no multiplier", (columns, spins, multiplier) => {
  const events = playRound({ tarots: tarot("PRIESTESS", ...columns) });
  const settled = ofType(events, "SpinSettled");
  expect(settled.map(({ multiplier }) => multiplier)).toEqual([1, ...Array(spins).fill(multiplier)]);
  expect(events).toContainSequence([
    { type: "ModeEntered", mode: "FEATURE_PRIESTESS", spins, multiplier },
    { type: "ModeExited", win: settled.slice(1).reduce((sum, { baseWin }) => sum + baseWin * multiplier, 0) },
  ]);
});

it("places from 0 to 15 covers on distinct cells, and flips all to the one mystery", () => {
  const counts = new Set<number>();
  for (let seed = 0; seed < 30; seed++) {
    for (const spin of spinsOf(playRound({ seed, tarots: two })).slice(1)) {
      const placed = ofType(spin, "CoverPlaced").map(({ col, row }) => `${col},${row}`);
      const flipped = ofType(spin, "CoverFlipped").map(({ to }) => to);
      counts.add(placed.length);
      expect(new Set(placed).size).toBe(placed.length);
      expect(flipped).toEqual(
        Array(placed.length - ofType(spin, "CoverRemoved").length).fill(ofType(spin, "MysteryChosen")[0]!.symbol),
      );
    }
  }
  expect(counts).toEqual(new Set(Array(16).keys()));
});

it("lets a tarot throw off its column's covers, and draws the mystery though none is left", () => {
  const grids = lands("COIN T_CUPS KEY RING DICE\n".repeat(3), 1);
  const spin = spinsOf(playRound({ tarots: two, grids, draws: covers(5, 3) }))[1]!;
  expect(spin).toMatchSequence([
    "SpinStarted",
    { type: "CoverPlaced", col: 1, row: 0 },
    { type: "CoverPlaced", col: 1, row: 2 },
    "ReelLanded",
    { type: "TarotLanded", col: 1 },
    { type: "CoverRemoved", col: 1, row: 0 },
    { type: "CoverRemoved", col: 1, row: 2 },
    ...Array(3).fill("ReelLanded"),
    "MysteryChosen",
    "SpinSettled",
  ]);
});

it("pays a mystery tarot as single cells", () => {
  const draws = [...covers(0, 3, 6), ...mystery("T_DEATH")];
  const spin = spinsOf(playRound({ config: { paySystem: "ways" }, tarots: two, grids: lands(QUIET, 1), draws }))[1]!;
  expect(only(spin, "WaysWon", "FeatureTriggered", "TriggerSuppressed")).toMatchSequence([
    { type: "WaysWon", symbol: "T_DEATH", count: 3, ways: 1, payout: 30 },
  ]);
});

it("pays two Fool columns and a WILD, and triggers nothing (scenario 6)", () => {
  const grids = lands(
    `T_FOOL T_FOOL WILD COIN KEY
     T_FOOL T_FOOL RING COIN KEY
     T_FOOL T_FOOL KING COIN KEY`,
    1,
  );
  const spin = spinsOf(playRound({ config: { paySystem: "ways" }, tarots: two, grids, draws: covers() }))[1]!;
  expect(spin).not.toContainEvent("FeatureTriggered | TarotRemoved | WildsRolled | MultiplierApplied");
  expect(spin).toContainSequence([
    { type: "TriggerSuppressed", feature: "FOOL", columns: [0, 1], reason: "isolation" },
    { type: "WaysWon", symbol: "T_FOOL", count: 3, ways: 9, payout: 135 },
  ]);
});

it("doesn't trigger herself again, and lists suppressed triggers in priority order", () => {
  const grids = lands("T_CUPS T_CUPS COIN T_PRIESTESS T_PRIESTESS\n".repeat(3), 1);
  const spins = spinsOf(playRound({ tarots: two, grids }));
  expect(spins).toHaveLength(7);
  expect(only(spins[1]!, "TriggerSuppressed")).toMatchSequence(["*(feature=PRIESTESS)", "*(feature=CUPS)"]);
});
