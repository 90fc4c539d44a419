import { expect, it } from "vitest";
import { cells, lands, ofType, only, playRound, PREMIUMS, tarot } from "../support/rounds.ts";

const cupsOn = (text: string) => only(playRound({ grids: lands(text) }), "LowChosen", "CellConverted");
const converts = (from: string, where: string) =>
  cells(where).map((cell) => ({ type: "CellConverted", ...cell, from, feature: "CUPS" }) as const);

it("removes its columns, reveals, converts and then pays (scenario 2)", () => {
  const events = playRound({ seed: 67890, tarots: tarot("CUPS", 0, 3) });
  expect(events).toContainSequence([
    { type: "FeatureTriggered", feature: "CUPS", count: 2, columns: [0, 3] },
    { type: "TarotRemoved", col: 0 },
    { type: "TarotRemoved", col: 3 },
    ...cells("0,0 0,1 0,2 3,0 3,1 3,2").map((cell) => ({ type: "CellRevealed", ...cell }) as const),
    { type: "LowChosen", limit: 4 },
    "CellConverted",
    { type: "SpinSettled", multiplier: 1 },
  ]);
  expect(ofType(events, "CellConverted")).toHaveLength(Math.min(4, ofType(events, "LowChosen")[0]!.found));
  expect(PREMIUMS).toEqual(expect.arrayContaining(ofType(events, "CellConverted").map(({ to }) => to)));
});

it("converts the first four of the most common LOW, with two columns", () => {
  const events = cupsOn(`
    T_CUPS COIN KEY  T_CUPS KEY
    T_CUPS KEY  COIN T_CUPS KEY
    T_CUPS KEY  COIN T_CUPS KEY`);
  expect(events).toMatchSequence([
    { type: "LowChosen", symbol: "KEY", found: 6, limit: 4 },
    ...converts("KEY", "1,1 1,2 2,0 4,0"),
  ]);
});

it("converts up to seven with three columns, which leave room for six", () => {
  expect(cupsOn("T_CUPS KEY T_CUPS T_CUPS KEY\n".repeat(3))).toMatchSequence([
    { type: "LowChosen", symbol: "KEY", found: 6, limit: 7 },
    ...converts("KEY", "1,0 1,1 1,2 4,0 4,1 4,2"),
  ]);
});

it("gives a tie to the LOW that appears first in position order, and counts no other tier", () => {
  // COIN would win by rows or by the config's order, and FLEUR by coming last or by its pay.
  const events = cupsOn(`
    T_CUPS KING COIN T_CUPS RING
    T_CUPS KING KING T_CUPS FLEUR
    T_CUPS RING COIN T_CUPS FLEUR`);
  expect(events).toMatchSequence([{ type: "LowChosen", symbol: "RING", found: 2 }, ...converts("RING", "1,2 4,0")]);
});

it("converts nothing where there is no LOW", () => {
  expect(cupsOn("T_CUPS WILD KING T_CUPS T_FOOL\n".repeat(3))).toMatchSequence([
    { type: "LowChosen", symbol: null, found: 0 },
  ]);
});
