import "./page.ts";
import { describe, expect, it } from "vitest";
import { createGame, extendConfig, matchPattern } from "arcana-engine";
import { defineGame, event, field, hold } from "arcana-engine/define";
import holdAndWin from "../../docs/examples/hold-and-win/arcana.game.ts";
import { DEFAULT_GAME } from "../../engine/games/built-in.ts";
import { needGame, usersGame } from "../../engine/log/games.ts";
import { rerunLog } from "../../engine/log/rerun.ts";
import { sheetsOf } from "../../engine/timeline/sheets.ts";
import { Studio } from "../../studio/app/studio.svelte.ts";
import { adaptConfig } from "../../studio/debugger/adapt-config.ts";
import { differingCells } from "../../studio/debugger/differing-cells.ts";
import { forkRound } from "../../studio/debugger/what-if.ts";
import { Replay } from "../../studio/playback/replay.ts";
import { configOf, strips } from "../reels/support.ts";

const Held = event("Held", { fields: { cell: field.cell() }, does: [hold("cell")] });
const whole = (value) => field.whole({ default: value });

/** Two cells. A draw says whether a second one is made, and the first cell is then held. */
function pair(settings = {}, events = [Held]) {
  return defineGame({
    ...{ id: "pair", version: "1", grid: { cols: 2, rows: 1 }, settings, events },
    config: { symbols: [{ id: "A" }, { id: "B" }] },
    play(spin) {
      spin.land(() => "A");
      if (spin.draws.between("again", 0, 1) === 1) spin.draws.between("second", 0, 9);
      if (events.length > 0) spin.emit(Held, { cell: spin.board.cellAt(0, 0) });
    },
  });
}

function logOf(game, force) {
  const played = createGame({ game });
  played.playRound({ force });
  return played.log;
}

const landedIn = ({ events }) => events.filter(({ type }) => type === "ReelLanded").map(({ symbols }) => symbols);
const pick = (name, value) => ({ spin: 0, name, index: 0, value });

describe("a fork of any game", () => {
  const game = pair();
  const round = logOf(game, { draws: [pick("again", 1), pick("second", 7)] });

  it("says which earlier pick it drops", () => {
    const { events, dropped } = forkRound(usersGame(game), round, { draw: pick("again", 0) });
    expect(events[0].force).toEqual({ draws: [pick("again", 0)] });
    expect(dropped).toEqual([expect.stringContaining('draw 0 of "second" never comes')]);
  });

  it("keeps the picks that still fit, and paints what lands", () => {
    const fork = forkRound(usersGame(game), round, { grid: { spin: 0, grid: [["B"], ["A"]] } });
    expect(fork.dropped).toEqual([]);
    expect(fork.events[0].force.draws).toHaveLength(2);
    expect(landedIn(fork)).toEqual([["B"], ["A"]]);
  });

  it("keeps a forced feature's prizes and respins where a cell that is no coin is painted", () => {
    const forced = logOf(holdAndWin, { feature: "RESPINS" });
    const grid = landedIn(forced).slice(0, 5);
    const col = grid.findIndex((column) => column[0] !== "COIN");
    const painted = grid.with(col, grid[col].with(0, "BLANK"));
    const fork = forkRound(usersGame(holdAndWin), forced, { grid: { spin: 0, grid: painted } });
    const coinsOf = (log) => matchPattern(log, "CoinValued").map(({ cell, prize }) => ({ cell, prize }));
    expect(coinsOf(forced).length).toBeGreaterThanOrEqual(6);
    expect(coinsOf(fork)).toEqual(coinsOf(forced));
    expect(landedIn(fork)).toEqual([...painted, ...landedIn(forced).slice(5)]);
  });

  it("keeps a forced stop, which says what tumbles in under a painting", () => {
    const part = { rows: 3, paySystem: "anywhere", strips: { base: strips("AAABxSxBxBBx") }, tumble: {} };
    const played = createGame({ config: configOf(part) });
    for (let stop = 0; stop < 3; stop++) {
      played.playRound({ force: { stops: [{ col: 0, stop }] } });
      const forced = Replay.of(played.log).cut(stop);
      const fork = forkRound(needGame(forced.header), forced, { grid: { spin: 0, grid: [[..."AAA"]] } });
      // The strip comes on from above its stop, and wraps round.
      const above = [1, 2, 3].map((back) => (stop - back + 12) % 12);
      expect(fork.events.find(({ type }) => type === "SymbolsFell").places).toEqual(above);
    }
  });
});

it("each game has its own filter, breakpoints and runs", async () => {
  const { desk, inspection, simulator } = new Studio(undefined);
  const sought = () => [inspection.filter, inspection.breakpoints.map(({ label }) => label)];
  await desk.startReplay(DEFAULT_GAME);
  inspection.filter = "TarotLanded";
  inspection.breakOnPattern("CoverFlipped");
  const { runs } = simulator;

  await desk.add(Replay.of(createGame({ config: configOf({ strips: { base: strips("AB") } }) }).log), "Reels");
  expect(sought()).toEqual(["", []]);
  expect(simulator.runs).not.toBe(runs);

  await desk.startReplay(DEFAULT_GAME);
  expect(sought()).toEqual(["TarotLanded", ["CoverFlipped"]]);
  expect(simulator.runs).toBe(runs);
});

it("two grids differ where a symbol or its prize does", () => {
  const rowOf = (...cells) => cells.map(([symbolId, values], col) => [{ col, row: 0, symbolId, values }]);
  const a = rowOf(["A"], ["B", { prize: 5 }], ["B", { prize: 5 }], ["B", { prize: 5 }]);
  const b = rowOf(["A"], ["A"], ["B", { prize: 6 }], ["B", { prize: 5 }]);
  expect(differingCells(a, b).map(({ col }) => col)).toEqual([1, 2]);
});

describe("after a change to a game", () => {
  it("a config keeps the user's values, loses what is gone or out of range, and gains what is new", () => {
    const before = pair({ kept: whole(1), gone: whole(1), narrowed: whole(1) });
    const after = pair({ kept: whole(1), added: whole(4), narrowed: field.whole({ default: 2, max: 5 }) });
    const config = extendConfig(before, { kept: 3, gone: 3, narrowed: 9 });
    expect(adaptConfig(usersGame(after), config)).toEqual({ ...after.config, kept: 3, added: 4, narrowed: 2 });
  });

  it("a rerun leaves out a cue sheet that times an event which is gone", () => {
    const log = logOf(pair());
    const cues = sheetsOf(Replay.of(log).vocabulary).turbo;
    const rerunOn = (game) => rerunLog({ ...log, header: { ...log.header, cues } }, undefined, usersGame(game));
    expect(rerunOn(pair()).log.header.cues).toBe(cues);
    expect(rerunOn(pair({}, []))).toMatchObject({
      log: { header: { cues: undefined } },
      departures: [{ message: expect.stringContaining("cue sheet") }],
    });
  });
});

describe("Spin", () => {
  const roundsOf = ({ turns }) => turns.map(({ round }) => round.round);
  const newStudio = () => {
    const studio = new Studio(undefined);
    studio.player.playFrom = () => {};
    return studio;
  };

  it("keeps the order of quick presses, and the replay that they were for", async () => {
    const { dealer, desk } = newStudio();
    await desk.startReplay(DEFAULT_GAME);
    const first = desk.file;
    for (let press = 0; press < 3; press++) dealer.spin();
    await desk.startReplay(DEFAULT_GAME);
    dealer.spin();
    await expect.poll(() => [roundsOf(first.replay), roundsOf(desk.replay)]).toEqual([[1, 2, 3], [1]]);
  });

  it("goes on in a new replay where the open one differs from the rules", async () => {
    const { dealer, desk, notices, verification } = newStudio();
    const log = logOf(undefined);
    const [ended] = matchPattern(log, "RoundEnded");
    await desk.add(Replay.of({ ...log, events: log.events.with(-1, { ...ended, win: ended.win + 1 }) }), "Old");
    await verification.settle();
    const old = desk.file;
    dealer.spin();
    dealer.spin();
    await expect.poll(() => roundsOf(desk.replay)).toEqual([2, 3]);
    expect(roundsOf(old.replay)).toEqual([1]);
    expect(notices.shown).toMatchObject([{ text: expect.stringContaining("“Old” was recorded on other rules") }]);
  });

  it("names the game that a log needs, and plays it on no other", async () => {
    const { dealer, desk, notices } = newStudio();
    await desk.add(Replay.of(logOf(pair())), "Theirs");
    dealer.spin();
    await expect.poll(() => notices.shown).toMatchObject([{ text: expect.stringContaining("rules of “pair”") }]);
    expect([roundsOf(desk.replay), dealer.round]).toEqual([[1], 2]);
  });
});
