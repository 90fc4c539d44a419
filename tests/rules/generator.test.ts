import { RNG } from "arcana-engine";
import fc from "fast-check";
import { expect, it } from "vitest";
import { roundNumbers, seeds } from "../support/arbitraries.ts";
import { generator } from "./model/generator.ts";

it.each([
  [12345, 1, 0, [1596610624, 3607673048, 2886603689]],
  [0, 2 ** 53 - 1, 10, [2706520840, 3912547445, 1630740557]],
])("gives the published numbers for seed %d, round %d, spin %d", (seed, round, spin, numbers) => {
  const rng = new RNG(seed, round, spin);
  expect(numbers.map(() => rng.nextUint32())).toEqual(numbers);
});

it("starts each spin alike, whichever spins were started before it", () => {
  // Neighbours, as states are mixed some rounds ahead: also across the round's lower 32 bits, and up to the last round.
  const firsts = fc.constantFrom(1, 2 ** 32 - 20, 2 ** 53 - 41);
  const spins = fc.array(fc.tuple(fc.constantFrom(0, 2 ** 32 - 1), fc.nat(40), fc.constantFrom(0, 0, 1)), {
    size: "medium",
  });
  fc.assert(
    fc.property(firsts, spins, (first, spins) => {
      for (const [seed, ahead, spin] of spins) {
        const [rng, model] = [new RNG(seed, first + ahead, spin), generator(seed, first + ahead, spin)];
        // The first three numbers depend on all four words.
        const bounds = [2 ** 32, 2 ** 32, 2 ** 32];
        expect(bounds.map(() => rng.nextUint32())).toEqual(bounds.map(model.below));
      }
    }),
  );
});

it("draws below n by Lemire's method, rejections included", () => {
  // Just over 2³¹, nearly half of all numbers are rejected.
  const bounds = fc.oneof(fc.integer({ min: 1, max: 2 ** 21 }), fc.constantFrom(1, 2 ** 31 + 1, 2 ** 32));
  fc.assert(
    fc.property(seeds, roundNumbers, fc.nat(100), fc.array(bounds), (seed, round, spin, bounds) => {
      const [rng, model] = [new RNG(seed, round, spin), generator(seed, round, spin)];
      expect(bounds.map((n) => rng.nextInt(-5, n - 6) + 5)).toEqual(bounds.map(model.below));
    }),
  );
});

it("builds nextFloat, choice and shuffle on those numbers", () => {
  // The first three numbers, over 2³², are 0.372, 0.840 and 0.672.
  expect(new RNG(12345).nextFloat()).toBe(1596610624 / 2 ** 32);
  expect(new RNG(12345).choice(["a", "b", "c"])).toBe("b");
  expect(new RNG(12345).choice(["a", "b", "c"], [3, 0, 7])).toBe("c");
  expect(new RNG(12345).shuffle(Object.freeze(["a", "b", "c", "d"]))).toEqual(["a", "d", "c", "b"]);
});

it.each([
  [() => new RNG(2 ** 32), "seed"],
  [() => new RNG(1, 0), "round"],
  [() => new RNG(1).nextInt(3, 2), "max"],
  [() => new RNG(1).choice([]), "total weight"],
  [() => new RNG(1).choice(["a"], [0.5]), "weights[0]"],
])("refuses a number out of range, by name", (call, name) => {
  expect(call).toThrow(name);
});
