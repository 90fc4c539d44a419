import { createGame, matchPattern, spinResultOf, stateAt, type Force } from "arcana-engine";
import { expect, it } from "vitest";
import { generalStateAt } from "../../engine/log/state-at.ts";
import { formatGrid } from "../../engine/state/grid-text.ts";
import { cells, lands, QUIET, rolls, tarot } from "../support/rounds.ts";
import { vocabulary } from "../support/tarot.ts";

function play(force: Force) {
  const game = createGame();
  game.playRound({ force });
  const { log } = game;
  return { log, after: (pattern: string) => stateAt(log, matchPattern(log, pattern)[0]!.seq) };
}

it("starts empty, takes the bet at once, and gives the win at the round's end", () => {
  const { log, after } = play({ grids: lands("KEY KEY KEY RING DICE\n".repeat(3)) });
  expect(stateAt(log, 0)).toMatchObject({ balance: 10_000, mode: "BASE", grid: Array(5).fill([null, null, null]) });
  expect(after("RoundStarted").balance).toBe(9_975);
  expect(after("SpinSettled").balance).toBe(9_975);
  expect(after("RoundEnded").balance).toBe(9_975 + 25 * 10);
});

it("locks a tarot column while it stands whole", () => {
  const draws = [...rolls(0, "lovers.anchor", 9, 12), ...rolls(0, "lovers.reach", 1)];
  const { after } = play({ tarots: [...tarot("LOVERS", 0, 1), ...tarot("FOOL", 2), ...tarot("CUPS", 4)], draws });
  const locks = (pattern: string) =>
    after(pattern).grid.map((column) => column.filter((cell) => cell?.isLocked).length);
  expect(locks("FeatureTriggered")).toEqual([3, 3, 3, 0, 3]);
  expect(after("TarotRemoved").grid[0]).toEqual([null, null, null]);
  expect(locks("SpinSettled")).toEqual([0, 0, 3, 0, 0]);
});

it("masks a covered cell until it flips, and locks no mystery tarot", () => {
  const draws = [
    ...rolls(1, "priestess.covers", 1),
    ...rolls(1, "priestess.cell", 4),
    ...rolls(1, "priestess.mystery", "T_FOOL"),
  ];
  const { log, after } = play({ tarots: tarot("PRIESTESS", 0, 1), grids: lands(QUIET, 1), draws });
  expect(after("MysteryChosen").mode).toBe("FEATURE_PRIESTESS");
  const covered = generalStateAt(log, matchPattern(log, "MysteryChosen")[0]!.seq);
  expect(formatGrid(covered, vocabulary)[2]).toMatch(/^1 +CUP +\?RING +KING/);
  expect(after("CoverFlipped").grid[1]![1]).toStrictEqual({ col: 1, row: 1, symbolId: "T_FOOL", isLocked: false });
  expect(after("ModeExited").mode).toBe("BASE");
});

it("keeps every cell in place as the grid grows, and is 5×3 again in the next round", () => {
  const game = createGame();
  const [{ seq }] = matchPattern(game.playRound({ force: { tarots: tarot("DEATH", 0, 1) } }), "GridExpanded");
  const before = stateAt(game.log, seq - 1).grid;
  expect(stateAt(game.log, seq).grid).toEqual([...before.map((column) => [...column, null]), Array(4).fill(null)]);
  game.playRound({ force: { tarots: [] } });
  expect(game.state.grid.map((column) => column.length)).toEqual([3, 3, 3, 3, 3]);
});

it("sums a spin up as a SpinResult", () => {
  const grids = lands("T_FOOL T_FOOL KEY RING DICE\n".repeat(3));
  const { log } = play({ grids, draws: rolls(0, "fool.wilds", 3, 3) });
  const result = spinResultOf(stateAt(log));
  expect(result).toMatchObject({
    tarotColumns: [0, 1].map((col) => ({ col, tarotType: "T_FOOL" })),
    feature: { type: "FOOL", count: 2, columns: [0, 1] },
    multiplier: 3,
    totalPayout: 25 * 10 * 3,
  });
  const line = { paylineIndex: 0, symbol: "KEY", matchCount: 3, payout: 10, cells: cells("0,1 1,1 2,1") };
  expect(result.wins[0]).toMatchObject(line);
  expect(() => spinResultOf(stateAt(log, 0))).toThrow("no spin yet");
});

it("freezes no part of a log that it reads", () => {
  const log = structuredClone(play({ tarots: tarot("DEATH", 0, 1) }).log);
  const frozen = (value: unknown): boolean =>
    typeof value === "object" && value !== null && (Object.isFrozen(value) || Object.values(value).some(frozen));
  for (const { seq } of matchPattern(log, "SpinSettled")) stateAt(log, seq);
  expect(frozen(log)).toBe(false);
});

it.each([-1, 1.5, 10, NaN])("refuses position %d in a log of nine events", (position) => {
  expect(() => stateAt(play({ grids: lands(QUIET) }).log, position)).toThrow("runs from 0 to 9");
});

it("seeks in a log that has grown since the last seek", () => {
  const game = createGame();
  const log = { header: game.log.header, events: [...game.playRound()] };
  stateAt(log);
  for (let round = 0; round < 50; round++) log.events.push(...game.playRound());
  expect(stateAt(log)).toEqual(game.state);
});
