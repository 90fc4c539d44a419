import { extendConfig, presets } from "arcana-engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseWandStart } from "../../engine/config/wand.ts";
import { ofType } from "../../engine/events/turns.ts";
import { Table } from "../../engine/rules/table.ts";
import { spinFor } from "../../engine/simulation/play.ts";
import { simulate } from "../../engine/simulation/simulate.ts";
import { Sum } from "../../engine/simulation/sums.ts";
import { tallyRounds } from "../../engine/simulation/tally.ts";
import { configs, PLENTY, roundsFor } from "../support/arbitraries.ts";
import { slot } from "../support/tarot.ts";
import { FEATURES, playOf, poolOf, recorded } from "./support.ts";

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const winOf = (turn) => turn.at(-1).win;

describe("unrecorded play", () => {
  const { wand: wandRules, symbols: tagged } = presets.wand;
  const some = (entries: readonly { id: string }[], maxLength: number) =>
    fc.array(fc.constantFrom(...entries.map(({ id }) => id)), { maxLength, size: "max" });
  const wands = fc.option(fc.record({ deck: some(wandRules!.cards, 20), jokers: some(wandRules!.jokers, 5) }), {
    freq: 3,
  });
  const withWand = (config) =>
    extendConfig(config, {
      wand: wandRules,
      symbols: config.symbols.map(({ id }, at) => ({ id, tags: tagged[at % tagged.length]!.tags })),
    });

  it("wins what recorded play wins in every round, over random configs, forces and wands", () => {
    const cases = configs.chain((config) =>
      fc.tuple(fc.constant(config), wands, fc.array(roundsFor(config), { minLength: 1, maxLength: 6 })),
    );
    let changedByWand = 0;
    fc.assert(
      fc.property(cases, ([plain, held, rounds]) => {
        const config = held ? withWand(plain) : plain;
        const wand = held ? parseWandStart(config, held) : undefined;
        const table = new Table(slot, config, { balance: PLENTY, wand });
        for (const { round, ...rest } of rounds) {
          const spin = spinFor({ game: slot, config, wand, ...rest });
          // One spin serves round after round, so nothing may leak from the last. A forced draw fits only one round.
          for (let next = round; next < round + (rest.force?.draws ? 1 : 5); next++) {
            const turn = table.run({ type: "PlayRound", ...rest, round: next });
            expect(spin.play(next)).toBe(winOf(turn));
            changedByWand += ofType(turn, "SpinSettled").filter((it) => it.win !== it.baseWin * it.multiplier).length;
          }
        }
      }),
      { numRuns: 150 },
    );
    expect(changedByWand).toBeGreaterThan(100);
  });
});

describe("a simulation", () => {
  const lively = extendConfig(presets.lines, {
    tarots: { chancePercent: 80, countWeights: [1, 2, 2] },
    features: { death: { thresholds: [10, 20, 22] } },
  });
  const play = playOf(lively, { seed: 9, betPerLine: 3 });
  const span = { from: 501, count: 1_500 };
  const bet = 75;

  it("agrees in every figure with the events of the same rounds", async () => {
    const summary = await simulate(poolOf(), play, span);
    const rounds = recorded(play, span).map((turn, at) => ({ turn, round: span.from + at, win: winOf(turn) }));
    const wins = rounds.map(({ win }) => win);
    const mean = sum(wins) / span.count;
    const deviation = Math.sqrt(sum(wins.map((win) => (win - mean) ** 2)) / (span.count - 1)) / bet;
    const kindOf = (some: typeof rounds) => ({
      win: BigInt(sum(some.map(({ win }) => win))),
      firstRound: some[0]?.round ?? null,
    });

    expect(summary).toMatchObject({ rounds: 1_500, totalBet: 112_500n, totalWin: BigInt(sum(wins)) });
    expect(summary.rtp).toBeCloseTo(mean / bet, 12);
    expect(summary.standardDeviation).toBeCloseTo(deviation, 9);
    expect(summary.error95).toBeCloseTo((1.96 * deviation) / Math.sqrt(span.count), 3);
    expect(summary.hitRate).toBe(wins.filter((win) => win > 0).length / span.count);
    const largest = rounds.toSorted((a, b) => b.win - a.win).map(({ win, round }) => ({ win, round }));
    expect(summary.largestWins).toEqual(largest.slice(0, 10));
    expect(summary.maxWin).toEqual(largest[0]);

    for (const bin of summary.histogram) {
      const holds = (win: number) => win > 0 && win >= bin.fromBets * bet && win < (bin.toBets ?? Infinity) * bet;
      const inBin = rounds.filter(({ win }) => (bin.toBets === 0 ? win === 0 : holds(win)));
      expect(bin).toMatchObject({ rounds: inBin.length, ...kindOf(inBin) });
    }
    expect(sum(summary.histogram.map((bin) => bin.rounds))).toBe(span.count);

    const roundsOf = (name) => rounds.filter(({ turn }) => ofType(turn, "FeatureTriggered")[0]?.feature === name);
    for (const name of FEATURES) {
      expect(roundsOf(name).length).toBeGreaterThan(0);
      expect(summary.features[name]).toMatchObject({ triggers: roundsOf(name).length, ...kindOf(roundsOf(name)) });
    }
    expect(summary.noFeature).toMatchObject({
      rounds: roundsOf(undefined).length,
      win: kindOf(roundsOf(undefined)).win,
    });

    for (const size of slot.shownFigures(summary.figures).deathSizes) {
      const ended = roundsOf("DEATH").filter(
        ({ turn }) => (ofType(turn, "GridExpanded").at(-1)?.cols ?? 5) === size.cols,
      );
      expect(size).toMatchObject({ rows: size.cols - 2, rounds: ended.length, ...kindOf(ended) });
    }

    for (const symbol of summary.symbols) {
      const paid = rounds.map(({ turn, round }) => {
        const multiplierOf = (cause) => ofType(turn, "SpinSettled").find((it) => it.cause === cause)!.multiplier;
        const own = [...ofType(turn, "LineWon"), ...ofType(turn, "WaysWon")].filter((it) => it.symbol === symbol.id);
        return { turn, round, win: sum(own.map(({ payout, cause }) => payout * multiplierOf(cause))) };
      });
      const paying = paid.filter(({ win }) => win > 0);
      expect(symbol).toMatchObject({ rounds: paying.length, ...kindOf(paying) });
    }
    expect(summary.wand.win).toBe(0n);
  });

  it("is the same for any number of workers", async () => {
    const long = { from: 1, count: 20_000 };
    expect(await simulate(poolOf(4), play, long)).toEqual(await simulate(poolOf(1), play, long));
  });

  it("that is ended early is that of its first rounds", async () => {
    const ending = new AbortController();
    const onProgress = ({ rounds }) => rounds > 2_000 && ending.abort();
    const early = await simulate(poolOf(3), play, { from: 1, count: 1e9 }, { signal: ending.signal, onProgress });
    const whole = await simulate(poolOf(), play, { from: 1, count: early.rounds });
    expect(early.rounds).toBeLessThan(100_000);
    expect({ ...early, course: [] }).toEqual({ ...whole, course: [] });
  });

  it("counts what a wand adds apart from the symbols", async () => {
    const wand = parseWandStart(presets.wand, { jokers: ["rainbow_mage"] });
    const held = await simulate(poolOf(), playOf(presets.wand, { wand }), span);
    const bare = await simulate(poolOf(), playOf(), span);
    expect(held.symbols).toEqual(bare.symbols);
    expect(held.wand.win).toBe(held.totalWin - bare.totalWin);
    expect(held.wand.win).toBeGreaterThan(0n);
  });

  it("of one round has no interval", async () => {
    const one = await simulate(poolOf(), play, { from: Number.MAX_SAFE_INTEGER, count: 1 });
    expect(one).toMatchObject({ rounds: 1, error95: null, standardDeviation: null });
  });

  it("names the first round that the rules refuse", async () => {
    const force = { draws: [{ spin: 0, name: "tarots.count", index: 0, value: 1 }] };
    const noTarot = recorded(play, span).findIndex((turn) => ofType(turn, "TarotLanded").length === 0);
    await expect(simulate(poolOf(3), { ...play, force }, span)).rejects.toThrow(
      `round ${span.from + noTarot}: force.draws[0].name: draw 0 of "tarots.count" never comes`,
    );
  });
});

describe("totals", () => {
  it("stay exact far past 2⁵³", () => {
    const betPerLine = 100_000_000_003;
    const [small, large] = [1, betPerLine].map((bet) =>
      tallyRounds(playOf(presets.lines, { betPerLine: bet }), { from: 1, count: 20_000 }),
    );
    const scale = BigInt(betPerLine);
    expect(large.bins.map(({ win }) => win)).toEqual(small.bins.map(({ win }) => win * scale));
    expect(large.squares).toBe(small.squares * scale * scale);
    expect(large.bins.some(({ win }) => win > 2n ** 53n)).toBe(true);
  });

  it("equal those of bigints", () => {
    fc.assert(
      fc.property(fc.array(fc.oneof(fc.nat(), fc.maxSafeNat())), (amounts) => {
        const exact = new Sum();
        for (const amount of amounts) exact.add(amount);
        for (const amount of amounts) exact.addSquare(amount);
        expect(exact.total).toBe(amounts.map(BigInt).reduce((total, it) => total + it + it * it, 0n));
      }),
    );
  });
});
