import { createGame, extendConfig, InputError, presets } from "arcana-engine";
import fc from "fast-check";
import { expect, it } from "vitest";
import { tarot } from "../support/rounds.ts";

const { lines } = presets;
const symbol = (id: string, changes: object) => ({ symbols: [{ id, ...changes }] });
const ofTier = (tiers: RegExp, changes: object) => ({
  symbols: lines.symbols.filter(({ tier }) => tiers.test(tier)).map(({ id }) => ({ id, ...changes })),
});
const newSymbols = (count: number) => ({
  symbols: Array.from({ length: count }, (_, at) => ({ id: `S${at}`, tier: "LOW", baseWeight: 1, payValues: [0] })),
});
const death = (settings: object) => ({ features: { death: settings } });

it.each([
  [{ lineBet: 5 }, 'lineBet: unknown key "lineBet". Did you mean "lineBets"?'],
  [
    death({ resetReapbar: false }),
    'features.death.resetReapbar: unknown key "resetReapbar". Did you mean "resetReapBar"?',
  ],
  [{ paySystem: "way" }, 'paySystem: unknown value "way". Did you mean "ways"?'],
  [{ lineBets: "25" }, 'lineBets: must be a whole number, not "25".'],
  [{ tarots: null }, "tarots: must be an object, not null."],
  [[], "a config must be an object, not a list."],
  [{ symbols: {} }, "symbols: must be a list"],
  [{ symbols: [{ baseWeight: 1 }] }, "symbols[0].id: is missing."],
  [{ symbols: [{ id: "KEY" }, { id: "KEY" }] }, 'symbols[1].id: "KEY" is listed twice.'],
  [symbol("KNIG", { baseWeight: 1 }), 'symbols[0].id: unknown symbol "KNIG". Did you mean "KING"?'],
  [symbol("KEY", { baseWeight: 1.5 }), "symbols[0].baseWeight: must be a whole number, not 1.5."],
  [symbol("KEY", { baseWeight: 2_000_000 }), "must total 1 to 2,000,000"],
  [symbol("KEY", { tier: "WILD" }), "exactly one symbol must have the tier WILD, but 2 have."],
  [symbol("WILD", { tier: "LOW" }), "exactly one symbol must have the tier WILD, but 0 have."],
  [symbol("KEY", { isTarot: true }), 'isTarot: must be false, as the tier of "KEY" is LOW.'],
  [{ pools: { PREMIUM: ["KEY"] } }, 'pools.PREMIUM[0]: the tier of "KEY" is not PREMIUM.'],
  [{ pools: { PREMIUM: ["KING"] } }, 'pools.PREMIUM: must list "SKULLCROSS"'],
  [ofTier(/TAROT/, { baseWeight: 0 }), "the baseWeights of the tarots must total 1"],
  [ofTier(/WILD|LOW|PREMIUM/, { baseWeight: 0 }), "not tarots must total 1"],
  [ofTier(/PREMIUM/, { tier: "LOW" }), "no symbol has the tier PREMIUM"],
  [symbol("WILD", { baseWeight: 0 }), "features.lovers.bondTierWeights.WILD: to be a bond"],
  [newSymbols(17), "symbols: must have at most 32 entries, not 33."],
  [{ paylines: Array(101).fill([0, 0, 0, 0, 0]) }, "paylines: must have at most 100 entries"],
  [{ paylines: [[0, 0, 3, 0, 0]] }, "paylines[0][2]: must be at most 2, not 3."],
  [{ paylines: [[0, 0, 0]] }, /paylines\[0\]: must have .*5 entries, not 3/],
  [{ paylines: [] }, "paylines: must not be empty"],
  [{ tarots: { chancePercent: 101 } }, "tarots.chancePercent: must be at most 100"],
  [{ tarots: { countWeights: [0, 0] } }, "tarots.countWeights: the weights must total 1"],
  [{ tarots: { countWeights: [1, 1, 1, 1, 1, 1] } }, "tarots.countWeights: must have at most 5 entries"],
  [{ tarots: { priority: ["FOOL", "FOOL"] } }, 'tarots.priority[1]: "FOOL" is listed twice.'],
  [{ features: { fool: { two: { wildWeights: [1, 1, 1, 1] } } } }, "wildWeights: must have at most 3 entries"],
  [{ features: { priestess: { maxCovers: 16 } } }, "features.priestess.maxCovers: must be at most 15"],
  [death({ spins: 101 }), "features.death.spins: must be at most 100"],
  [death({ maxSlashes: 11 }), "features.death.maxSlashes: must be at most 10"],
  [death({ minSlashes: 4 }), "features.death: minSlashes (4) must not be more than maxSlashes (3)."],
  [death({ thresholds: [1, 2, 3, 4, 5, 6] }), "features.death.thresholds: must have at most 5 entries"],
])("refuses part %#, naming the place and the cause", (part, message) => {
  expect(() => extendConfig(lines, part)).toThrow(message);
  expect(() => extendConfig(lines, part)).toThrow(InputError);
});

it("plays a config at every limit at once", () => {
  const config = extendConfig(lines, newSymbols(16), {
    ...death({ spins: 100, minSlashes: 10, maxSlashes: 10, thresholds: [1, 1, 1, 1, 1] }),
    paylines: Array(100).fill([0, 1, 2, 1, 0]),
  });
  const events = createGame({ config }).playRound({ force: { tarots: tarot("DEATH", 0, 1) } });
  expect(events).toContainEvent({ type: "SpinStarted", spin: 100, cols: 10, rows: 8 });
});

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]);
}

it("either refuses a config with one field changed to anything, or plays every feature on it", () => {
  const values = fc.oneof(fc.integer({ min: -1, max: 20 }), fc.jsonValue({ maxDepth: 1 }), fc.constant(undefined));
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(lines)), values, (path, value) => {
      const config = structuredClone(lines);
      path.slice(0, -1).reduce((inner, key) => inner[key], config)[path.at(-1)!] = value;
      try {
        const game = createGame({ config: extendConfig(lines, config), balance: 1e9 });
        for (const name of lines.tarots.priority) game.playRound({ force: { tarots: tarot(name, 0, 1) } });
        expect(Number.isSafeInteger(game.state.balance)).toBe(true);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 300 },
  );
});
