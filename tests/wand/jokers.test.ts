import { BUILT_IN_JOKERS, createWand } from "arcana-engine/wand";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { acts, cards, copies, holding, label } from "./support.ts";

const holdingOnly = (joker, deck = []) => createWand({ cards, jokers: [joker], start: { deck, jokers: ["mine"] } });

describe("the built-in jokers", () => {
  it.each([
    [acts(["Fire", "Hazard"], ["Fire"], ["Fire", "Arcane"]), 169, ["tag_specialist", "rainbow_mage"]],
    [acts(["Fire"], ["Ice"], ["Lightning"], ["Arcane"]), 140, ["rainbow_mage"]],
    [acts(["Ice", "Brute", "Defense"]), 260, ["rainbow_mage", "combo_catalyst"]],
    [acts([]), 100, []],
  ])("turn 100 on %j into %i", (actions, expected, fired) => {
    const wand = holding(["tag_specialist", "rainbow_mage", "combo_catalyst"]);
    const { result, events } = wand.cast(actions, { base: 100 });
    expect(result).toBe(expected);
    expect(events.filter(({ type }) => type === "JokerTriggered").map(({ joker }) => joker)).toEqual(fired);
  });

  const ice = acts(["Ice"]);
  it.each([
    ["pyromancer", 130, { actions: acts(["Fire"], ["Fire"], ["Ice"]) }, {}],
    ["gemini", 150, { multicast: 2 }, {}],
    ["alchemist", 250, { actions: acts(["Fire"], ["Water"]) }, { actions: acts(["Fire"]) }],
    ["skeptic", 125, {}, { actions: acts(["Shadow"]) }],
    ["stormcaller", 109, { multicast: 3 }, { multicast: 2 }],
    ["archmage", 150, { actions: [{ tags: [], manaCost: 200 }] }, { actions: [{ tags: [], manaCost: 199 }] }],
    ["echo", 400, { damageMultiplier: 2 }, {}],
    ["resonator", 112, { deck: ["ice", "ice", "fire"] }, { deck: ["fire"] }],
    ["hermit", 120, { deck: copies("fire", 4) }, { deck: copies("fire", 5) }],
    ["curator", 108, { deck: copies("steam", 5) }, {}],
  ])("%s makes 100 into %i where it fires, and leaves it elsewhere", (id, expected, fires, rests) => {
    const cast = ({ actions = ice, deck = [], ...modifiers }) =>
      holding([id], deck).cast(actions, { base: 100, ...modifiers }).result;
    expect([cast(fires), cast(rests)]).toEqual([expected, 100]);
  });

  it("ringmaster counts every joker held", () => {
    expect(holding(["gemini", "ringmaster", "echo"]).cast(ice, { base: 100 }).result).toBe(115);
  });
});

describe("a cast's arithmetic", () => {
  it("adds flats and repeats, multiplies multipliers, and rounds once", () => {
    const jokers = ["combo_catalyst", "rainbow_mage", "pyromancer"].flatMap((id) => copies(id, 2));
    // (7 + 15 + 15) × 1.2 × 1.2 × 3 = 159.84
    expect(holding(jokers).cast(acts(["Fire", "Ice"]), { base: 7 }).result).toBe(159);
  });

  it("is exact where floats fall short", () => {
    // In floats, 100 × 1.15 is 114.99999999999999.
    expect(holding([]).cast(acts([]), { base: 100, damageMultiplier: 1.15 }).result).toBe(115);
    const { result } = holding(copies("rainbow_mage", 15)).cast(acts(["Ice"]), { base: 10 ** 15 });
    expect(result).toBe(Number(11n ** 15n));
  });

  it("refuses a result past 2⁵³−1, and discovers nothing", () => {
    const wand = holding(["combo_catalyst"]);
    expect(() => wand.cast(acts(["Fire", "Ice"]), { base: 2 ** 52 })).toThrow("past 2⁵³−1");
    expect(wand.state.discoveries).toEqual([]);
  });

  it("does not depend on the jokers' order, and follows from the events alone", () => {
    const orders = fc
      .array(fc.constantFrom(...BUILT_IN_JOKERS.map(({ id }) => id)), { maxLength: 12 })
      .chain((ids) => fc.tuple(fc.constant(ids), fc.shuffledSubarray(ids, { minLength: ids.length })));
    const casts = fc.array(fc.subarray(["Fire", "Water", "Ice", "Arcane"]), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(orders, casts, fc.nat(1e9), (held, tags, base) => {
        const [first, second] = held.map((ids) => holding(ids, copies("steam", 3)).cast(acts(...tags), { base }));
        expect(second.result).toBe(first.result);

        const effects = first.events.flatMap((event) => event.effect ?? []);
        const sum = (key) => BigInt(effects.reduce((total, effect) => total + effect[key], 0));
        let exact = (BigInt(base) + sum("flat")) * (1n + sum("repeats")) * BigInt(first.events[0].deckPercent);
        for (const { percent } of effects) exact *= BigInt(percent);
        expect(BigInt(first.result)).toBe(exact / 100n ** BigInt(effects.length + 1));
      }),
    );
  });
});

describe("a joker in JSON", () => {
  it.each([
    ["actions", undefined, 3],
    ["totalTags", undefined, 4],
    ["primaryCount", undefined, 2],
    ["deckDiversity", undefined, 2],
    ["cardsWithTag", "Water", 1],
    ["mana", undefined, 7],
  ])("scales by %s", (per, tag, expected) => {
    const wand = holdingOnly({ ...label, when: [], effect: { flat: 1, per, tag } }, ["fire", "steam"]);
    expect(wand.cast([...acts(["A", "B"], ["A"]), { tags: ["C"], manaCost: 7.5 }]).result).toBe(expected);
  });

  it("can cost, but never below nothing", () => {
    const wand = holdingOnly({ ...label, when: [], effect: { bonusPercent: -60, per: "actions" } });
    expect([acts([]), acts([], [])].map((actions) => wand.cast(actions, { base: 100 }).result)).toEqual([40, 0]);
  });

  it.each([
    [{ when: [{ test: "flg" }] }, 'jokers[0].when[0].test: unknown value "flg". Did you mean "flag"?'],
    [{ when: [{ test: "count", of: "mana" }] }, "jokers[0].when[0]: needs atLeast"],
    [{ when: [{ test: "count", of: "mana", atLeast: 2, atMost: 1 }] }, "jokers[0].when[0].atMost: must not be below"],
    [{ effect: { bonusPercent: 1.5 } }, "jokers[0].effect.bonusPercent: must be a whole number"],
    [{ effect: { repeat: 1 } }, 'jokers[0].effect.repeat: unknown key "repeat". Did you mean "repeats"?'],
    [{ effect: { flat: 1, per: "cardsWithTag" } }, "jokers[0].effect.tag: is missing"],
    [{ effect: {} }, "jokers[0].effect: does nothing"],
    [{ calculate: "1 + 1" }, "jokers[0].calculate: must be a function"],
  ])("with %j is refused by its field", (fault, message) => {
    expect(() => holdingOnly({ ...label, when: [], effect: { flat: 1 }, ...fault })).toThrow(message);
  });

  it("cannot share an id", () => {
    const [first] = BUILT_IN_JOKERS;
    expect(() => createWand({ jokers: [first, first] })).toThrow('jokers[1].id: "tag_specialist" is there twice.');
  });
});

describe("a joker as a function", () => {
  it("fires when it returns a result", () => {
    const calculate = ({ tagAnalysis }) => tagAnalysis.isTagHeavy && { damageMultiplier: 1.5, message: "Heavy!" };
    const wand = holdingOnly({ ...label, calculate });
    expect(wand.cast(acts(["Ice"]), { base: 10 }).result).toBe(10);
    const { result, events } = wand.cast(acts(["Ice"], ["Ice"], ["Ice"]), { base: 10 });
    expect(result).toBe(15);
    expect(events[1]).toMatchObject({ cause: events[0].seq, message: "Heavy!", effect: { percent: 150 } });
  });

  it("cannot change the cast or the deck", () => {
    for (const calculate of [({ actions }) => actions.pop(), ({ deck }) => deck.tagCounts.set("Ice", 9)]) {
      expect(() => holdingOnly({ ...label, calculate }).cast(acts(["Ice"]))).toThrow(/Cannot delete|frozen/);
    }
  });

  it("has a bad result named, and nothing recorded", () => {
    const wand = holdingOnly({ ...label, calculate: () => ({ damageMultiplier: 1.125 }) });
    expect(() => wand.cast(acts(["Ice"]))).toThrow('joker "mine": damageMultiplier: must be a whole percent');
    expect(wand.addCard("ice")[0].seq).toBe(1);
  });
});
