import { extendConfig, presets, type ArcanaEvent, type Config } from "arcana-engine";
import "arcana-engine/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { configs, configuredRounds, gridsFor, playAll, PLENTY, seeds, type Round } from "../support/arbitraries.ts";
import { tarot } from "../support/rounds.ts";
import { modelRound } from "./model/round.ts";

function expectAsModelled(config: Config, round: Round) {
  const game = playAll(config, [round]);
  const modelled = modelRound(config, round, PLENTY) as ArcanaEvent[];
  expect(game).toMatchSequence(modelled);
  // A log is compared as text, so the order of the fields counts too.
  const fieldsOf = (events: readonly ArcanaEvent[]) => events.map((event) => Object.keys(event).join());
  expect(fieldsOf(game.log.events)).toEqual(fieldsOf(modelled));
}

it("gives the plain model's events and causes, for any config, seed and force", () => {
  fc.assert(
    fc.property(configuredRounds, ([config, round]) => expectAsModelled(config, round)),
    { numRuns: 500 },
  );
});

it("pays as the plain model does, on grids full of runs", () => {
  const cases = configs.chain((config) =>
    fc.tuple(fc.constant(config), fc.array(gridsFor(config), { minLength: 5, maxLength: 5 })),
  );
  fc.assert(
    fc.property(cases, ([config, grids]) => {
      for (const grid of grids) {
        expectAsModelled(config, { seed: 1, round: 1, betPerLine: 3, force: { grids: [{ spin: 0, grid }] } });
      }
    }),
  );
});

it("finds and slashes clusters as the plain model does, on every size of grid", () => {
  const death = { thresholds: [1, 1, 1, 1, 1], minSlashes: 10, maxSlashes: 10, spins: 7 };
  // Equal weights and pays make many small clusters, so that every tie-break is needed.
  const even = presets.ways.symbols.map(({ id }) => ({ id, baseWeight: 1, payValues: [1] }));
  const tied = extendConfig(presets.ways, { features: { death }, symbols: even });
  const config = fc.constantFrom(tied, extendConfig(presets.lines, { features: { death } }));
  fc.assert(
    fc.property(config, seeds, (config, seed) =>
      expectAsModelled(config, { seed, round: 1, betPerLine: 1, force: { tarots: tarot("DEATH", 0, 1) } }),
    ),
    { numRuns: 60 },
  );
});

it("rejects biased numbers as the plain model does, where a wheel is large", () => {
  // 2³² mod 1,999,999 is 969,443: about one draw in 4,400 is rejected.
  const others = presets.lines.symbols.filter(({ id }) => id !== "COIN");
  const symbols = [
    ...others.map(({ id, tier }) => ({ id, baseWeight: tier === "TAROT" ? 0 : 181_818 })),
    { id: "COIN", baseWeight: 181_819 },
  ];
  const config = extendConfig(presets.lines, { symbols, tarots: { chancePercent: 0 } });
  const rounds = Array.from({ length: 1_500 }, (_, at) => ({ seed: 5, round: at + 1, betPerLine: 1 }));
  const reels = (events: readonly ArcanaEvent[]) =>
    events.flatMap((event) => ("symbols" in event ? event.symbols : []));
  const modelled = rounds.flatMap((round) => modelRound(config, round, PLENTY)) as ArcanaEvent[];
  expect(reels(playAll(config, rounds).log.events)).toEqual(reels(modelled));
});
