import { readLog, stateAt, writeLog } from "arcana-engine";
import {
  attach,
  clear,
  defineFeature,
  event,
  field,
  hold,
  mark,
  meter,
  move,
  pay,
  place,
  release,
  resize,
  value,
} from "arcana-engine/define";
import { checkGame } from "arcana-engine/testing";
import { expect, it } from "vitest";
import { cells } from "../support/rounds.ts";
import { picture, playOnce, tinyGame } from "./support.ts";

const some = { cells: field.cells() };
const Placed = event("Placed", { fields: { ...some, symbol: field.symbol() }, does: [place("cells", "symbol")] });
const Stacked = event("Stacked", { fields: some, does: [place("cells", { is: "W" }, { tall: true })] });
const Cleared = event("Cleared", { fields: some, does: [clear("cells")] });
const Moved = event("Moved", { fields: { from: field.cells(), to: field.cells() }, does: [move("from", "to")] });
const Held = event("Held", { fields: some, does: [hold("cells")] });
const Released = event("Released", { fields: some, does: [release("cells")] });
const Priced = event("Priced", {
  fields: { coins: field.list(field.object({ cell: field.cell(), prize: field.whole() })) },
  does: [attach("coins.cell", "prize", "coins.prize")],
});
const Resized = event("Resized", {
  fields: { cols: field.whole(), heights: field.list(field.whole()) },
  does: [resize("cols", "heights")],
});
const Won = event("Won", { fields: { payout: field.whole() }, does: [pay({ payout: "payout" })] });
const EVENTS = [Placed, Stacked, Cleared, Moved, Held, Released, Priced, Resized, Won];

/** Every game here must also keep its board equal to its events' grid. */
function played(play, more = {}) {
  const game = tinyGame({ events: EVENTS, play, ...more });
  checkGame(game, { rounds: 1 });
  return playOnce(game);
}

/** The paid spin starts a mode, in which `start` and each of `spins` run in turn. */
function playedInMode(start, spins, events = []) {
  const feature = defineFeature({
    id: "BONUS",
    events,
    play: (spin) => ({
      mode: { spins: spins.length, start: () => start(spin), stepSpin: () => spins[spin.number - 1](spin) },
    }),
  });
  return played((spin) => spin.trigger(feature), { features: [feature] });
}

it("places one symbol in many cells, and clears cells", () => {
  const { after } = played((spin) => {
    spin.emit(Placed, { cells: cells("0,0 2,1"), symbol: "B" });
    spin.emit(Cleared, { cells: cells("1,2") });
  });
  expect(picture(after("Placed"))).toBe("BAA/AAB/AAA");
  expect(picture(after("Cleared"))).toBe("BAA/AAB/A.A");
});

it("moves all cells at once, so that two can swap, each with its values", () => {
  const { after } = played((spin) => {
    spin.emit(Placed, { cells: cells("0,0"), symbol: "B" });
    spin.emit(Priced, { coins: [{ cell: { col: 0, row: 0 }, prize: 5 }] });
    spin.emit(Moved, { from: cells("0,0 1,0 2,2"), to: cells("1,0 0,0 2,1") });
    expect(spin.board.valueAt({ col: 1, row: 0 }, "prize")).toBe(5);
  });
  expect(picture(after("Moved"))).toBe("ABA/AAA/AA.");
  expect(after("Moved").grid[1][0].values).toEqual({ prize: 5 });
  expect(after("Moved").grid[0][0].values).toBeUndefined();
});

it("drops a symbol's values when its cell is written", () => {
  const { after } = played((spin) => {
    spin.emit(Priced, { coins: cells("0,0 0,1").map((cell) => ({ cell, prize: cell.row + 1 })) });
    spin.emit(Placed, { cells: cells("0,0"), symbol: "A" });
  });
  expect(after("Placed").grid[0].map((cell) => cell.values)).toEqual([undefined, { prize: 2 }, undefined]);
});

it("breaks a tall symbol when one of its cells is written", () => {
  const { after } = played((spin) => {
    spin.emit(Stacked, { cells: cells("1,0 1,1 1,2") });
    spin.emit(Placed, { cells: cells("1,2"), symbol: "B" });
  });
  expect(after("Stacked").grid[1].map((cell) => cell.tall)).toEqual(Array(3).fill({ row: 0, rows: 3 }));
  expect(after("Placed").grid[1].map((cell) => cell.tall)).toEqual(Array(3).fill(undefined));
  expect(picture(after("Placed"))).toBe("AWA/AWA/ABA");
});

it("resizes to columns of different heights, and starts the next round at the first size", () => {
  const { after, table } = played((spin) => spin.emit(Resized, { cols: 4, heights: [2, 4, 3, 1] }));
  expect(picture(after("Resized"))).toBe("AAA./AAA / AA / .  ");
  const next = table.playRound();
  expect(next).toContainEvent({ type: "SpinStarted", cols: 3, rows: 3 });
});

it("keeps a held cell through a mode's landings until it is released", () => {
  const { after } = playedInMode(
    (spin) => spin.emit(Held, { cells: cells("1,1") }),
    [
      (spin) => {
        spin.land(() => "B");
        spin.emit(Released, { cells: cells("1,1") });
      },
      (spin) => spin.land(() => "C"),
    ],
  );
  expect(picture(after("SpinStarted", 1))).toBe(".../.A./...");
  expect(picture(after("SpinSettled", 1))).toBe("BBB/BAB/BBB");
  expect(picture(after("SpinSettled", 2))).toBe("CCC/CCC/CCC");
});

it("keeps a mark, a meter or a value for its spin, its mode or its round", () => {
  const Kept = event("Kept", {
    fields: some,
    does: [
      mark("frame", { lasts: "spin" }).put("cells"),
      meter("keys", { lasts: "mode" }).set(2, 5),
      value("level", { lasts: "round" }).set(3),
    ],
  });
  const land = (spin) => spin.land(() => "B");
  const keep = (spin) => (land(spin), spin.emit(Kept, { cells: cells("0,0") }));
  const { after, table } = playedInMode(() => {}, [keep, land], [Kept]);
  const names = ({ marks, meters, values }) => Object.keys({ ...marks, ...meters, ...values });

  expect(after("Kept")).toMatchObject({
    marks: { frame: [{ cells: cells("0,0") }] },
    meters: { keys: { value: 2, goal: 5 } },
    values: { level: 3 },
  });
  expect(names(after("SpinStarted", 2))).toEqual(["keys", "level"]);
  expect(names(after("RoundEnded"))).toEqual(["level"]);
  const [started] = table.playRound();
  expect(names(stateAt(table.log, started.seq))).toEqual([]);
});

it("settles a spin once, after any number of wins, under all its multipliers", () => {
  const { all, table } = played((spin) => {
    spin.emit(Won, { payout: 3 });
    spin.multiply(2);
    spin.emit(Won, { payout: 4 });
    spin.multiply(5);
  });
  expect(all("SpinSettled")).toMatchObject([{ baseWin: 7, multiplier: 10, win: 70 }]);
  expect(table.state.balance).toBe(10_000 - 1 + 70);
});

it("gives the same states from a log's text, where the game's code is absent", () => {
  const { table, events } = played((spin) => {
    spin.emit(Stacked, { cells: cells("0,0 0,1") });
    spin.emit(Resized, { cols: 3, heights: [4, 3, 3] });
    spin.emit(Moved, { from: cells("0,0 0,1"), to: cells("0,2 0,3") });
  });
  const read = readLog(writeLog(table.log));
  expect(picture(stateAt(read))).toBe(".AA/.AA/WAA/W  ");
  for (const { seq } of events) expect(stateAt(read, seq)).toEqual(stateAt(table.log, seq));
});

it("records a list as it was when it was emitted", () => {
  const { all } = played((spin) => {
    const list = cells("0,0");
    spin.emit(Cleared, { cells: list });
    list.push({ col: 1, row: 1 });
  });
  expect(all("Cleared")[0].cells).toEqual(cells("0,0"));
});
