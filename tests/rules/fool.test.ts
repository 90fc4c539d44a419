import { expect, it } from "vitest";
import { lands, ofType, only, playRound, PREMIUMS, rolls, tarot } from "../support/rounds.ts";

it("spends the cap of 9 left to right, and the overflow is premiums (scenario 4)", () => {
  const events = playRound({ tarots: tarot("FOOL", 0, 1, 2, 3), draws: rolls(0, "fool.wilds", 3, 3, 3, 3) });
  expect(events).toContainSequence([
    { type: "WildsRolled", rolled: [3, 3, 3, 3], granted: [3, 3, 3, 0] },
    { type: "MultiplierApplied", source: "FOOL", factor: 5 },
  ]);
  const revealed = ofType(events, "CellRevealed").map(({ symbol }) => (PREMIUMS.includes(symbol) ? "premium" : symbol));
  expect(revealed).toEqual([...Array(9).fill("WILD"), ...Array(3).fill("premium")]);
});

it("gives the column that meets the cap what is left of it", () => {
  const events = playRound({ tarots: tarot("FOOL", 0, 1, 2, 3, 4), draws: rolls(0, "fool.wilds", 3, 2, 3, 3, 1) });
  expect(events).toContainEvent({ type: "WildsRolled", granted: [3, 2, 3, 1, 0] });
});

it("doesn't count wilds that landed against the cap", () => {
  const grids = lands("WILD WILD T_FOOL T_FOOL T_FOOL\n".repeat(3));
  const events = playRound({ grids, draws: rolls(0, "fool.wilds", 3, 3, 3) });
  expect(events).toContainEvent({ type: "WildsRolled", granted: [3, 3, 3] });
  expect(events).toContainEvent({ type: "SpinSettled", baseWin: 25 * 500, multiplier: 5, win: 62_500 });
});

it("puts wilds on the drawn cells, and multiplies by 3 with two columns", () => {
  const draws = [...rolls(0, "fool.wilds", 1, 2), ...rolls(0, "fool.cell", 4, 14, 12)];
  const events = playRound({ tarots: tarot("FOOL", 1, 4), draws });
  expect(only(events, "CellRevealed", "MultiplierApplied")).toMatchSequence([
    "CellRevealed(col=1, row=0, symbol!=WILD)",
    "CellRevealed(col=1, row=1, symbol=WILD)",
    "CellRevealed(col=1, row=2, symbol!=WILD)",
    "CellRevealed(col=4, row=0, symbol=WILD)",
    "CellRevealed(col=4, row=1, symbol!=WILD)",
    "CellRevealed(col=4, row=2, symbol=WILD)",
    "MultiplierApplied(factor=3)",
  ]);
});
