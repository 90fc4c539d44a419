import type { ArcanaEvent } from "arcana-engine";
import fc from "fast-check";
import { expect, it } from "vitest";
import { vocabularyFor } from "../../engine/rules/ruleset.ts";
import { configuredRounds, playAll } from "../support/arbitraries.ts";
import { slot } from "../support/tarot.ts";

const reels = "(ReelLanded | TarotLanded (CoverRemoved)*){5,10}";
const pay = "(MultiplierApplied)? ((LineWon)* | (WaysWon)*) SpinSettled";
const feature = `(
  WildsRolled (CellRevealed)+
  | (CellRevealed)+ LowChosen (CellConverted)*
  | (CellRevealed)+ BondChosen (AnchorPlaced)+ BoxFormed (CellConverted)+
  | (CellRevealed)+
)`;
const paid = `SpinStarted ${reels} (FeatureTriggered (TriggerSuppressed)* (TarotRemoved)+ ${feature})? ${pay}`;
const priestess = `SpinStarted (CoverPlaced)* ${reels} (TriggerSuppressed)* MysteryChosen (CoverFlipped)* ${pay}`;
const death = `SpinStarted ${reels} (ClusterFound)* SlashesRolled (ClusterSlashed ReapAdded)* (CellRefilled)*
  (GridExpanded (CellRefilled)+)? ${pay}`;
const round = `RoundStarted ${paid} (ModeEntered ((${priestess})+ | (${death})+) ModeExited)? RoundEnded`;
// The second branch of `pay` must not be empty too, or a miss would backtrack through every spin twice over.
const ROUND = new RegExp(`^${round.replaceAll("(WaysWon)*", "(WaysWon)+").replace(/\s/g, "")}$`);

/** The types that can cause each type. */
const CAUSES = Object.entries({
  SpinStarted: "RoundStarted ModeEntered",
  "ReelLanded TarotLanded CoverPlaced MysteryChosen ClusterFound SlashesRolled": "SpinStarted",
  "LineWon WaysWon SpinSettled": "SpinStarted",
  "FeatureTriggered TriggerSuppressed CoverRemoved": "TarotLanded",
  "TarotRemoved WildsRolled LowChosen BondChosen AnchorPlaced ModeEntered": "FeatureTriggered",
  CellRevealed: "TarotRemoved WildsRolled",
  BoxFormed: "AnchorPlaced",
  CellConverted: "LowChosen BoxFormed",
  MultiplierApplied: "FeatureTriggered ModeEntered",
  CoverFlipped: "MysteryChosen",
  ClusterSlashed: "ClusterFound",
  ReapAdded: "ClusterSlashed",
  CellRefilled: "ClusterSlashed GridExpanded",
  GridExpanded: "ReapAdded",
  ModeExited: "ModeEntered",
  RoundEnded: "RoundStarted",
}).flatMap(([types, causes]) => types.split(" ").flatMap((type) => causes.split(" ").map((by) => `${by} > ${type}`)));

const logs = fc.sample(configuredRounds, 300).map(([config, round]) => playAll(config, [round]).log);
const rounds: (readonly ArcanaEvent[])[] = logs.map(({ events }) => events);

it("gives every round's events in the documented order, numbered without gaps", () => {
  for (const events of rounds) {
    expect(events.map(({ type }) => type).join("")).toMatch(ROUND);
    expect(events.every(({ seq }, at) => seq === at + 1)).toBe(true);
  }
});

it("uses every documented cause, and no other, always pointing backwards", () => {
  const seen = rounds.flatMap((events) =>
    events.slice(1).map(({ seq, type, cause }) => `${cause < seq ? events[cause - 1]!.type : "later"} > ${type}`),
  );
  expect([...new Set(seen)].sort()).toEqual(CAUSES.toSorted());
});

it("writes only events that its own schema reads back as the same text", () => {
  for (const { header, events } of logs) {
    const vocabulary = vocabularyFor(slot, header.config);
    expect(events.filter((event) => JSON.stringify(vocabulary.parse(event)) !== JSON.stringify(event))).toEqual([]);
  }
});
