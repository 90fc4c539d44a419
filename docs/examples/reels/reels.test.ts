import { createGame } from "arcana-engine";
import { checkGame } from "arcana-engine/testing";
import { expect, it } from "vitest";
import game from "./arcana.game.ts";

it("awards ten free spins at ×2 for three scatters", () => {
  expect(createGame({ game }).playRound({ force: { scatters: 3 } })).toContainSequence([
    { type: "ScattersWon", count: 3 },
    { type: "ModeEntered", spins: 10, multiplier: 2 },
  ]);
});

it("awards none for two", () => {
  expect(createGame({ game }).playRound({ force: { scatters: 2 } })).not.toContainEvent("FeatureTriggered");
});

it("plays and replays on any seed", () => {
  checkGame(game, { rounds: 20 });
}, 60_000);
