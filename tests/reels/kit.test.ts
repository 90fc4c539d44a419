import { createGame, stateAt } from "arcana-engine";
import { attach, defineFeature, defineGame, event, field, hold, place } from "arcana-engine/define";
import * as kit from "arcana-engine/games";
import { checkGame } from "arcana-engine/testing";
import { describe, expect, it } from "vitest";
import holdAndWin from "../../docs/examples/hold-and-win/arcana.game.ts";
import chariot from "../../docs/examples/chariot/arcana.game.ts";
import { configOf, ofType, strips, SYMBOLS, winOf } from "./support.ts";

const { reels } = kit;

describe("the presets", () => {
  it.each(Object.keys(reels.presets))("%s plays, records and replays alike", (name) => {
    checkGame(reels, { config: reels.presets[name], rounds: 12, forces: [{ scatters: 4 }] });
  });

  it("pay in multiples of a tenth of a bet, as the templates do", () => {
    const configs = [...Object.values(reels.presets), holdAndWin.config, chariot.config];
    const odd = configs.flatMap(({ name, lineBets, symbols }) =>
      symbols.flatMap(({ id, payValues = [] }) =>
        payValues.some((pay) => (pay * 10) % lineBets !== 0) ? [`${name} ${id}`] : [],
      ),
    );
    expect(odd).toEqual([]);
  });
});

describe("a coded game", () => {
  const STRIPS = strips("AABxSAWB", "BAAxSBB", "AWBBxAS");
  const Pinned = event("Pinned", {
    fields: { cells: field.cells() },
    does: [hold("cells"), attach("cells", "pin", 1)],
  });
  const playSpin = (spin) => {
    kit.landStrips(spin, STRIPS);
    spin.emit(Pinned, { cells: spin.board.cellsOf("S") });
    kit.tumble(spin, kit.payClusters, [1, 2]);
    kit.payScatters(spin);
  };
  const bonus = defineFeature({
    id: "BONUS",
    play: (spin, trigger) => ({ mode: kit.freeSpinsMode(spin, trigger, { awards: [0, 0, 3] }, () => playSpin(spin)) }),
  });
  const spec = {
    id: "coded",
    version: "1",
    grid: { cols: 3, rows: [3, 4, 2] },
    symbol: { payValues: field.optional(field.list(field.whole())) },
    config: { symbols: SYMBOLS, maxWin: 60, buy: { cost: 5 } },
    events: [Pinned, kit.ClusterWon, kit.ScattersWon, kit.MaxWinReached, ...kit.TUMBLE_EVENTS],
    features: [bonus],
    buys: bonus,
    play(spin) {
      playSpin(spin);
      kit.triggerOnScatters(spin, bonus, [0, 0, 3]);
    },
  };

  it("uses the same parts, on uneven columns and with held cells that fall", () => {
    const game = defineGame(spec);
    checkGame(game, { rounds: 30 });
    expect(createGame({ game }).playRound({ buy: true })).toContainEvent({ type: "ModeEntered", spins: 3 });
  });

  it("is told of an event that it has not listed, and of a tumble with no strips", () => {
    const playWith = (more) => () => createGame({ game: defineGame({ ...spec, ...more }) }).playRound();
    expect(playWith({ events: [Pinned] })).toThrow("the event SymbolsBurst is not among the events");
    expect(playWith({ play: (spin) => kit.tumble(spin, kit.payClusters) })).toThrow("Call landStrips first");
  });
});

describe("a feature that is added to the reel game", () => {
  const Spread = event("Spread", {
    fields: { cells: field.cells(), symbol: field.symbol() },
    does: [place("cells", "symbol")],
  });
  const spread = defineFeature({
    id: "SPREAD",
    events: [Spread],
    settings: { multiplier: field.whole({ default: 2 }) },
    play(spin, { columns }, { multiplier }) {
      spin.emit(Spread, { cells: spin.board.cells.filter(({ col }) => columns.includes(col)), symbol: spin.wild });
      return { multiplier };
    },
  });
  const wilds = (spin) => (spin.board.cellsOf(spin.wild).length > 0 ? spin.board.cellsOf(spin.wild) : undefined);

  it("plays once the reels have landed, before the grid is paid", () => {
    const game = reels.with(spread, {
      trigger: wilds,
      config: configOf({ rows: 2, strips: { base: strips("Ax", "Wx", "Ax") } }),
    });
    const played = createGame({ game });
    expect(winOf(played.playRound())).toBe(2 * 10 * 2);
    expect(stateAt(played.log).grid[1]).toMatchObject([{ symbolId: "W" }, { symbolId: "W" }]);
    checkGame(reels.with(spread, { trigger: wilds }), { rounds: 8 });
  });

  it("is triggered by three scatters, unless it says otherwise", () => {
    const featuresOf = (scatters) =>
      ofType(createGame({ game: reels.with(spread) }).playRound({ force: { scatters } }), "FeatureTriggered");
    expect([featuresOf(2), featuresOf(3)]).toMatchObject([[], [{ feature: "SPREAD", count: 3 }]]);
  });

  it("takes the place of the free spins, with their id", () => {
    const once = defineFeature({
      id: "FREE_SPINS",
      play: (spin) => ({
        mode: { spins: 1, stepSpin: () => (kit.landStrips(spin, spin.config.strips.base), kit.payReels(spin)) },
      }),
    });
    expect(
      ofType(createGame({ game: reels.with(once) }).playRound({ force: { scatters: 3 } }), "SpinStarted"),
    ).toHaveLength(2);
  });
});
