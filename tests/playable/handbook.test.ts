import { presets } from "arcana-engine";
import { defineFeature } from "arcana-engine/define";
import { reels, tarot } from "arcana-engine/games";
import { describe, expect, it } from "vitest";
import holdAndWin from "../../docs/examples/hold-and-win/arcana.game.ts";
import { lookOf } from "../../engine/games/built-in-views.ts";
import { DEFAULT_GAME } from "../../engine/games/built-in.ts";
import { paysByCount } from "../../engine/kit/raw-view.ts";
import { usersGame } from "../../engine/log/index.ts";
import { vocabularyFor } from "../../engine/rules/index.ts";
import { handbookOf, usersView, type Handbook } from "../../engine/view/index.ts";

const lookFor = (game: object, config?: object, view = {}) =>
  lookOf(vocabularyFor(usersGame(game), config as never), usersView(view));
const paysOf = ({ paytable }: Handbook, id: string) =>
  paytable.find(({ face }) => face.symbolId === id)?.pays.map(({ count, pay }) => `${count}: ${pay}`);
const textOf = ({ specials, general }: Handbook, title: string) =>
  [...specials, ...general].find((topic) => topic.title === title)?.paragraphs.join(" ");

describe("a game's paytable and rules", () => {
  it("joins counts that pay the same, and stops at the most that there can be", () => {
    expect(paysByCount([0, 0, 5, 5, 9, 20], 30)).toEqual([
      { count: "6+", pay: 20 },
      { count: "5", pay: 9 },
      { count: "3–4", pay: 5 },
    ]);
    expect(paysByCount([0, 0, 5, 9], 3)).toEqual([{ count: "3", pay: 5 }]);
  });

  it("follows the tarot slot's config, in which no run under three pays", () => {
    const { ways } = presets;
    const symbols = ways.symbols.map((one) => (one.id === "KEY" ? { ...one, payValues: [1, 2, 3, 4] } : one));
    const features = { ...ways.features, priestess: { ...ways.features.priestess, two: { spins: 7, multiplier: 4 } } };
    const handbook = handbookOf(lookFor(DEFAULT_GAME, { ...ways, symbols, features }));
    expect(paysOf(handbook, "KEY")).toEqual(["4+: 4", "3: 3"]);
    expect(textOf(handbook, "The Priestess")).toContain("7 free spins at ×4");
    expect(textOf(handbook, "Wins")).toContain("every way");
    expect(textOf(handbook, "Wild")).toContain("Stands in for any symbol");
    expect(handbook.paylines).toEqual([]);
  });

  it("gives a scatter's whole bets as line bets, and tells of the buy and the cap", () => {
    const { cascade } = reels.presets;
    const handbook = handbookOf(lookFor(reels, cascade));
    const scatter = cascade.symbols.find(({ role }) => role === "scatter")!;
    expect(paysOf(handbook, scatter.id)![0]).toMatch(`: ${scatter.payValues!.at(-1)! * cascade.lineBets}`);
    expect(textOf(handbook, "Bets")).toMatch(/costs 100 bets.*at most 5,000 bets/);
    expect(textOf(handbook, "Free spins")).toMatch(/^4 scatters award 10 spins\. 5 scatters award 12 spins\./);
  });

  it("lists the settings of a feature that no view words", () => {
    const handbook = handbookOf(lookFor(holdAndWin));
    expect(textOf(handbook, "Respins")).toContain("Coin chance: 70.");
    expect(paysOf(handbook, "CROWN")).toEqual(["5: 400", "4: 100", "3: 25"]);
    expect(handbook.paylines).toHaveLength(10);
  });

  it.each([
    ["FOOL", "The Fool"],
    ["CUPS", "Cups"],
    ["LOVERS", "The Lovers"],
    ["PRIESTESS", "The Priestess"],
    ["DEATH", "Death"],
  ])("does not tell the rules of %s where another feature has taken its place", (id, title) => {
    const look = lookFor(tarot.with(defineFeature({ id, play() {} })));
    const handbook = handbookOf(look);
    expect(look.faults).toEqual([]);
    expect(textOf(handbook, title)).toBe("A feature of this game.");
    expect(paysOf(handbook, "COIN")?.at(-1)).toBe("3: 5");
  });

  it("takes a view's own words and pays, and passes over those that fail", () => {
    const look = lookFor(holdAndWin, undefined, {
      pays: (id: string) => (id === "COIN" ? [{ count: "20", pay: 9 }] : undefined),
      rules: { Prizes: () => "Coins hold prizes.", Wins: () => [], WILD: () => 7 },
    });
    const handbook = handbookOf(look);
    expect(paysOf(handbook, "COIN")).toEqual(["20: 9"]);
    expect(paysOf(handbook, "CROWN")).toHaveLength(3);
    expect([textOf(handbook, "Prizes"), textOf(handbook, "Wins")]).toEqual(["Coins hold prizes.", undefined]);
    expect(textOf(handbook, "Wild")).toContain("any symbol but Coin");
    expect(look.faults.map(({ part }) => part)).toEqual(['the rule "WILD"']);
  });
});
