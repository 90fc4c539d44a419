import { describe, expect, it } from "vitest";
import { cells, playGrid, winOf, winsOf } from "./support.ts";

const wild = (more) => ({ symbols: [{ id: "W", ...more }] });
const wins = (grid, part = {}, options = {}) => winsOf(playGrid(grid, part, options));

describe("lines", () => {
  const line = (row, part = {}) => wins(row, { paySystem: "lines", paylines: [[...row].map(() => 0)], ...part });

  it("pays each payline once, from column 0, in line bets", () => {
    const paylines = [
      [0, 0, 0, 0],
      [1, 1, 1, 1],
      [0, 0, 0, 1],
    ];
    expect(wins("AAAB xAAA", { paySystem: "lines", paylines }, { betPerLine: 3 })).toMatchObject([
      { type: "LineWon", line: 0, symbol: "A", count: 3, payout: 30, cells: cells("0,0 1,0 2,0") },
      { line: 2, count: 4, payout: 60, cells: cells("0,0 1,0 2,0 3,1") },
    ]);
  });

  it("pays any count that has a pay, 1 and 2 too", () => {
    const part = { symbols: [{ id: "A", payValues: [1, 4] }] };
    expect([line("Axx", part), line("AAx", part)]).toMatchObject([[{ payout: 1 }], [{ payout: 4 }]]);
  });

  it("reads the last entry for any longer run", () => {
    expect(line("AAAAAA")).toMatchObject([{ count: 6, payout: 20 }]);
  });

  it("pays the better of the leading wilds alone and the first other symbol's run", () => {
    const part = wild({ payValues: [0, 0, 15] });
    expect(line("WWWBx", part)).toMatchObject([{ symbol: "W", count: 3, payout: 15 }]);
    expect(line("WWWAx", part)).toMatchObject([{ symbol: "A", count: 4, payout: 20 }]);
  });

  it("gives a tie to the longer run", () => {
    expect(line("WWWAx", wild({ payValues: [0, 0, 20] }))).toMatchObject([{ symbol: "A", count: 4 }]);
  });

  it("multiplies a run once by the wild's winMultiplier, before it is compared, and never wilds alone", () => {
    const part = wild({ payValues: [0, 0, 50], winMultiplier: 3 });
    expect(line("AWWxx", part)).toMatchObject([{ payout: 30, wildMultiplier: 3 }]);
    expect(line("AAAxW", part)).toMatchObject([{ payout: 10 }]);
    expect(line("WWWAx", part)).toMatchObject([{ symbol: "A", payout: 60 }]);
    expect(line("WWWWW", part)).toMatchObject([{ symbol: "W", count: 5, payout: 50 }]);
  });

  it("never pays the scatter, and no wild stands in for it", () => {
    const symbols = [
      { id: "W", payValues: [7] },
      { id: "S", payValues: [0, 0, 100] },
    ];
    expect(line("WSS", { symbols })).toMatchObject([{ symbol: "W", count: 1, payout: 7 }]);
  });
});

describe("ways", () => {
  it("pays a run times its ways, on the symbol's cells and the wilds in the run's columns", () => {
    expect(wins("AWAxA AAxxW")).toMatchObject([
      { type: "WaysWon", symbol: "A", count: 3, ways: 4, payout: 40, cells: cells("0,0 0,1 1,0 1,1 2,0") },
    ]);
  });

  it("gives the ways of wilds alone to the wild, and uses no winMultiplier", () => {
    expect(wins("WWW Axx", wild({ payValues: [0, 0, 50], winMultiplier: 3 }))).toMatchObject([
      { symbol: "W", ways: 1, payout: 50 },
      { symbol: "A", ways: 1, payout: 10 },
    ]);
  });

  it("pays runs of any length", () => {
    expect(wins("Ax Ax", { symbols: [{ id: "A", payValues: [5] }] })).toMatchObject([
      { count: 1, ways: 2, payout: 10 },
    ]);
  });
});

describe("clusters", () => {
  const paySystem = "clusters";

  it("pays each group that is joined across or down, by its size", () => {
    expect(wins("AAxA AxxA xAxA xxAA", { paySystem })).toMatchObject([
      { type: "ClusterWon", count: 3, payout: 10, cells: cells("0,0 0,1 1,0") },
      { count: 5, payout: 20 },
    ]);
  });

  it("does not join the foot of one column to the top of the next", () => {
    expect(wins("xA xA Ax", { paySystem })).toEqual([]);
  });

  it("lets a wild serve several symbols, and join two groups", () => {
    expect(wins("xBx AWA xBx", { paySystem })).toMatchObject([
      { symbol: "A", count: 3 },
      { symbol: "B", count: 3 },
    ]);
  });

  it("pays a lone symbol and a pair, where they have a pay", () => {
    expect(wins("AxA xxA", { paySystem, symbols: [{ id: "A", payValues: [1, 5] }] })).toMatchObject([
      { payout: 1 },
      { payout: 5 },
    ]);
  });

  it("pays nothing for wilds alone", () => {
    expect(wins("WWW SSS", { paySystem, ...wild({ payValues: [9] }) })).toEqual([]);
  });
});

describe("anywhere", () => {
  it("pays each symbol that is on the grid, by its count plus the wilds'", () => {
    expect(wins("WxA WxW", { paySystem: "anywhere", ...wild({ payValues: [9] }) })).toMatchObject([
      { type: "AnywhereWon", symbol: "A", count: 4, payout: 20, cells: cells("0,0 0,1 2,0 2,1") },
    ]);
  });
});

describe("scatters", () => {
  it("pay their payValues times the whole bet, wherever they are", () => {
    const events = playGrid("SxW xxS", { symbols: [{ id: "S", payValues: [0, 5, 50] }] }, { betPerLine: 3 });
    expect(winsOf(events)).toMatchObject([{ type: "ScattersWon", count: 2, cells: cells("0,0 2,1") }]);
    expect(winOf(events)).toBe(5 * 2 * 3);
  });
});
