import { createWand } from "arcana-engine/wand";
import { describe, expect, it } from "vitest";
import { acts, cards, copies, holding } from "./support.ts";

describe("the deck", () => {
  it("switches a bonus on at its threshold and off below it", () => {
    const wand = holding([], ["fire", "fire"]);
    const bonus = { tag: "Fire", threshold: 3, bonusPercent: 5 };
    expect([...wand.addCard("steam"), ...wand.removeCard("fire")]).toEqual([
      { seq: 1, type: "CardAdded", card: "steam" },
      { seq: 2, type: "BonusActivated", cause: 1, ...bonus, count: 3 },
      { seq: 3, type: "TagThresholdDiscovered", cause: 2, tag: "Fire", threshold: 3, count: 3 },
      { seq: 4, type: "CardRemoved", card: "fire" },
      { seq: 5, type: "BonusDeactivated", cause: 4, ...bonus, count: 2 },
    ]);
    expect(wand.deck.bonuses).toEqual([]);
  });

  it("adds up the bonuses of the tags that a cast holds", () => {
    const wand = holding([], [...copies("fire", 9), ...copies("ice", 3)]);
    const casts = [acts(["Fire"], ["Fire"]), acts(["Ice"]), acts(["Fire", "Ice"]), acts(["Air"])];
    expect(casts.map((actions) => wand.cast(actions, { base: 100 }).result)).toEqual([120, 105, 125, 100]);
  });

  it("takes its thresholds from the options", () => {
    const wand = createWand({ cards, thresholds: [{ count: 1, bonusPercent: 50 }], start: { deck: ["ice"] } });
    expect(wand.cast(acts(["Ice"]), { base: 10 }).result).toBe(15);
  });

  it("refuses what it cannot do, and changes nothing", () => {
    const wand = holding(copies("echo", 100), copies("ice", 1000));
    const before = wand.state;
    expect(() => wand.addCard("fier")).toThrow('unknown card "fier". Did you mean "fire"?');
    expect(() => wand.addCard("fire")).toThrow("at most 1000 cards");
    expect(() => wand.addJoker("echo")).toThrow("at most 100 jokers");
    expect(() => wand.removeCard("fire")).toThrow('no card "fire"');
    expect(() => wand.removeJoker("hermit")).toThrow('no joker "hermit"');
    expect(() => wand.cast([])).toThrow("actions: must have at least 1 entry");
    expect(wand.state).toEqual(before);
    expect(() => holding(["echo", "ecko"])).toThrow('start: jokers[1]: unknown joker "ecko"');
  });
});

describe("the event stream", () => {
  it("stays in order for every subscriber when one answers with a command", () => {
    const wand = holding([], ["fire", "fire"]);
    const seen = [];
    wand.events$.subscribe(({ type }) => type === "CardAdded" && wand.addJoker("echo"));
    wand.events$.subscribe(({ seq }) => seen.push(seq));
    wand.addCard("fire");
    expect(seen).toEqual([1, 2, 3, 4]);
  });
});
