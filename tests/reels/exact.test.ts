import { RNG } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { reelsRules } from "../../engine/games/reels/game.ts";
import { spinFor } from "../../engine/simulation/play.ts";
import { configOf, strips } from "./support.ts";

const ready = (config, more = {}) => spinFor({ game: reelsRules, config, seed: 1, betPerLine: 1, ...more });
const exactOf = (config, more) => reelsRules.exact.returnOf(ready(config, more));
const at = (list, count) => (count === 0 ? 0 : list[Math.min(count, list.length) - 1]);

/** Plays every combination of stops: the mean win in bets, the mean award, and how often there is one. */
function bruteForce(config, base, awards) {
  const spin = ready(configOf({ ...config, strips: { base }, freeSpins: undefined }));
  const all = base.reduce(
    (lists, strip, col) => lists.flatMap((stops) => strip.map((_, stop) => [...stops, { col, stop }])),
    [[]],
  );
  const means = { win: 0, spins: 0, triggers: 0, ofTriggers: 0 };
  for (const stops of all) {
    spin.forcing = spin.forcingOf({ stops });
    const win = spin.play(1) / config.lineBets / all.length;
    means.win += win;
    const award = at(awards, spin.board.cellsOf("S").length);
    means.spins += award / all.length;
    means.triggers += Math.sign(award) / all.length;
    means.ofTriggers += Math.sign(award) * win;
  }
  return means;
}

function randomGame(seed: number) {
  const rng = new RNG(seed);
  const times = (count, make) => Array.from({ length: count }, make);
  const [cols, rows] = [rng.nextInt(1, 4), rng.nextInt(1, 3)];
  const someStrips = () => times(cols, () => times(rng.nextInt(1, 7), () => rng.choice([..."WSABx"], [2, 1, 3, 3, 1])));
  const pays = () => times(rng.nextInt(1, 5), () => rng.choice([0, rng.nextInt(1, 40)], [1, 3]));
  return configOf({
    rows,
    paySystem: seed % 2 ? "lines" : "ways",
    paylines: times(3, () => times(cols, () => rng.nextInt(0, rows - 1))),
    symbols: [..."WSAB"].map((id) => ({
      id,
      payValues: pays(),
      ...(id === "W" && { winMultiplier: rng.nextInt(1, 3) }),
    })),
    strips: { base: someStrips(), free: someStrips() },
    freeSpins: { awards: seed % 5 ? [0, 1, 0, 2] : [1, 1, 0], retrigger: seed % 3 > 0, multiplier: rng.nextInt(1, 3) },
  });
}

describe("the exact return", () => {
  it("is what every combination of stops gives, on random games of lines and ways", () => {
    let compared = 0;
    for (let seed = 1; seed <= 120; seed++) {
      const config = randomGame(seed);
      const { awards, retrigger, multiplier } = config.freeSpins;
      const [paid, free] = [config.strips.base, config.strips.free].map((set) => bruteForce(config, set, awards));
      const more = retrigger ? free.spins : 0;
      if (more > 0.999) continue;
      const { parts, chances } = exactOf(config);
      expect(parts[0].rtp + parts[1].rtp).toBeCloseTo(paid.win, 9);
      expect(parts[2].rtp).toBeCloseTo((paid.spins * free.win * multiplier) / (1 - more), 8);
      expect(chances.features.FREE_SPINS).toBeCloseTo(paid.triggers, 12);
      const byRound = reelsRules.exact.returnOf(ready(config), true).parts.map(({ rtp }) => rtp);
      expect(byRound).toEqual(
        [paid.win - paid.ofTriggers, paid.ofTriggers, parts[2].rtp].map((rtp) => expect.closeTo(rtp, 9)),
      );
      compared++;
    }
    expect(compared).toBeGreaterThan(100);
  });

  // A free spin wins 10 line bets, which is 5 bets, one time in two. It awards a spin the other time.
  const part = { strips: { base: strips("Sxxx", "x", "x"), free: strips("AS", "A", "A") }, buy: { cost: 4 } };

  it("of a bought round is over its cost", () => {
    const config = configOf({ ...part, freeSpins: { awards: [1], retrigger: true } });
    expect(exactOf(config, { buy: true }).parts).toEqual([
      { title: "Free spins", feature: "FREE_SPINS", rtp: (2 * 2.5) / 4 },
    ]);
  });

  it("says so where free spins would be expected never to end", () => {
    expect(exactOf(configOf({ ...part, freeSpins: { awards: [2], retrigger: true } })).because).toMatch(
      /never to end: each awards 1 more/,
    );
  });

  it.each([
    [{ tumble: {} }, /Tumbles/],
    [{ maxWin: 10 }, /maxWin/],
    [{ paySystem: "clusters" }, /Clusters/],
    [{ paySystem: "anywhere" }, /lines and ways/],
  ])("is not claimed with %j", (part, because) => {
    expect(exactOf(configOf(part)).because).toMatch(because);
  });
});
