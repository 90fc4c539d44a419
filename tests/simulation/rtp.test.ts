import { extendConfig, presets, type Config } from "arcana-engine";
import { defineGame, field } from "arcana-engine/define";
import { describe, expect, it } from "vitest";
import { parseWandStart } from "../../engine/config/wand.ts";
import { ofType } from "../../engine/events/turns.ts";
import { findWins } from "../../engine/games/tarot/base/pays.ts";
import { DEFAULT_GOAL, estimateReturn } from "../../engine/simulation/estimate.ts";
import { spinFor } from "../../engine/simulation/play.ts";
import { rarePayIn } from "../../engine/simulation/rare-pays.ts";
import { simulate } from "../../engine/simulation/simulate.ts";
import { doubtsOf, methodOf } from "../../engine/simulation/return-tables.ts";
import { estimateVariation, parseVariation } from "../../engine/simulation/vary.ts";
import { slot } from "../support/tarot.ts";
import { FEATURES, playOf, poolOf, recorded } from "./support.ts";

const AT_ONCE = { error95: 0.0005, seconds: 0 };
const LOOSELY = { error95: 0.05, seconds: Infinity };

describe("the exact figures", () => {
  it.each([
    ["lines", 66.23],
    ["ways", 41.747],
  ])("of %s are the published ones", async (preset, percent) => {
    const { noFeature, features } = await estimateReturn(poolOf(), playOf(presets[preset]), AT_ONCE);
    expect(noFeature).toMatchObject({ error95: 0, samples: 0 });
    expect(noFeature.rtp * 100).toBeCloseTo(percent, 3);
    const odds = FEATURES.map((feature) => [feature, (1 / features[feature].chance).toFixed(1)]);
    expect(Object.fromEntries(odds)).toEqual({
      CUPS: "205.0",
      FOOL: "205.0",
      LOVERS: "509.6",
      PRIESTESS: "1388.6",
      DEATH: "1388.6",
    });
  });

  const symbol = (id, tier, baseWeight, pays) => ({ id, tier, baseWeight, payValues: [1, 1, ...pays] });
  const tiny = (paySystem, reels, tarots, landing): Config =>
    extendConfig({
      ...presets.lines,
      paySystem,
      lineBets: 7,
      paylines: presets.lines.paylines.slice(2, 6),
      symbols: [...reels, ...tarots],
      tarots: { priority: ["CUPS", "FOOL", "DEATH"], ...landing },
    });
  // Four WILDs beat five KINGs, and T_STAR and T_LOVERS only pay.
  const [WILD, KING, ANGEL] = [
    symbol("WILD", "WILD", 2, [4, 30, 31]),
    symbol("KING", "PREMIUM", 3, [3, 7, 20]),
    symbol("ANGEL", "PREMIUM", 4, [5, 0]),
  ];
  const [FOOL, CUPS] = [symbol("T_FOOL", "TAROT", 3, [2, 9, 11]), symbol("T_CUPS", "TAROT", 1, [6, 8, 40])];
  const [STAR, LOVERS] = [symbol("T_STAR", "TAROT", 2, [5, 13]), symbol("T_LOVERS", "TAROT", 5, [1, 2, 3])];

  /** Pays every grid that can land, with the game's own pay code. */
  function bruteForce(config: Config) {
    const { rules, grid: board, wins } = spinFor(playOf(config));
    const oddsOf = (tarot: boolean) => {
      const pool = config.symbols.filter(({ tier }) => (tier === "TAROT") === tarot);
      const total = pool.reduce((sum, { baseWeight }) => sum + baseWeight, 0);
      return pool.map((it) => ({ next: config.symbols.indexOf(it), odds: it.baseWeight / total }));
    };
    const [reels, tarots] = [oddsOf(false), oddsOf(true)];
    const { chancePercent, countWeights, priority } = config.tarots;
    const chances = Object.fromEntries(FEATURES.map((feature) => [feature, 0]));
    let pay = 0;
    /** What follows from the tarots alone: the chance of their columns, and any feature. */
    const withTarots = (landed: number[]) => {
      const ofCount = countWeights[landed.length - 1] / countWeights.reduce((a, b) => a + b);
      const percent =
        landed.length === 0 ? 100 - chancePercent : (chancePercent * ofCount) / [5, 10, 10, 5, 1][landed.length - 1];
      const feature = priority.find((it) => landed.filter((tarot) => rules.ids[tarot] === `T_${it}`).length >= 2);
      return { landed, ofColumns: percent / 100, feature };
    };
    const land = (cell: number, chance: number, so) => {
      if (cell === 15 && so.feature) return void (chances[so.feature] += chance * so.ofColumns);
      if (cell === 15) {
        findWins(rules, board, wins);
        return void (pay += chance * so.ofColumns * wins.total);
      }
      if (cell % 3 === 0 && so.landed.length < countWeights.length) {
        for (const { next, odds } of tarots) {
          board.symbols.fill(next, cell, cell + 3);
          land(cell + 3, chance * odds, withTarots([...so.landed, next]));
        }
      }
      for (const { next, odds } of reels) {
        board.symbols[cell] = next;
        land(cell + 1, chance * odds, so);
      }
    };
    land(0, 1, withTarots([]));
    return { rtp: pay / config.lineBets, chances };
  }

  it.each(["lines", "ways"])("equal brute force on tiny configs that pay on %s", async (paySystem) => {
    for (const config of [
      tiny(paySystem, [WILD, KING], [FOOL, CUPS, STAR, LOVERS], { chancePercent: 62.5, countWeights: [1, 2, 3, 4, 5] }),
      tiny(paySystem, [KING, WILD, ANGEL], [], { chancePercent: 0, countWeights: [1] }),
    ]) {
      const expected = bruteForce(config);
      const { noFeature, features } = await estimateReturn(poolOf(), playOf(config), AT_ONCE);
      expect(noFeature.rtp / expected.rtp).toBeCloseTo(1, 9);
      for (const feature of FEATURES) expect(features[feature].chance).toBeCloseTo(expected.chances[feature], 10);
    }
  });
});

describe("the sampled return", () => {
  // Bystander tarots are common here and pay well, so leaving them out of the forced rounds would show.
  const crowded = extendConfig(presets.wand, {
    symbols: [
      { id: "T_STAR", tier: "TAROT", baseWeight: 6, payValues: [0, 0, 120] },
      { id: "T_MOON", tier: "TAROT", baseWeight: 2, payValues: [0, 0, 1] },
    ],
    tarots: { chancePercent: 70, countWeights: [1, 2, 3, 3, 1], priority: ["LOVERS", "FOOL", "CUPS"] },
  });

  it.each([undefined, ["rainbow_mage"]])("agrees with plain simulation, with jokers %j", async (jokers) => {
    const play = playOf(crowded, { wand: jokers && parseWandStart(crowded, { jokers }) });
    const estimate = await estimateReturn(poolOf(), play, LOOSELY);
    const plain = await simulate(poolOf(), { ...play, seed: 2 }, { from: 1, count: 400_000 });
    const allowed = 2 * Math.hypot(estimate.error95, plain.error95!);
    expect(Math.abs(estimate.rtp - plain.rtp)).toBeLessThan(allowed);
    expect(allowed).toBeLessThan(0.05 * plain.rtp);
    expect(methodOf(estimate).includes("What the wand adds to them had to be sampled")).toBe(Boolean(jokers));
  });

  it("of lines holds the published figure, and is the same for any number of workers", async () => {
    const [one, three] = [
      await estimateReturn(poolOf(1), playOf(), LOOSELY),
      await estimateReturn(poolOf(3), playOf(), LOOSELY),
    ];
    expect(one).toEqual(three);
    expect(one.settled).toBe(true);
    expect(Math.abs(one.rtp - 0.9647)).toBeLessThan(2 * one.error95);
    expect(one.error95).toBeLessThan(0.005);
  });

  it("has an interval that holds the truth about 19 times in 20", async () => {
    const config = extendConfig(presets.lines, { tarots: { priority: ["CUPS"] } });
    const truth = (await estimateReturn(poolOf(), playOf(config), { ...LOOSELY, error95: 0.00005 })).rtp;
    let held = 0;
    for (let seed = 2; seed < 22; seed++) {
      const { rtp, error95 } = await estimateReturn(poolOf(), playOf(config, { seed }), LOOSELY);
      held += Number(Math.abs(rtp - truth) <= error95);
      expect(error95).toBeLessThan(0.0005);
    }
    expect(held).toBeGreaterThanOrEqual(16);
  });

  it("gives each feature's largest round with the force that replays it", async () => {
    const { features } = await estimateReturn(poolOf(), playOf(), AT_ONCE);
    for (const feature of FEATURES) {
      const { round, force, win } = features[feature].largest!;
      const [turn] = recorded(playOf(presets.lines, { force }), { from: round, count: 1 });
      expect(ofType(turn, "FeatureTriggered")).toMatchObject([{ feature }]);
      expect(turn.at(-1)).toMatchObject({ win });
    }
  });

  describe("with a jackpot of 7 WILDs, which only Death's grown grid can pay", () => {
    const withTop = (pay: number) =>
      playOf(
        extendConfig(presets.lines, {
          tarots: { chancePercent: 1, priority: ["DEATH"] },
          symbols: [{ id: "WILD", payValues: [0, 0, 20, 100, 500, 5000, pay] }],
        }),
      );
    const roundsOf = ({ features }) => features.DEATH.samples;

    it("is not settled where it would be without it, and names the pay", async () => {
      const modest = await estimateReturn(poolOf(), withTop(5_000), { ...DEFAULT_GOAL, seconds: Infinity });
      expect(modest.settled).toBe(true);

      const ending = new AbortController();
      const onProgress = (soFar) => roundsOf(soFar) >= roundsOf(modest) && ending.abort();
      const goal = { ...DEFAULT_GOAL, seconds: Infinity };
      const estimate = await estimateReturn(poolOf(), withTop(5_000_000), goal, { signal: ending.signal, onProgress });
      expect(estimate.error95).toBeLessThan(goal.error95);
      expect(estimate.settled).toBe(false);
      expect(estimate.rarePay!.reach).toBeGreaterThan(estimate.error95);
      expect(doubtsOf(slot, [estimate])).toEqual([
        expect.stringMatching(/the pay of 5,000,000 for 7 .*WILD.* of Death/),
      ]);
    });
  });

  it("names the pay in a win that is rare only by its size", () => {
    const pay = (symbol, pay) => ({ kind: "pay", symbol, title: `7 of ${symbol}`, pay });
    const sampling = { stratum: undefined, sought: [pay("COIN", 25), pay("WILD", 1_000)] };
    const seen = (rounds, sum) => ({ rounds, sum, squares: 0n, largest: { win: 90_000, round: 8 } });
    const sample = {
      ...seen(10_000, 900_000n),
      work: 0,
      top: [90_000, 2_000],
      found: [seen(900, 190_000n), seen(40, 140_000n)],
    };
    expect(rarePayIn(playOf(), sampling, sample, 0.01)).toMatchObject({
      pay: "a win of about 90,000 credits, with the pay of 1,000 for 7 of WILD,",
      seen: 1,
    });
  });

  it("is exact, at once, where nothing can trigger", async () => {
    const config = extendConfig(presets.lines, { tarots: { priority: [] } });
    expect(await estimateReturn(poolOf(), playOf(config), AT_ONCE)).toMatchObject({ error95: 0, settled: true });
  });
});

describe("varying a setting", () => {
  const configsOf = (text: string) => parseVariation(playOf(), text).variants.map(({ config }) => config);

  it("names an entry by its id or its place, and takes JSON or plain words", () => {
    expect(configsOf("symbols.COIN.baseWeight=4, 6").map(({ symbols }) => symbols[1].baseWeight)).toEqual([4, 6]);
    expect(configsOf("symbols[1].payValues[4]=9")[0].symbols[1].payValues).toEqual([0, 0, 5, 10, 9]);
    expect(configsOf("paySystem=lines,ways").map(({ paySystem }) => paySystem)).toEqual(["lines", "ways"]);
    expect(configsOf("features.death.thresholds=[5,6],[]").map(({ features }) => features.death.thresholds)).toEqual([
      [5, 6],
      [],
    ]);
  });

  it("names an entry of a list that holds a null", () => {
    const game = defineGame({
      id: "prizes",
      version: "1",
      grid: { cols: 1, rows: 1 },
      settings: { prizes: field.list(field.nullable(field.whole())) },
      config: { symbols: [{ id: "A" }], prizes: [null, 5] },
      play: (spin) => spin.land(() => "A"),
    });
    const { variants } = parseVariation({ game, config: game.config }, "prizes[1]=6");
    expect(variants).toMatchObject([{ config: { prizes: [null, 6] } }]);
  });

  it.each([
    ["lineBets", "must be a setting and its values"],
    ["features.deth.spins=1", 'features: unknown setting "deth". Did you mean "death"?'],
    ["symbols.KNIG.baseWeight=1", 'Did you mean "KING"?'],
    ["lineBets.size=1", 'lineBets: has no part "size"'],
    ["features.death.spins=5,101", "with 101: features.death.spins:"],
    ["lineBets=1,,[", "must be JSON or plain words"],
  ])("refuses %s", (text, message) => {
    expect(() => configsOf(text)).toThrow(message);
  });

  it("combines several, and checks each config only as a whole", () => {
    // The preset's greatest is 3, so a least of 4 is valid only beside the second setting.
    const { variants } = parseVariation(playOf(), "features.death.minSlashes=1,4", "features.death.maxSlashes=4,5");
    const pairs = [[1, 4], [1, 5], [4, 4], [4, 5]]; // prettier-ignore
    expect(variants.map(({ values }) => values)).toEqual(pairs);
    expect(variants.map(({ config }) => config.features.death).map((it) => [it.minSlashes, it.maxSlashes])).toEqual(
      pairs,
    );
  });

  it.each([
    ["symbols.COIN.baseWeight=1", "symbols[1].baseWeight=2", "is already varied by"],
    ["features.death.thresholds[0]=5", "features.death.thresholds=[]", "[0] is already varied by"],
    ["features.death.minSlashes=1,3", "features.death.maxSlashes=2", "with 3 and 2: features.death"],
    ["lineBets=1,2,3,4,5,6,7,8,9,10,11", "startBalance=1,2,3,4,5,6,7,8,9,10", "110 combinations. The most is 100."],
  ])("refuses %s with %s", (first, second, message) => {
    expect(() => parseVariation(playOf(), first, second)).toThrow(message);
  });

  it("halves the return when the bet doubles", async () => {
    const variation = parseVariation(playOf(), "lineBets=25,50");
    const [cheap, dear] = await estimateVariation(poolOf(), playOf(), variation, AT_ONCE);
    expect([cheap.values, dear.values]).toEqual([[25], [50]]);
    expect(dear.rtp).toBeCloseTo(cheap.rtp / 2, 12);
  });
});
