import { createGame, cutLog, diffLogs, extendConfig, presets, verifyLog, writeLog } from "arcana-engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ofType } from "../../engine/events/turns.ts";
import { align } from "../../engine/log/align.ts";
import { diffTurns } from "../../engine/log/diff-turns.ts";
import { rerunLog } from "../../engine/log/rerun.ts";
import { playedLogs } from "../support/arbitraries.ts";
import { forced, sampleLog, wandLog, withChanged } from "./support.ts";

const NO_WIN = ["COIN", "CUP", "KEY", "SWORD", "RING"].map((symbol) => [symbol, symbol, symbol]);

function roundsOf(numbers: number[], seed = 1) {
  const game = createGame();
  for (const round of numbers) {
    game.setSeed(seed, round);
    game.playRound();
  }
  return game.log;
}

describe("aligning", () => {
  it("lists each entry once and in order, and pairs only equal keys", () => {
    const keys = fc.array(fc.tuple(fc.constantFrom(..."abcdef", undefined), fc.constantFrom("x", "y")));
    fc.assert(
      fc.property(keys, keys, (a, b) => {
        const pairs = align(a, b);
        expect(pairs.flatMap(([at]) => at ?? [])).toEqual([...a.keys()]);
        expect(pairs.flatMap(([, at]) => at ?? [])).toEqual([...b.keys()]);
        for (const [atA = -1, atB = -1] of pairs) {
          if (a[atA] && b[atB]) expect(a[atA].some((key, level) => key && key === b[atB]![level])).toBe(true);
        }
      }),
    );
  });
});

describe("diffLogs", () => {
  it("finds nothing between a log and itself, whatever the engine and title", () => {
    const log = sampleLog();
    const other = { ...log, header: { ...log.header, engine: "9", title: "other" } };
    expect(diffLogs(log, other)).toEqual({ same: true, first: undefined, turns: [], settings: [] });
  });

  it("marks only the round that one log lacks, though every later seq and balance differs", () => {
    const { same, turns } = diffLogs(roundsOf([1, 2, 3, 4]), roundsOf([1, 3, 4]));
    expect(same).toBe(false);
    expect(turns).toMatchObject([{ a: { round: 2 }, b: undefined, win: { b: null } }]);
  });

  it("sets rounds of other seeds side by side", () => {
    const { turns, first } = diffLogs(roundsOf([1, 2]), roundsOf([1, 2], 2));
    expect(turns.map(({ a, b }) => [a?.type, b?.type])).toEqual(Array(2).fill(["RoundStarted", "RoundStarted"]));
    expect(first!.fields).toEqual(["seed"]);
  });

  it("gives the cells that differ and the change of win", () => {
    const play = (grid: string[][]) => {
      const game = createGame({ config: extendConfig(presets.lines, { paylines: [[0, 0, 0, 0, 0]] }) });
      game.playRound({ force: { grids: [{ spin: 0, grid }] } });
      game.playRound();
      return game.log;
    };
    const threeCoins = NO_WIN.with(1, ["COIN", "CUP", "CUP"]).with(2, ["WILD", "KEY", "KEY"]);
    const { turns } = diffLogs(play(NO_WIN), play(threeCoins));
    expect(turns).toHaveLength(1);
    expect(turns[0]!.win).toEqual({ a: 0, b: 5 });
    expect(turns[0]!.cells).toEqual([
      { spin: 0, col: 1, row: 0, a: "CUP", b: "COIN" },
      { spin: 0, col: 2, row: 0, a: "KEY", b: "WILD" },
    ]);
  });

  it.each([
    ["RoundEnded", { balance: 1 }],
    ["CellRevealed", { cause: 12 }],
  ])("sees a %s that differs only in %j", (type, change) => {
    const [changed, seq] = withChanged(sampleLog(), type, change);
    expect(diffLogs(sampleLog(), changed).first).toMatchObject({ a: { seq }, fields: Object.keys(change) });
  });

  it("keeps later spins aligned after an extra event", () => {
    const turn = createGame().playRound(forced("T_DEATH", 0, 1));
    const [gone] = ofType(turn, "CellRefilled");
    const rows = diffTurns(turn, turn.toSpliced(gone!.seq - 1, 1));
    expect(rows.filter(({ same }) => !same)).toMatchObject([{ a: gone, b: undefined, spin: 1 }]);
  });

  it("finds where keeping the reap bar first shows: the first expansion", () => {
    const log = sampleLog();
    const config = extendConfig(presets.lines, { features: { death: { resetReapBar: false } } });
    const { first, settings } = diffLogs(log, rerunLog(log, config).log);
    expect(first).toMatchObject({ a: ofType(log.events, "GridExpanded")[0], fields: ["reapBar"] });
    expect(settings).toEqual([{ path: "config.features.death.resetReapBar", a: true, b: false }]);
  });
});

describe("a rerun", () => {
  it("gives the same bytes under the same config", () => {
    const same = (log = sampleLog()) => void expect(writeLog(rerunLog(log).log)).toBe(writeLog(log));
    same();
    same(wandLog());
    fc.assert(fc.property(playedLogs, same), { numRuns: 20 });
  });

  it("adds credits that run out, and moves notes past them", () => {
    const game = createGame({ balance: 25 });
    game.playRound();
    const noted = { ...game.log, header: { ...game.log.header, notes: [{ seq: 3, text: "this reel" }] } };
    const { log, departures } = rerunLog(noted, presets.ways);
    expect(log.events[0]).toEqual({ seq: 1, type: "CreditsAdded", amount: presets.ways.startBalance });
    expect(log.header.notes).toEqual([{ seq: 4, text: "this reel" }]);
    expect(departures).toEqual([{ seq: 1, message: expect.stringContaining("the credits ran out") }]);
    expect(verifyLog(log)).toEqual({ ok: true });
  });

  it("drops only the part of a force that no longer fits", () => {
    const game = createGame();
    const { force } = forced("T_DEATH", 0, 1);
    game.playRound({ force: { ...force, draws: [{ spin: 9, name: "death.slashes", index: 0, value: 3 }] } });
    const { log, departures } = rerunLog(game.log, extendConfig(presets.lines, { features: { death: { spins: 2 } } }));
    expect(ofType(log.events, "RoundStarted")[0]!.force).toEqual(force);
    expect(departures).toMatchObject([{ seq: 1, message: expect.stringContaining("spin 9 never comes") }]);
  });

  it("plays a wand's rounds without the wand, where the config has none", () => {
    const recorded = wandLog();
    const { log, departures } = rerunLog(recorded, presets.lines);
    expect(log.header.start).toEqual({ balance: 10_000 });
    expect(ofType(log.events, "RoundEnded")).toHaveLength(3);
    // The joker that it started with, and five commands.
    expect(departures).toHaveLength(6);
    expect(verifyLog(cutLog(log, 1))).toEqual({ ok: true });
  });
});
