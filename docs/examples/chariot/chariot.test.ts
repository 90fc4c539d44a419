import { createGame, extendConfig } from "arcana-engine";
import { checkGame } from "arcana-engine/testing";
import { expect, it } from "vitest";
import game from "./arcana.game.ts";
import { chariot } from "./chariot.ts";

it("walks each wild left until it leaves, and awards spins for a full meter", () => {
  // No other wild can land, and each Chariot's wild starts in the top row.
  const config = extendConfig(game, {
    symbols: [{ id: "WILD", baseWeight: 0 }],
    features: { chariot: { goal: 2 }, lovers: { bondTierWeights: { WILD: 0 } } },
  });
  const draws = [0, 1].map((index) => ({ spin: 0, name: "chariot.row", index, value: 0 }));
  const events = createGame({ game, config }).playRound({
    force: { tarots: [{ tarotType: "T_CHARIOT", columns: [1, 2] }], draws },
  });

  expect(events).toContainSequence([
    "WildsWalked(to=(0,0), to=(1,0))",
    { type: "WildsLeft", laurels: 1 },
    { type: "WildsLeft", laurels: 2 },
    { type: "SpinsAwarded", spins: 2, laurels: 0 },
    { type: "SpinStarted", spin: 10 },
  ]);
  expect(events).not.toContainEvent({ type: "SpinStarted", spin: 11 });
});

it("keeps what every game must keep", { timeout: 60_000 }, () => {
  const { unseen } = checkGame(game);
  expect(chariot.events.filter(({ type }) => unseen.includes(type))).toEqual([]);
});
