import { presets } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { TarotGrid } from "../../engine/games/tarot/base/grid.ts";
import { findWins } from "../../engine/games/tarot/base/pays.ts";
import { rulebookOf } from "../../engine/games/tarot/base/rulebook.ts";
import { Wins } from "../../engine/games/tarot/base/wins.ts";
import { cells, lands, ofType, only, playRound, QUIET, rolls, spinsOf, tarot } from "../support/rounds.ts";

describe("a payline", () => {
  const winsOf = (row: string, config = {}) => {
    const grids = lands(QUIET.replace(/COIN.*\n/, `${row}\n`));
    return only(playRound({ config: { paylines: [[0, 0, 0, 0, 0]], ...config }, grids }), "LineWon");
  };

  it.each([
    ["KEY KEY KEY COIN KEY", "KEY", 3, 10],
    ["KEY WILD KEY WILD KEY", "KEY", 5, 60],
    ["WILD WILD COIN KEY KEY", "COIN", 3, 5],
    ["WILD WILD WILD COIN KEY", "WILD", 3, 20],
    ["WILD WILD WILD KING COIN", "KING", 4, 75],
    ["WILD WILD WILD WILD COIN", "WILD", 4, 100],
    ["WILD WILD WILD WILD WILD", "WILD", 5, 500],
    // 3 WILD and 4 CUP both pay 20. The longer run wins.
    ["WILD WILD WILD CUP KEY", "CUP", 4, 20],
  ])("pays %s once, as %s", (row, symbol, count, payout) => {
    expect(winsOf(row)).toMatchSequence([
      { type: "LineWon", line: 0, symbol, count, payout, cells: cells("0,0 1,0 2,0 3,0 4,0").slice(0, count) },
    ]);
  });

  it("pays nothing for a run that starts after column 0", () => {
    expect(winsOf("COIN KEY KEY KEY KEY")).toMatchSequence([]);
  });

  it("pays nothing under 3, whatever the list says, and records no win of 0", () => {
    const symbols = [{ id: "KEY", payValues: [9, 9, 0, 9] }];
    expect(winsOf("KEY KEY COIN KEY KEY", { symbols })).toMatchSequence([]);
    expect(winsOf("KEY KEY KEY COIN KEY", { symbols })).toMatchSequence([]);
  });

  it("uses the list's last entry for a longer run", () => {
    const symbols = [{ id: "KEY", payValues: [0, 0, 7] }];
    expect(winsOf("KEY KEY KEY KEY KEY", { symbols })).toMatchSequence([{ type: "LineWon", count: 5, payout: 7 }]);
  });
});

describe("ways", () => {
  const winsOf = (text: string) => only(playRound({ config: { paySystem: "ways" }, grids: lands(text) }), "WaysWon");
  const full = (id: string, cols: number, rows: number) => `${`${id} `.repeat(cols)}\n`.repeat(rows);

  it("counts 243 on a full grid", () => {
    expect(winsOf(full("COIN", 5, 3))).toMatchSequence([{ type: "WaysWon", count: 5, ways: 243, payout: 243 * 25 }]);
  });

  it("pays a grid of WILDs to WILD alone", () => {
    expect(winsOf(full("WILD", 5, 3))).toMatchSequence([{ type: "WaysWon", symbol: "WILD", ways: 243 }]);
  });

  it("lets WILDs stand in, and gives the ways of WILDs alone to WILD", () => {
    const wins = winsOf(`
      WILD COIN WILD COIN KING
      COIN WILD RING DICE KING
      KEY  COIN RING DICE KING`);
    expect(wins).toMatchSequence([
      { type: "WaysWon", symbol: "WILD", count: 3, ways: 1, payout: 20, cells: cells("0,0 1,1 2,0") },
      { type: "WaysWon", symbol: "COIN", count: 4, ways: 2 * 3 * 1 * 1, payout: 60 },
      { type: "WaysWon", symbol: "KEY", count: 3, ways: 2 * 1 * 1 - 1, payout: 10 },
      { type: "WaysWon", symbol: "RING", count: 3, ways: 1 * 1 * 3 - 1, payout: 30 },
      { type: "WaysWon", symbol: "DICE", count: 4, ways: 1 * 1 * 1 * 2, payout: 120 },
    ]);
  });

  it.each([
    ["KEY COIN  KEY COIN  KEY RING  COIN COIN", [{ run: 3, ways: 1 }]],
    ["KEY RING  COIN CUP  COIN DICE  COIN COIN", []],
  ])("pays only from column 0 on two rows, to which a user's feature may shrink the grid: %s", (columns, paid) => {
    const [rules, grid, wins] = [rulebookOf(presets.ways), new TarotGrid([2, 2, 2, 2]), new Wins()];
    grid.symbols.set(columns.split(/ +/).map((id) => rules.ids.indexOf(id)));
    findWins(rules, grid, wins);
    expect(wins.list(rules)).toMatchObject(paid);
  });

  it("pays every grown grid, under lines too: 4,096, 78,125 and 1,679,616 ways", () => {
    const others = ["WILD", "CUP", "KEY", "SWORD", "RING", "FLEUR", "SKULLCROSS", "DICE", "KING", "ANGEL"];
    const events = playRound({
      config: {
        symbols: others.map((id) => ({ id, baseWeight: 0 })),
        features: { death: { spins: 3, thresholds: [1, 1, 1] }, lovers: { bondTierWeights: { PREMIUM: 0, WILD: 0 } } },
      },
      tarots: tarot("DEATH", 0, 1),
      betPerLine: 100,
    });
    expect(only(spinsOf(events).slice(1).flat(), "LineWon", "WaysWon")).toMatchSequence([
      { type: "WaysWon", count: 6, ways: 4_096 },
      { type: "WaysWon", count: 7, ways: 78_125 },
      // Past 2³¹.
      { type: "WaysWon", count: 8, ways: 1_679_616, payout: 4_199_040_000 },
    ]);
  });
});

it("wins the sum of the wins, times the bet per line, times one multiplier", () => {
  const events = playRound({
    tarots: tarot("FOOL", 0, 1),
    grids: lands("KEY KEY KEY RING RING\n".repeat(3)),
    draws: rolls(0, "fool.wilds", 3, 3),
    betPerLine: 4,
  });
  // Each of the 25 lines is WILD WILD KEY.
  expect(ofType(events, "LineWon").map(({ line, payout }) => [line, payout])).toEqual(
    Array.from({ length: 25 }, (_, line) => [line, 40]),
  );
  expect(only(events, "RoundStarted", "MultiplierApplied", "SpinSettled", "RoundEnded")).toMatchSequence([
    { type: "RoundStarted", bet: 100 },
    { type: "MultiplierApplied", factor: 3 },
    { type: "SpinSettled", baseWin: 1_000, multiplier: 3, win: 3_000 },
    { type: "RoundEnded", win: 3_000, balance: 12_900 },
  ]);
});
