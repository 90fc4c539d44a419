import { createGame, cutLog, extendConfig, presets, readLog, stateAt, verifyLog, writeLog } from "arcana-engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { copies, label } from "./support.ts";
import { slot } from "../support/tarot.ts";

const config = presets.wand;
const newGame = (wand = {}, options = {}) => createGame({ config, balance: 1e9, wand, ...options });
const ofType = (events, type) => events.filter((event) => event.type === type);

/** Forces the paid spin to land these rows. */
const landing = (...rows: string[]) => ({
  grids: [{ spin: 0, grid: [0, 1, 2, 3, 4].map((col) => rows.map((row) => row.split(" ")[col])) }],
});
const five = (symbol) => copies(symbol, 5).join(" ");
const NOTHING = ["DICE KING ANGEL DICE KING", "SKULLCROSS FLEUR RING FLEUR RING"];
/** Three KEY on line 0 alone: 10 line bets. */
const ONE_KEY_LINE = landing(NOTHING[0], "KEY KEY KEY COIN CUP", NOTHING[1]);

/** Two Lovers double the spin, and only three KEY on line 2 pay: the COIN box stays in the last two columns. */
const DOUBLED_KEY_LINE = {
  ...landing("COIN CUP SWORD T_LOVERS T_LOVERS", "RING FLEUR COIN T_LOVERS T_LOVERS", "KEY KEY KEY T_LOVERS T_LOVERS"),
  draws: [
    { spin: 0, name: "lovers.tier", index: 0, value: "LOW" },
    { spin: 0, name: "lovers.bond", index: 0, value: "COIN" },
    { spin: 0, name: "lovers.anchor", index: 0, value: 12 },
    { spin: 0, name: "lovers.reach", index: 0, value: 1 },
  ],
};

const ids = (entries) => fc.constantFrom(...entries.map(({ id }) => id));
const wands = fc.record({
  deck: fc.array(ids(config.wand.cards), { maxLength: 20, size: "max" }),
  jokers: fc.array(ids(config.wand.jokers), { maxLength: 6 }),
});
const seeds = fc.nat(2 ** 32 - 1);
const forces = fc.constantFrom(
  undefined,
  ...["T_FOOL", "T_PRIESTESS", "T_DEATH"].map((tarotType) => ({ tarots: [{ tarotType, columns: [0, 2, 3] }] })),
);
const rounds = fc.array(forces, { minLength: 3, maxLength: 6 });
const QUICK = { numRuns: 25 };

describe("a winning spin", () => {
  it.each([
    ["Simple Cast", ONE_KEY_LINE],
    ["Precision Cast", DOUBLED_KEY_LINE],
    ["Twin Cast", landing(five("COIN"), five("CUP"), NOTHING[0])],
    ["Rapid Fire", landing(five("COIN"), five("COIN"), NOTHING[0])],
    ["Scatter Cast", landing(five("COIN"), five("COIN"), five("COIN"))],
    ["Mono-Element", landing(five("COIN"), five("RING"), five("SKULLCROSS"))],
    ["Combo Chain", landing(five("COIN"), five("CUP"), five("FLEUR"))],
    ["Heavy Barrage", landing(five("COIN"), five("CUP"), five("RING"))],
    ["Chaos Cast", landing("COIN COIN COIN KEY KEY", "CUP CUP CUP KEY KEY", "RING RING RING KEY KEY")],
  ])("can be a %s", (spellType, force) => {
    expect(ofType(newGame().playRound({ force }), "SpellCast")).toMatchObject([{ spellType }]);
  });

  it("is cast between its wins and its settling, with causes", () => {
    const events = newGame({ jokers: ["gemini", "combo_catalyst"] }).playRound({ force: ONE_KEY_LINE, betPerLine: 3 });
    expect(events.slice(7, -1)).toMatchObject([
      { seq: 8, type: "LineWon", payout: 30 },
      { type: "SpellCast", cause: 2, base: 30, actions: [{ id: "KEY", tags: ["Fire", "Metal"], manaCost: 10 }] },
      { type: "JokerTriggered", cause: 9, joker: "combo_catalyst", index: 1, effect: { repeats: 1 } },
      { type: "SpellTypeDiscovered", cause: 9, spellType: "Simple Cast" },
      { type: "SpinSettled", baseWin: 30, multiplier: 1, win: 60 },
    ]);
  });

  it("stacks the feature's multiplier, the deck's and the jokers'", () => {
    const game = newGame({ deck: copies("the_emperor", 3), jokers: ["rainbow_mage", "pyromancer"] });
    const events = game.playRound({ force: DOUBLED_KEY_LINE, betPerLine: 2 });
    // Three KEY pay 10 line bets, and the Pyromancer adds 15: (20 + 30) × 2 × 1.1 × 1.2.
    expect(ofType(events, "SpinSettled")).toMatchObject([{ baseWin: 20, multiplier: 2, win: 132 }]);
  });

  it("casts nothing where nothing wins, or there is no wand", () => {
    const lost = newGame({ jokers: ["ringmaster"] }).playRound({ force: landing(...NOTHING, "KEY CUP COIN KEY CUP") });
    expect(lost.slice(7)).toMatchObject([{ type: "SpinSettled", win: 0 }, { type: "RoundEnded" }]);
    const plain = createGame();
    expect(ofType(plain.playRound({ force: ONE_KEY_LINE }), "SpellCast")).toEqual([]);
    expect(plain.log.header.start).toEqual({ balance: 10_000 });
    expect(() => plain.addCard("the_sun")).toThrow("this config has no wand");
  });

  it("discovers nothing in a round that is refused", () => {
    const game = newGame();
    const draws = [{ spin: 5, name: "death.slashes", index: 0, value: 1 }];
    expect(() => game.playRound({ force: { ...ONE_KEY_LINE, draws } })).toThrow();
    expect(ofType(game.playRound({ force: ONE_KEY_LINE }), "SpellTypeDiscovered")).toHaveLength(1);
  });
});

describe("the wand in the slot", () => {
  const play = (game, forced) => forced.flatMap((force) => game.playRound({ force }));

  it("changes no grid, and empty it pays what lines pays", () => {
    fc.assert(
      fc.property(seeds, wands, rounds, (seed, wand, forced) => {
        const games = [createGame({ seed, balance: 1e9 }), newGame({}, { seed }), newGame(wand, { seed })];
        const [lines, empty, full] = games.map((game) => ofType(play(game, forced), "SpinSettled"));
        const grids = [lines, full].map((spins, at) => spins.map(({ seq }) => stateAt(games[at * 2].log, seq).grid));
        expect(grids[1]).toEqual(grids[0]);
        expect(empty.map(({ win }) => win)).toEqual(lines.map(({ win }) => win));
      }),
      QUICK,
    );
  });

  it("pays the same unrecorded", () => {
    fc.assert(
      fc.property(seeds, wands, (seed, wand) => {
        const game = newGame(wand, { seed });
        const spin = Object.assign(slot.spinFor(config), { seed });
        spin.holdWand(game.state.wand);
        for (let round = 1; round <= 30; round++) expect(spin.play(round)).toBe(game.playRound().at(-1).win);
      }),
      QUICK,
    );
  });

  it("verifies when cut from the middle, and never finds anything twice", () => {
    fc.assert(
      fc.property(seeds, wands, rounds, (seed, { deck, jokers }, forced) => {
        const game = newGame({ deck }, { seed });
        const starts = forced.map((force, at) => {
          if (deck[at]) game.removeCard(deck[at]);
          if (jokers[at]) game.addJoker(jokers[at]);
          if (at === 2 && jokers[0]) game.removeJoker(jokers[0]);
          game.addCard("the_sun");
          return game.playRound({ force })[0].seq;
        });
        const cut = readLog(writeLog(cutLog(game.log, starts[1], starts.at(-1))));
        expect(verifyLog(cut)).toEqual({ ok: true });
        expect(stateAt(cut).wand).toEqual(game.state.wand);
        const finds = game.state.wand.discoveries.map((find) => JSON.stringify(find));
        expect(new Set(finds).size).toBe(finds.length);
      }),
      QUICK,
    );
  });

  it("takes any text as a tag, and reads back a log whose keys were reordered", () => {
    const tags = ["zeal", "__proto__", "10", "9", "constructor", "", '<b>"🔥"</b>'];
    const odd = extendConfig(config, { symbols: [{ id: "KEY", tags }], wand: { cards: [{ id: "odd", tags }] } });
    const game = newGame({ deck: ["odd", "odd"] }, { config: odd });
    game.addCard("odd");
    expect(game.playRound({ force: ONE_KEY_LINE }).at(-1).win).toBe(Math.floor(10 * 1.35));

    const text = writeLog(game.log);
    const reverseKeys = (_, value) =>
      value && typeof value === "object" && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).reverse())
        : value;
    const log = readLog(text.replace(/.+/g, (line) => JSON.stringify(JSON.parse(line), reverseKeys)));
    expect(text).toContain('"__proto__":1');
    expect(writeLog(log)).toBe(text);
    expect(verifyLog(log)).toEqual({ ok: true });
  });

  it("names the field of a bad joker or a bad start", () => {
    const joker = { ...label, when: [], effect: { flat: -1 } };
    expect(() => extendConfig(config, { wand: { jokers: [joker] } })).toThrow("wand.jokers[0].effect.flat: must be");
    expect(() => newGame({ deck: ["the_son"] })).toThrow('deck[0]: unknown card "the_son". Did you mean "the_sun"?');
    expect(() => newGame({ joker: [] })).toThrow('Did you mean "jokers"?');
    expect(() => createGame({ wand: {} })).toThrow("this config has no wand");
  });
});
