import { createGame, extendConfig } from "arcana-engine";
import { checkGame } from "arcana-engine/testing";
import { expect, it } from "vitest";
import game from "./arcana.game.ts";

/** So many coins from the top left, and nothing that pays on a line. */
function withCoins(count: number): { spin: number; grid: string[][] }[] {
  const grid = [0, 1, 2, 3, 4].map((col) => [0, 1, 2, 3].map((row) => (col * 4 + row < count ? "COIN" : "BLANK")));
  return [{ spin: 0, grid }];
}

/** Every coin is worth 2 bets, which is 20 credits. */
function gameWith(coinChance: number) {
  const config = extendConfig(game, { prizes: [{ value: 2, weight: 1 }], features: { respins: { coinChance } } });
  return createGame({ game, config });
}

it("starts no respins with five coins", () => {
  expect(gameWith(0).playRound({ force: { grids: withCoins(5) } })).not.toContainEvent("FeatureTriggered");
});

it("holds six coins through three respins, and then pays them", () => {
  const events = gameWith(0).playRound({ force: { grids: withCoins(6) } });
  expect(events.filter(({ type }) => type === "SpinStarted")).toHaveLength(1 + 3);
  expect(events).toContainEvent({ type: "RoundEnded", win: 6 * 20 });
});

it("has three respins again after a new coin", () => {
  const grids = [...withCoins(6), { spin: 2, grid: withCoins(7)[0]!.grid }];
  const events = gameWith(0).playRound({ force: { grids } });
  expect(events.filter(({ type }) => type === "SpinStarted")).toHaveLength(1 + 2 + 3);
  expect(events).toContainEvent({ type: "RoundEnded", win: 7 * 20 });
});

it("ends at once on a full grid, with the jackpot", () => {
  const events = gameWith(1000).playRound({ force: { grids: withCoins(6) } });
  expect(events).toContainSequence([
    { type: "JackpotWon", payout: 1000 * 10 },
    { type: "ModeExited", win: 20 * 20 + 1000 * 10 },
  ]);
  expect(events).not.toContainEvent({ type: "SpinStarted", spin: 2 });
});

it("keeps what every game must keep", { timeout: 60_000 }, () => {
  // Chance would seldom fill the grid.
  expect(checkGame(game, { forces: [{ grids: withCoins(20) }] }).unseen).toEqual([]);
});
