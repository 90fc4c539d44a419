import { expect, it } from "vitest";
import { cells, lands, ofType, only, playRound, QUIET, rolls, tarot } from "../support/rounds.ts";

const bond = (tier: string, id: string) => [...rolls(0, "lovers.tier", tier), ...rolls(0, "lovers.bond", id)];
const anchors = (...indexes: number[]) => rolls(0, "lovers.anchor", ...indexes);

it("fills the box of two anchors with the bond, even a cell that has it, and doubles the win", () => {
  const draws = [...bond("LOW", "RING"), ...rolls(0, "lovers.reach", 3), ...anchors(7, 0)];
  const events = playRound({ tarots: tarot("LOVERS", 3, 4), grids: lands(QUIET), draws });
  const from = ["COIN", "CUP", "SWORD", "RING", "DICE", "KING"];
  expect(only(events, "BondChosen", "AnchorPlaced", "BoxFormed", "CellConverted", "MultiplierApplied")).toMatchSequence(
    [
      { type: "BondChosen", symbol: "RING" },
      { type: "AnchorPlaced", col: 2, row: 1 },
      { type: "AnchorPlaced", col: 0, row: 0 },
      { type: "BoxFormed", minCol: 0, maxCol: 2, minRow: 0, maxRow: 1 },
      ...cells("0,0 0,1 1,0 1,1 2,0 2,1").map((cell, at) => ({
        type: "CellConverted",
        ...cell,
        from: from[at],
        to: "RING",
      })),
      { type: "MultiplierApplied", source: "LOVERS", factor: 2 },
    ],
  );
});

it("fills the whole grid from corner anchors, over a bystander tarot, with no multiplier for three", () => {
  const tarots = [...tarot("LOVERS", 0, 1, 2), ...tarot("CUPS", 4)];
  const events = playRound({ tarots, draws: [...bond("PREMIUM", "KING"), ...anchors(2, 12, 7)] });
  expect(events).toContainSequence([
    { type: "BoxFormed", minCol: 0, maxCol: 4, minRow: 0, maxRow: 2 },
    { type: "CellConverted", col: 4, row: 2, from: "T_CUPS", to: "KING" },
    { type: "SpinSettled", multiplier: 1, win: 25 * 300 },
  ]);
  expect(ofType(events, "CellConverted")).toHaveLength(15);
  expect(events).not.toContainEvent("MultiplierApplied");
});

it("keeps the second of two anchors within the reach", () => {
  const draws = [...rolls(0, "lovers.reach", 1), ...anchors(0, 4)];
  expect(() => playRound({ tarots: tarot("LOVERS", 0, 1), draws })).toThrow("which here gives 1, 3.");
});

it("keeps three anchors apart, unless no cell is far enough", () => {
  const force = { tarots: tarot("LOVERS", 0, 1, 2), draws: anchors(7, 8) };
  expect(() => playRound(force)).toThrow("which here gives 0, 1, 2, 3, 5, 9, 11, 12, 13, 14.");
  const config = { features: { lovers: { threeOrMore: { minDistance: 4 } } } };
  expect(playRound({ ...force, config })).toContainEvent({ type: "AnchorPlaced", col: 2, row: 2 });
});
