import { createGame, extendConfig, presets, readLog, RNG, stateAt, verifyLog, writeLog } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { cells, configOf, ofType, play, strips, winOf, winsOf } from "./support.ts";

const spinsOf = (events) => ofType(events, "SpinStarted").map(({ spin }) => spin);

describe("a landing", () => {
  it("stops each reel uniformly, left to right, and shows its strip from the top, wrapping round", () => {
    const base = strips("ABx", "AABBx", "xSxxBAB");
    const game = createGame({ config: configOf({ rows: 2, strips: { base } }), seed: 9 });
    for (let round = 1; round <= 30; round++) {
      const rng = new RNG(9, round, 0);
      const expected = base.map((strip, col) => {
        const stop = rng.nextInt(0, strip.length - 1);
        return { col, stop, symbols: [strip[stop], strip[(stop + 1) % strip.length]] };
      });
      expect(ofType(game.playRound(), "ReelLanded")).toMatchObject(expected);
    }
  });

  it("shows a strip that is shorter than the grid more than once", () => {
    expect(play({ rows: 5, strips: { base: strips("AB") } })).toContainEvent({
      type: "ReelLanded",
      symbols: [..."ABABA"],
    });
  });
});

describe("tumbles", () => {
  // One reel of four rows, which pays for three or more anywhere. It stops on A x A A, under S B B B.
  const part = { rows: 4, paySystem: "anywhere", strips: { base: strips("AxAAxSxBBB") }, tumble: {} };

  it("take the winning cells out, let the others fall, and bring the strip on from above", () => {
    const events = play(part);
    expect(ofType(events, "SymbolsBurst")[0].cells).toEqual(cells("0,0 0,2 0,3"));
    expect(ofType(events, "SymbolsFell")).toMatchObject([
      { from: cells("0,1"), to: cells("0,3"), cells: cells("0,2 0,1 0,0"), symbols: [..."BBB"], places: [9, 8, 7] },
      { from: [], symbols: [..."xSx"], places: [6, 5, 4] },
    ]);
    expect(ofType(events, "ReelLanded")).toHaveLength(1);
    expect(winOf(events)).toBe(10 + 3);
  });

  it("multiply a spin's k-th paying by the k-th multiplier, and the last serves on", () => {
    expect(winsOf(play({ ...part, tumble: { multipliers: [2, 5] } }))).toMatchObject([
      { payout: 20, tumbleMultiplier: 2 },
      { payout: 15, tumbleMultiplier: 5 },
    ]);
    expect(winOf(play({ ...part, tumble: { multipliers: [2] } }))).toBe(26);
  });

  it("count scatters once, on the last grid, with no tumble multiplier", () => {
    const events = play({ ...part, tumble: { multipliers: [1, 7] }, symbols: [{ id: "S", payValues: [4] }] });
    expect(ofType(events, "ScattersWon")).toMatchObject([{ cells: cells("0,1"), payout: 4 * 2 }]);
  });

  it("end with the 100th, whose grid is paid and stays", () => {
    const game = createGame({ config: configOf({ strips: { base: strips("A", "A", "A") }, tumble: {} }) });
    const events = game.playRound();
    expect(ofType(events, "SymbolsFell")).toHaveLength(100);
    expect(events).toContainEvent({ type: "TumblesStopped", tumbles: 100 });
    expect(winOf(events)).toBe(101 * 10);
    expect(stateAt(game.log).grid.flat()).toMatchObject([{ symbolId: "A" }, { symbolId: "A" }, { symbolId: "A" }]);
  });
});

describe("free spins", () => {
  const part = (freeSpins, more = {}) => ({
    symbols: [{ id: "S", payValues: [0, 0, 0, 1] }],
    strips: { base: strips("S", "S", "S", "x"), free: strips("A", "A", "A", "x") },
    freeSpins: { awards: [0, 0, 4, 6], ...freeSpins },
    ...more,
  });
  const scatters = { strips: { base: strips("S", "S", "S", "S") } };

  it("are awarded by the paid spin's scatters, and use the free strips", () => {
    const events = play(part({}));
    expect(spinsOf(events)).toEqual([0, 1, 2, 3, 4]);
    expect(winOf(events)).toBe(4 * 10);
  });

  it("multiply all that they win, scatters too, and do not retrigger unless asked to", () => {
    expect(winOf(play(part({ multiplier: 3 }, scatters)))).toBe(2 + 6 * 3 * 2);
  });

  it("retrigger by the same awards, up to 1,000 in a round", () => {
    const events = play(part({ retrigger: true }, scatters));
    expect(spinsOf(events).at(-1)).toBe(1000);
    const retriggers = ofType(events, "SpinsRetriggered");
    expect(retriggers[0]).toMatchObject({ count: 4, spins: 6, left: 11 });
    expect(retriggers.at(-1)).toMatchObject({ spins: 0, withheld: 6, left: 0 });
  });

  it("start with at most 1,000", () => {
    expect(play(part({ awards: [5000] }))).toContainEvent({ type: "ModeEntered", spins: 1000 });
  });

  it("are refused clearly where, with endless tumbles, they would pass what a log takes", () => {
    expect(() => play(part({ awards: [1000] }, { tumble: {} }))).toThrow(
      /round 1 of seed 1 is refused: it has more than 100,000 events/,
    );
  });

  it("end with the spin that reaches maxWin, and the round's win is cut to it", () => {
    const events = play(part({}, { maxWin: 12 }), { betPerLine: 5 });
    expect(ofType(events, "SpinSettled").map(({ win }) => win)).toEqual([0, 50, 50, 20]);
    expect(events).toContainSequence([
      { type: "MaxWinReached", cap: 120, uncapped: 50 },
      { type: "ModeExited", win: 120 },
    ]);
  });

  it("end too where a spin wins just the cap, and never start where the paid spin does", () => {
    expect(spinsOf(play(part({}, { maxWin: 10 })))).toEqual([0, 1, 2]);
    expect(spinsOf(play(part({}, { maxWin: 1, ...scatters })))).toEqual([0]);
  });

  it("are bought for buy.cost bets, from spin 1, with the first award, under a cap in ordinary bets", () => {
    const game = createGame({ config: configOf(part({}, { buy: { cost: 30 }, maxWin: 18 })), balance: 500 });
    const events = game.playRound({ buy: true, betPerLine: 2 });
    expect(events[0]).toMatchObject({ bet: 120, buy: true });
    expect(spinsOf(events)).toEqual([1, 2, 3, 4]);
    expect(events.at(-1)).toMatchObject({ win: 72, balance: 500 - 120 + 72 });
    expect(verifyLog(readLog(writeLog(game.log)))).toEqual({ ok: true });
  });

  it("cannot be bought without a buy, or without the credits", () => {
    expect(() => play(part({}), { buy: true })).toThrow('the config "test" has no "buy"');
    expect(() => play(part({}, { buy: { cost: 1e6 } }), { buy: true })).toThrow("not enough credits");
  });
});

describe("the tarot slot's maxWin", () => {
  it("cuts a round's win, and ends its mode", () => {
    const force = { tarots: [{ tarotType: "T_DEATH", columns: [0, 1] }] };
    const whole = createGame().playRound({ force });
    const game = createGame({ config: extendConfig(presets.lines, { maxWin: 2 }) });
    const events = game.playRound({ force });
    const cap = 2 * presets.lines.lineBets;
    let sum = 0;
    const last = ofType(whole, "SpinSettled").findIndex(({ win }) => (sum += win) >= cap);
    expect(last).toBeLessThan(10);
    expect([spinsOf(events).at(-1), winOf(events)]).toEqual([last, cap]);
    expect(verifyLog(readLog(writeLog(game.log)))).toEqual({ ok: true });
  });
});

describe("a config", () => {
  it.each([
    [{ symbols: [{ id: "A", role: "wild" }] }, 'symbols[0].role: a game has at most one wild, and "W" is one.'],
    [{ symbols: [{ id: "A", winMultiplier: 2 }] }, "symbols[0].winMultiplier: is for the wild"],
    [{ symbols: [{ id: "A", payValues: [] }] }, "symbols[0].payValues: "],
    [{ strips: { base: [["A"], []] } }, "strips.base[1]: "],
    [{ strips: { base: [["A", "Z"]] } }, 'strips.base[0][1]: unknown symbol "Z"'],
    [{ strips: { free: [["A"]] } }, "strips.free: must have 3 strips"],
    [{ paySystem: "lines" }, "paylines: is missing"],
    [{ paySystem: "lines", paylines: [[0, 1, 0]] }, "paylines[0]: must name a row"],
    [{ tumble: { multipliers: [] } }, "tumble.multipliers: "],
    [{ rows: 13 }, "rows: "],
    [{ maxWin: 0 }, "maxWin: "],
    [{ maxWin: 1.5 }, "maxWin: "],
    [{ buy: { cost: 5 } }, "buy: has nothing to buy"],
    [{ buy: { cost: 5 }, freeSpins: { awards: [0] } }, "buy: has nothing to buy"],
  ])("with %j is refused, by its field", (part, message) => {
    expect(() => configOf(part)).toThrow(message);
  });

  it("that names its game is whole, and later layers go over it", () => {
    const config = extendConfig(configOf(), { rows: 2 });
    expect(config.rows).toBe(2);
    expect(config).not.toHaveProperty("freeSpins");
    expect(config.symbols.map(({ id }) => id)).toEqual([..."WSABx"]);
  });
});
