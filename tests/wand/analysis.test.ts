import { analyzeTags, spellTypeOf } from "arcana-engine/wand";
import { describe, expect, it } from "vitest";
import { acts } from "./support.ts";

describe("tag analysis", () => {
  it("counts a tag-heavy, diverse cast", () => {
    expect(analyzeTags(acts(["Fire", "Hazard"], ["Fire"], ["Fire", "Arcane"]))).toEqual({
      tagCounts: { Fire: 3, Hazard: 1, Arcane: 1 },
      totalTags: 5,
      diversity: 3,
      primaryTag: "Fire",
      primaryCount: 3,
      isTagHeavy: true,
      isMonoTag: false,
      isDiverse: true,
      isMultiTag: false,
    });
  });

  it("gives a tie to the tag seen first, though another reached the count sooner", () => {
    expect(analyzeTags(acts(["Ice"], ["7"], ["7"], ["Ice"])).primaryTag).toBe("Ice");
  });

  it("counts a tag repeated on one action once", () => {
    expect(analyzeTags(acts(["Ice", "Ice", "Ice"]))).toMatchObject({
      totalTags: 1,
      isTagHeavy: false,
      isMonoTag: true,
      isMultiTag: false,
    });
  });

  it("calls only a lone action multi-tag", () => {
    expect(analyzeTags(acts(["Ice", "Brute"])).isMultiTag).toBe(true);
    expect(analyzeTags(acts(["Ice", "Brute"], [])).isMultiTag).toBe(false);
  });

  it("has no primary tag without tags", () => {
    expect(analyzeTags([])).toMatchObject({ tagCounts: {}, primaryTag: null, primaryCount: 0, isMonoTag: false });
  });

  it("names the field of a bad action", () => {
    expect(() => analyzeTags([{ tags: "Fire" }])).toThrow('actions[0].tags: must be a list, not "Fire".');
  });
});

describe("spell types", () => {
  const one = acts(["Fire"]);
  const costing = (mana) => [{ tags: ["Fire"], manaCost: mana }, ...acts(["Fire"], ["Ice"])];

  it.each([
    [null, [], {}],
    ["Simple Cast", one, undefined],
    ["Simple Cast", one, { damageMultiplier: 1.2, speedMultiplier: 1.2, delayMultiplier: 0.8, spread: true }],
    ["Precision Cast", one, { damageMultiplier: 1.21, delayMultiplier: 0.5 }],
    ["Precision Cast", one, { speedMultiplier: 1.21 }],
    ["Rapid Fire", one, { delayMultiplier: 0.79 }],
    ["Twin Cast", one, { multicast: 2, damageMultiplier: 2 }],
    ["Twin Cast", acts(["Fire"], ["Fire"]), { multicast: 5 }],
    ["Scatter Cast", one, { multicast: 3, spread: true }],
    ["Rapid Fire", one, { multicast: 3 }],
    ["Mono-Element", acts(["Fire", "Hazard"], ["Fire"], ["Arcane", "Fire"]), {}],
    ["Combo Chain", [...costing(99), { tags: ["Fire", "Air"] }], {}],
    ["Heavy Barrage", costing(51), {}],
    ["Chaos Cast", costing(50), {}],
    ["Chaos Cast", acts([], [], []), {}],
  ])("finds %s for %j with %j", (type, actions, modifiers) => {
    expect(spellTypeOf(actions, modifiers)).toBe(type);
  });
});
