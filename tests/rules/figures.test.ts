import { presets } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { slot } from "../support/tarot.ts";

/** FIGURE_ROUNDS=100000000 makes this a close check, and prints each figure. */
const ROUNDS = Number(process.env.FIGURE_ROUNDS ?? 2_000_000);
const STANDARD_ERRORS = 4;

const ONE_IN = { CUPS: 205.0, FOOL: 205.0, LOVERS: 509.6, PRIESTESS: 1388.6, DEATH: 1388.6 };

// From an independent model of the rules. Each is a value, and how far it may itself be out.
const FIGURES = {
  lines: {
    return: [0.9647, 0.0003],
    "return without a feature": [0.6623, 0.000005],
    "rounds that win": [0.432, 0.0005],
    "Death ends on 6×4": [0.014, 0.0005],
    "Death ends on 7×5": [0.985, 0.0005],
    "CUPS wins": [1.0, 0.005],
    "FOOL wins": [15.2, 0.05],
    "LOVERS wins": [2.42, 0.005],
    "PRIESTESS wins": [119, 0.5],
    "DEATH wins": [185, 0.5],
  },
  ways: {
    return: [0.9622, 0.0009],
    "return without a feature": [0.41747, 0.000005],
    "rounds that win": [0.383, 0.0005],
    "Death ends on 6×4": [0.026, 0.0005],
    "Death ends on 7×5": [0.973, 0.0005],
    "CUPS wins": [1.27, 0.005],
    "FOOL wins": [24.9, 0.05],
    "LOVERS wins": [5.58, 0.005],
    "PRIESTESS wins": [543, 0.5],
    "DEATH wins": [21.5, 0.05],
  },
};

class Sample {
  count = 0;
  sum = 0;
  squares = 0;

  add(value: number) {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  /** Over `count` values, where those that were not added are 0. */
  estimate(count = this.count) {
    const mean = this.sum / count;
    return { mean, error: Math.sqrt((this.squares / count - mean * mean) / count) };
  }
}

function measure(preset: "lines" | "ways") {
  const spin = slot.spinFor(presets[preset]);
  spin.seed = 1;
  const [all, plain, winning, six, seven] = Array.from({ length: 5 }, () => new Sample());
  const features = Object.fromEntries(Object.keys(ONE_IN).map((name) => [name, new Sample()]));
  for (let round = 1; round <= ROUNDS; round++) {
    const win = spin.play(round) / presets[preset].lineBets;
    all.add(win);
    winning.add(Number(win > 0));
    const [feature] = spin.triggered;
    (feature ? features[feature] : plain).add(win);
    if (feature !== "DEATH") continue;
    six.add(Number(spin.board.cols === 6));
    seven.add(Number(spin.board.cols === 7));
  }
  return {
    return: all.estimate(),
    "return without a feature": plain.estimate(ROUNDS),
    "rounds that win": winning.estimate(),
    "Death ends on 6×4": six.estimate(),
    "Death ends on 7×5": seven.estimate(),
    ...Object.fromEntries(
      Object.entries(features).flatMap(([name, wins]) => [
        [`${name} wins`, wins.estimate()],
        [`${name} triggers`, { mean: wins.count / ROUNDS, error: Math.sqrt(wins.count) / ROUNDS }],
      ]),
    ),
  };
}

describe.each(["lines", "ways"] as const)("a long run of %s", (preset) => {
  const measured = measure(preset);
  const triggers = Object.entries(ONE_IN).map(([name, oneIn]) => [`${name} triggers`, [1 / oneIn, 0.05 / oneIn ** 2]]);

  it.each([...Object.entries(FIGURES[preset]), ...triggers])("agrees on: %s", (name, [figure, slack]) => {
    const { mean, error } = measured[name];
    if (process.env.FIGURE_ROUNDS) console.log(`${mean.toPrecision(5)} ± ${error.toPrecision(2)}, against ${figure}`);
    expect(Math.abs(mean - figure)).toBeLessThan(STANDARD_ERRORS * error + slack);
  });
});
