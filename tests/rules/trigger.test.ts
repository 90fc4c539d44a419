import { expect, it } from "vitest";
import { ofType, only, playRound, PREMIUMS, spinsOf, tarot } from "../support/rounds.ts";

const PRIORITY = ["DEATH", "PRIESTESS", "LOVERS", "FOOL", "CUPS"] as const;
const pairs = PRIORITY.flatMap((first, at) => PRIORITY.slice(at + 1).map((second) => [first, second] as const));

it.each(pairs)("lets two %s columns outrank three of %s, which stay", (winner, loser) => {
  const [paid] = spinsOf(playRound({ tarots: [...tarot(loser, 0, 1, 2), ...tarot(winner, 3, 4)] }));
  expect(only(paid!, "FeatureTriggered", "TriggerSuppressed", "TarotRemoved")).toMatchSequence([
    { type: "FeatureTriggered", feature: winner, count: 2, columns: [3, 4] },
    { type: "TriggerSuppressed", feature: loser, columns: [0, 1, 2], reason: "priority" },
    { type: "TarotRemoved", col: 3 },
    { type: "TarotRemoved", col: 4 },
  ]);
});

it("pays outranked tarots as ordinary symbols", () => {
  const tarots = [...tarot("CUPS", 0, 1, 2), ...tarot("DEATH", 3, 4)];
  const events = playRound({ config: { paySystem: "ways" }, tarots });
  expect(events).toContainEvent({ type: "WaysWon", symbol: "T_CUPS", count: 3, ways: 27, payout: 27 * 15 });
});

it("follows the config's priority, and leaves a feature off that it doesn't name", () => {
  const tarots = [...tarot("DEATH", 0, 1), ...tarot("CUPS", 2, 3)];
  const events = playRound({ config: { tarots: { priority: ["CUPS"] } }, tarots });
  expect(only(events, "FeatureTriggered", "TriggerSuppressed")).toMatchSequence(["FeatureTriggered(feature=CUPS)"]);
});

it("only pays a tarot that has no feature", () => {
  const symbols = [{ id: "T_STAR", tier: "TAROT", baseWeight: 1, payValues: [0, 0, 7] }] as const;
  const events = playRound({ config: { symbols, paySystem: "ways" }, tarots: tarot("STAR", 0, 1, 2, 3, 4) });
  expect(events).not.toContainEvent("FeatureTriggered | TriggerSuppressed");
  expect(events).toContainEvent({ type: "SpinSettled", win: 243 * 7 });
});

it.each(["CUPS", "LOVERS", "PRIESTESS", "DEATH"])("reveals only premiums, and all of them, under %s", (name) => {
  const rounds = [1, 2, 3, 4, 5].map((seed) => playRound({ seed, tarots: tarot(name, 0, 2, 4) }));
  const revealed = ofType(rounds.flat(), "CellRevealed");
  expect(revealed).toHaveLength(5 * 9);
  expect(new Set(revealed.map(({ symbol }) => symbol))).toEqual(new Set(PREMIUMS));
});

it.each(["PRIESTESS", "DEATH"])("pays the paid spin before %s starts", (name) => {
  const events = playRound({ tarots: tarot(name, 0, 1) });
  expect(only(events, "SpinSettled", "ModeEntered").slice(0, 2)).toMatchSequence(["SpinSettled", "ModeEntered"]);
});
