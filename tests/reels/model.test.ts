import { createGame, extendConfig, RNG } from "arcana-engine";
import { reels } from "arcana-engine/games";
import { describe, expect, it } from "vitest";
import { reelsRules } from "../../engine/games/reels/game.ts";
import { spinFor } from "../../engine/simulation/play.ts";
import { modelRound } from "./model/round.ts";

const GAMES = 60;
const ROUNDS = 3;

function randomConfig(paySystem: string, rng: RNG, isLargest: boolean) {
  const times = (count, make) => Array.from({ length: count }, make);
  const maybe = (part) => (rng.nextInt(0, 1) ? part : {});
  const side = () => (isLargest ? 12 : rng.nextInt(1, rng.choice([6, 12])));
  const [cols, rows] = [side(), side()];
  /** Nothing up to some count, and then any amounts: they may fall, tie, or be 0 again. */
  const byCount = (latest, most) => [
    ...times(rng.nextInt(0, latest), () => 0),
    ...times(rng.nextInt(1, 4), () => rng.nextInt(0, most)),
  ];
  const latestPay = { anywhere: Math.min(40, (cols * rows) >> 1), clusters: 6 }[paySystem] ?? cols - 1;
  const pays = () => (rng.nextInt(0, 5) ? { payValues: byCount(latestPay, 6) } : {});
  const symbols = [
    ...times(rng.nextInt(1, 7), (_, at) => ({ id: `H${at}`, ...pays() })),
    ...(rng.nextInt(0, 3) ? [{ id: "W", role: "wild", ...pays(), ...maybe({ winMultiplier: 3 }) }] : []),
    ...(rng.nextInt(0, 3) ? [{ id: "S", role: "scatter", ...pays() }] : []),
  ];
  // Short strips tumble for ever.
  const longestStrip = rng.choice([2, 30], [1, 4]);
  const strips = () => times(cols, () => times(rng.nextInt(1, longestStrip), () => rng.choice(symbols).id));
  const freeSpins = { awards: byCount(3, 3), ...maybe({ retrigger: true }), ...maybe({ multiplier: 4 }) };
  const hasFreeSpins = rng.nextInt(0, 3) > 0;
  const tumbles = maybe({ tumble: maybe({ multipliers: times(rng.nextInt(1, 4), () => rng.nextInt(1, 5)) }) });
  const cap = { maxWin: rng.nextInt(1, 200) };
  return {
    ...{ game: "reels", name: "random", rows, lineBets: rng.nextInt(1, 3), paySystem, ...tumbles },
    paylines: times(rng.nextInt(1, 8), () => times(cols, () => rng.nextInt(0, rows - 1))),
    symbols: rng.shuffle(symbols),
    strips: { base: strips(), ...maybe({ free: strips() }) },
    ...(hasFreeSpins && { freeSpins }),
    ...(hasFreeSpins && freeSpins.awards.some(Boolean) && maybe({ buy: { cost: 7 } })),
    // A thousand spins of a hundred tumbles, or on a large grid, would be slow or pass what a log takes.
    ...(hasFreeSpins && freeSpins.retrigger && (tumbles.tumble || cols * rows > 12) ? cap : maybe(maybe(cap))),
  };
}

/** A win as text, so that the order of wins and of their cells does not count. */
function textOf({ symbol, count, cells, payout }, times: number): string {
  return `${count} ${symbol} at ${cells
    .map(({ col, row }) => `${col},${row}`)
    .sort()
    .join(" ")} pay ${payout * times}`;
}

/** Each spin of a recorded round, by its number. */
function spinsIn(events, config) {
  const spins = new Map();
  let [spin, times] = [undefined, 1];
  for (const event of events) {
    if (event.type === "SpinStarted") {
      spins.set(event.spin, (spin = { stops: [], payings: [[]], scatters: undefined }));
      times = event.spin > 0 ? config.freeSpins.multiplier : 1;
    } else if (event.type === "ReelLanded") spin.stops[event.col] = event.stop;
    else if (event.type === "SymbolsFell") spin.payings.push([]);
    else if (event.type === "ScattersWon") spin.scatters = textOf({ ...event, symbol: "S" }, 1);
    else if (event.type.endsWith("Won")) spin.payings.at(-1).push(textOf(event, times));
    else if (event.type === "MaxWinReached") spin.win = event.uncapped;
    else if (event.type === "SpinSettled") spin.win ??= event.win;
  }
  return spins;
}

describe.each(["lines", "ways", "clusters", "anywhere"])("random games that pay on %s", (paySystem) => {
  it("play as the plain model does, recorded and unrecorded", () => {
    const seen = new Set();
    for (let seed = 1; seed <= GAMES; seed++) {
      const rng = new RNG(seed, paySystem.length, paySystem.charCodeAt(0));
      const written = randomConfig(paySystem, rng, seed % 15 === 0);
      const config = extendConfig(reels, written);
      const game = createGame({ config, seed, balance: 1e6 });
      for (let round = 1; round <= ROUNDS; round++) {
        const options = { betPerLine: rng.nextInt(1, 3), buy: round === ROUNDS && config.buy !== undefined };
        const events = game.playRound(options);
        const spins = spinsIn(events, config);
        const model = modelRound(written, options.betPerLine, (spin) => spins.get(spin).stops, options.buy);
        const place = `seed ${seed}, round ${round}`;

        expect(
          [...spins].map(([spin, { payings, scatters, win }]) => [
            spin,
            payings.map((wins) => wins.sort()),
            scatters,
            win,
          ]),
          place,
        ).toEqual(
          [...model.spins].map(([spin, { payings, scatters, win }]) => [
            spin,
            payings.map(({ wins, multiplier }) => wins.map((one) => textOf(one, multiplier)).sort()),
            scatters && textOf(scatters, 1),
            win,
          ]),
        );
        const unrecorded = spinFor({ game: reelsRules, config, seed, ...options }).play(round);
        expect([events[0].bet, events.at(-1).win, unrecorded], place).toEqual([model.cost, model.win, model.win]);

        for (const { type } of events) seen.add(type);
        if (options.buy) seen.add("a buy");
      }
    }
    const rare = ["SymbolsFell", "TumblesStopped", "ScattersWon", "SpinsRetriggered", "MaxWinReached", "a buy"];
    expect([...seen]).toEqual(expect.arrayContaining(rare));
  });
});
