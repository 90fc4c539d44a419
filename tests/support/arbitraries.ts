import { createGame, extendConfig, presets, type Config, type Force, type Game, type Log } from "arcana-engine";
import fc from "fast-check";
import type { Draw } from "../../engine/rules/forcing.ts";
import { Table } from "../../engine/rules/table.ts";
import { slot, vocabulary } from "./tarot.ts";

const FEATURES = vocabulary.features;

/** More than any run of generated rounds can lose, and far below what any can overflow. */
export const PLENTY = 1_000_000_000;

const between = (min: number, max: number) => fc.integer({ min, max });
const listOf = <T>(item: fc.Arbitrary<T>, minLength: number, maxLength = minLength) =>
  fc.array(item, { minLength, maxLength, size: "max" });
const weights = (minLength: number, maxLength: number) =>
  listOf(between(0, 20), minLength, maxLength).filter((list) => list.some((weight) => weight > 0));
const span = (min: number, max: number) =>
  fc.tuple(between(min, max), between(min, max)).map(([a, b]) => [Math.min(a, b), Math.max(a, b)]);
const byColumns = <T>(settings: fc.Arbitrary<T>) => ({ two: settings, threeOrMore: settings });

export const seeds = between(0, 2 ** 32 - 1);

/** They leave room for the rounds that follow. */
export const roundNumbers = fc.oneof(between(1, 1_000), between(1, Number.MAX_SAFE_INTEGER - 1_000));

const symbol = (id: string, tier: string, leastWeight = 0) =>
  fc.record({
    id: fc.constant(id),
    tier: fc.constant(tier),
    baseWeight: between(leastWeight, 30),
    // Small pays, so that ties are common.
    payValues: listOf(between(0, 6), 1, 7),
  });

/** The first of each tier can always land. Up to 32 symbols, in any order. */
const symbols = fc
  .tuple(fc.oneof(between(0, 4), between(0, 19)), between(0, 4))
  .chain(([lows, premiums]) =>
    fc.tuple(
      symbol("WILD", "WILD", 1),
      symbol("COIN", "LOW", 1),
      symbol("KING", "PREMIUM", 1),
      symbol("T_STAR", "TAROT", 1),
      ...FEATURES.map((feature) => symbol(`T_${feature}`, "TAROT")),
      ...Array.from({ length: lows }, (_, at) => symbol(`LOW${at}`, "LOW")),
      ...Array.from({ length: premiums }, (_, at) => symbol(`HIGH${at}`, "PREMIUM")),
    ),
  )
  .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));

const multiplier = between(1, 5);
const features = fc.record({
  fool: fc.record({ wildCap: between(0, 15), ...byColumns(fc.record({ wildWeights: weights(1, 3), multiplier })) }),
  cups: fc.record(byColumns(fc.record({ limit: between(0, 15) }))),
  lovers: fc.record({
    bondTierWeights: weights(3, 3).map(([LOW, PREMIUM, WILD]) => ({ LOW, PREMIUM, WILD })),
    two: fc.record({ maxDistance: between(1, 7), multiplier }),
    threeOrMore: fc.record({ minDistance: between(0, 7), multiplier }),
  }),
  priestess: fc
    .tuple(span(0, 15), fc.record(byColumns(fc.record({ spins: between(1, 4), multiplier }))))
    .map(([[minCovers, maxCovers], rest]) => ({ minCovers, maxCovers, ...rest })),
  death: fc
    .tuple(
      span(0, 10),
      fc.record({ spins: between(1, 7), thresholds: listOf(between(1, 12), 0, 5), resetReapBar: fc.boolean() }),
    )
    .map(([[minSlashes, maxSlashes], rest]) => ({ minSlashes, maxSlashes, ...rest })),
});

const madeUpConfigs: fc.Arbitrary<Config> = fc
  .record({
    name: fc.constant("made up"),
    paySystem: fc.constantFrom("lines", "ways"),
    lineBets: between(1, 50),
    startBalance: fc.constant(PLENTY),
    symbols,
    paylines: listOf(listOf(between(0, 2), 5), 1, 100),
    tarots: fc.record({
      chancePercent: fc.constantFrom(15, 0, 100, 62.5),
      countWeights: weights(1, 5),
      priority: fc.oneof(
        { weight: 3, arbitrary: fc.shuffledSubarray([...FEATURES], { minLength: FEATURES.length }) },
        { weight: 1, arbitrary: fc.shuffledSubarray([...FEATURES]) },
      ),
    }),
    features,
  })
  .map((config) => extendConfig(config as Config));

/** Valid configs without a wand: the presets, and made-up ones that vary every setting. */
export const configs: fc.Arbitrary<Config> = fc.oneof(
  { weight: 1, arbitrary: fc.constantFrom(presets.lines, presets.ways) },
  { weight: 2, arbitrary: madeUpConfigs },
);

const idsOf = (config: Config, tarot: boolean) =>
  config.symbols.filter(({ tier }) => (tier === "TAROT") === tarot).map(({ id }) => id);

/** A grid without tarots. It uses few symbols, so that wins and clusters are common. */
export function gridsFor(config: Config, cols = 5, rows = 3): fc.Arbitrary<string[][]> {
  const wild = config.symbols.find(({ tier }) => tier === "WILD")!.id;
  return listOf(fc.constantFrom(...idsOf(config, false)), 1, 6).chain((few) =>
    listOf(listOf(fc.constantFrom(...few, wild), rows), cols),
  );
}

/** Forces that any round of the config can use. Most of them trigger a feature. */
export function forcesFor(config: Config): fc.Arbitrary<Force> {
  const tarot = fc.constantFrom(...idsOf(config, true));
  const tarots = fc
    .tuple(tarot, tarot, fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }), between(1, 5), between(0, 2))
    .map(([first, second, columns, firsts, seconds]) =>
      [
        { tarotType: first, columns: columns.slice(0, firsts) },
        { tarotType: second, columns: columns.slice(firsts, firsts + seconds) },
      ].filter(({ columns }) => columns.length > 0),
    );
  const grids = gridsFor(config).map((grid) => [{ spin: 0, grid }]);
  return fc.oneof(
    { weight: 3, arbitrary: tarots.map((tarots) => ({ tarots })) },
    { weight: 2, arbitrary: fc.tuple(tarots, grids).map(([tarots, grids]) => ({ tarots, grids })) },
    { weight: 1, arbitrary: grids.map((grids) => ({ grids })) },
  );
}

export interface Round {
  readonly seed: number;
  readonly round: number;
  readonly betPerLine: number;
  readonly force?: Force | undefined;
}

/** The draws that a round makes, in order. */
export function drawsOf(config: Config, round: Round): Draw[] {
  const draws: Draw[] = [];
  new Table(slot, config, { balance: PLENTY }).run({ type: "PlayRound", ...round }, (draw) => draws.push(draw));
  return draws;
}

/** Rounds that the config can play. Some force a draw: one that the round is seen to make, to any of its outcomes. */
export function roundsFor(config: Config): fc.Arbitrary<Round> {
  const force = fc.option(forcesFor(config), { nil: undefined, freq: 4 });
  const plain = fc.record({ seed: seeds, round: roundNumbers, betPerLine: between(1, 5), force });
  const withDraw = fc.tuple(plain, fc.nat(), fc.nat()).map(([round, which, outcome]) => {
    const draws = drawsOf(config, round).filter(({ name, index }) => name !== "reels.symbol" || index === 0);
    const { spin, name, index, odds } = draws[which % draws.length]!;
    const { value } = odds[outcome % odds.length]!;
    return { ...round, force: { ...round.force, draws: [{ spin, name, index, value }] } };
  });
  return fc.oneof({ weight: 2, arbitrary: plain }, { weight: 1, arbitrary: withDraw });
}

/** A config, and a round that it can play. */
export const configuredRounds: fc.Arbitrary<[Config, Round]> = configs.chain((config) =>
  fc.tuple(fc.constant(config), roundsFor(config)),
);

/** Plays rounds, and adds the credits that stand between them as numbers. */
export function playAll(config: Config, commands: readonly (Round | number)[]): Game {
  const game = createGame({ config, balance: PLENTY });
  for (const command of commands) {
    if (typeof command === "number") {
      game.addCredits(command);
    } else {
      game.setSeed(command.seed, command.round);
      game.playRound({ betPerLine: command.betPerLine, force: command.force });
    }
  }
  return game;
}

/** Logs of 1 to 5 rounds of any seeds and numbers, sometimes with credits added between them. */
export const playedLogs: fc.Arbitrary<Log> = configs.chain((config) =>
  listOf(fc.tuple(fc.option(between(1, 5_000), { freq: 2 }), roundsFor(config)), 1, 5).map((steps) => {
    const commands = steps.flat().filter((command) => command !== null);
    return playAll(config, commands).log;
  }),
);
