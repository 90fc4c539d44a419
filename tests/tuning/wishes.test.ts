import { describe, expect, it } from "vitest";
import { examplePaths, parseKnobs } from "../../engine/tuning/adjust.ts";
import { Space } from "../../engine/tuning/space.ts";
import { editStrip } from "../../engine/tuning/strips.ts";
import { parseReturns, parseTargets } from "../../engine/tuning/targets.ts";
import { playOf } from "../simulation/support.ts";
import { tinyWith } from "./support.ts";

const lines = playOf();

describe("targets", () => {
  it("reads a return as a fraction, a percentage, a range or a list", () => {
    expect(parseReturns("0.94, 96.1%", "97 %").map(({ value }) => value)).toEqual([0.94, 0.961, 0.97]);
    expect(parseReturns("93..95%")).toMatchObject([{ value: expect.closeTo(0.94), tolerance: expect.closeTo(0.01) }]);
  });

  it.each([
    ["94", 'as in 0.94 or 94%, not "94"'],
    ["94,5%", 'not "94"'],
    ["-1%", 'not "-1%"'],
    ["94%,0.94", "94% is given twice"],
    ["94%..94%", "two different ends"],
  ])("refuses the return %s", (text, message) => expect(() => parseReturns(text)).toThrow(message));

  it("reads the others by their names, long or short", () => {
    const texts = ["hit-rate=30%", "standardDeviation=8", "features.share=0.3", "DEATH.odds = 1 in 2,000"];
    expect(parseTargets(lines.game, ...texts)).toMatchObject([
      { name: "hitRate", value: 0.3 },
      { name: "deviation", value: 8 },
      { name: "features.share", value: 0.3, feature: undefined },
      { name: "features.death.odds", value: 1 / 2000, feature: "DEATH" },
    ]);
  });

  it.each([
    ["features.deth.share=10%", 'Did you mean "features.death.share"?'],
    ["deth.odds=100", 'Did you mean "death.odds"?'],
    ["hitRate=30", "hitRate must be a fraction or a percentage"],
    ["death.odds=0.01", "the N of 1 round in N"],
    ["hitRate", "must be a name and a value"],
  ])("refuses %s", (text, message) => expect(() => parseTargets(lines.game, text)).toThrow(message));
});

describe("what may be adjusted", () => {
  const namesOf = (...paths) => parseKnobs(lines, ...paths).map(({ name }) => name);

  it("matches ids, parts of ids and lists, and leaves 0s alone unless they are named", () => {
    expect(namesOf("symbols.*.baseWeight")).toHaveLength(lines.config.symbols.length);
    expect(namesOf("symbols.T_*S.baseWeight")).toEqual(
      ["T_CUPS", "T_LOVERS", "T_PRIESTESS"].map((id) => `symbols.${id}.baseWeight`),
    );
    expect(namesOf("symbols.KING.payValues")).toEqual([2, 3, 4].map((at) => `symbols.KING.payValues[${at}]`));
    expect(namesOf("symbols.KING.payValues[1]")).toHaveLength(1);
    expect(examplePaths(lines)[0]).toBe("symbols.*.baseWeight");
    expect(examplePaths(tinyWith())).toEqual(["strips.base", "symbols.*.payValues"]);
  });

  it("takes the narrower of the bounds that are given and the game's own", () => {
    const knobs = parseKnobs(lines, "features.death.spins=8..500", "features.death.*");
    expect(knobs[0]).toMatchObject({ name: "features.death.spins", min: 8, max: 100 });
  });

  it.each([
    ["symbols.KNIG.baseWeight", 'Did you mean "KING"?'],
    ["symbols.*.weigth", 'unknown setting "weigth"'],
    ["symbols.*.tier", "matches no whole number"],
    ["paySystem", 'paySystem: is "lines", not a whole number'],
    ["features.death", "such as features.death.spins"],
    ["tarots.chancePercent", "only whole numbers can be adjusted"],
    ["lineBets.x", 'lineBets has no part "x"'],
    ["features.death.spins=12..8", "the lower first"],
    ["features.death.spins=200..", "at most 100"],
  ])("refuses %s", (path, message) => expect(() => parseKnobs(lines, path)).toThrow(message));

  it("lets a weight tie with its neighbours among those that are drawn with it, and pass none", () => {
    const roomOf = (id, keepsOrder?) => {
      const space = new Space(lines, parseKnobs(lines, `symbols.${id}.baseWeight=1..50`), keepsOrder);
      return space.roomAt(space.origin, 0);
    };
    expect(roomOf("KEY")).toEqual({ min: 9, max: 16 });
    // Between the tarots of weight 3 and 8. The reels' symbols of weight 4 and 6 are no rivals.
    expect(roomOf("T_LOVERS")).toEqual({ min: 3, max: 8 });
    expect(roomOf("KEY", false)).toEqual({ min: 1, max: 50 });
  });
});

describe("a strip", () => {
  const edited = (strip, gains, rows = 3) => editStrip([...strip], new Map(Object.entries(gains)), rows).strip.join("");

  it("loses a stop that stands alone before one of a stack, and then one of its tallest", () => {
    expect(edited("AABACCAAAD", { A: -1 })).toBe("AABCCAAAD");
    expect(edited("AABACCAAAD", { A: -2 })).toBe("AABCCAAD");
  });

  it("adds to a stacked symbol's shortest stack, and splits no stack for any other", () => {
    expect(edited("AAABAAC", { A: 1 })).toBe("AAABAAAC");
    expect(edited("SBAAAAAACD", { S: 1 })).toBe("SBAAAAAASCD");
  });

  it("neither joins two like symbols nor brings them into one window, where another stop can go", () => {
    expect(edited("BABCADE", { A: -1 })).toBe("BABCDE");
    expect(edited("SABSCDEAFG", { A: -1 })).toBe("SABSCDEFG");
  });

  it("swaps one symbol for another in place", () => {
    expect(editStrip([..."ABCDEFGD"], new Map(Object.entries({ D: -1, A: 1 })), 3)).toEqual({
      strip: [..."ABCAEFGD"],
      edits: [{ stop: 3, removed: "D", added: "A" }],
    });
  });
});
