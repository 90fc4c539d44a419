import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { matchPatternIn } from "../../engine/log/search.ts";
import { lineageOf } from "../../engine/state/lineage.ts";
import { amount, BOARD, book, counter, ending, exportOf, losing, reveal, spots } from "./books.ts";
import { tumble, tumbling, winInfo, winning } from "./books.ts";
import { imported } from "./support.ts";

const cell = (col, row) => ({ col, row });

describe("a book as a round", () => {
  it("has its id, its mode's cost and its payout, in the file's order", async () => {
    const files = exportOf({ base: [losing(0)], bonus: { books: [winning(7, 390), losing(2)], cost: 1.25 } });
    const { log, all, findings } = await imported(files, { mode: "bonus" });
    expect(log.header).toMatchObject({ version: 2, start: { balance: 250 } });
    expect(all("RoundStarted").map(({ book, bet }) => [book, bet])).toEqual([
      [7, 125],
      [2, 125],
    ]);
    expect(all("RoundEnded").map(({ win, balance }) => [win, balance])).toEqual([
      [390, 515],
      [0, 390],
    ]);
    expect(findings).toEqual([]);
  });

  it("keeps each event with its type and fields, for patterns to test", async () => {
    const { log } = await imported([tumbling(1), winning(2, 600)]);
    expect(log.events.filter((event) => "index" in event)).toMatchObject([
      ...tumbling(1).events,
      ...winning(2, 600).events,
    ]);
    expect(matchPatternIn(log, "winInfo(totalWin>500)")).toMatchObject([{ totalWin: 600 }]);
    expect(matchPatternIn(log, "winInfo(wins.symbol=C, wins.meta.globalMult=1)")).toMatchObject([{ totalWin: 100 }]);
  });

  it("shows at each winInfo the board that won, without its padding and with its values", async () => {
    const { all, gridAt, findings } = await imported([tumbling(1)]);
    expect(all("winInfo").map(gridAt)).toEqual(["B A | A C | C W", "M:5 B | D C | C C"]);
    expect(gridAt(all("finalWin")[0])).toBe("M:5 B | F D | J G");
    expect(all("winInfo")[0].cells).toEqual([cell(0, 1), cell(1, 0), cell(2, 1)]);
    expect(findings).toEqual([]);
  });

  it("lets Why follow a symbol through its tumbles", async () => {
    const { log, vocabulary, stateAt } = await imported([tumbling(1)]);
    const lineage = lineageOf(log.events, (seq) => stateAt({ seq }), cell(1, 1), vocabulary);
    expect(lineage.slice(-2).map(({ event, at, after }) => [event.type, at, after.symbolId])).toEqual([
      ["SymbolsDropped", cell(1, 0), "D"],
      ["SymbolsFell", cell(1, 1), "D"],
    ]);
  });

  it("tumbles any board to 7×7, with reels of any heights, as the format says", async () => {
    const name = fc.constantFrom(..."ABCDEF");
    const reel = fc.array(fc.record({ name, next: name, goes: fc.boolean(), thenGoes: fc.boolean() }), {
      minLength: 3,
      maxLength: 7,
    });
    const text = (reels) => reels.map((one) => one.join(" ")).join(" | ");
    const property = fc.asyncProperty(
      fc.array(reel, { minLength: 1, maxLength: 7 }),
      fc.boolean(),
      async (reels, padding) => {
        const seen = (one) => (padding ? one.slice(1, -1) : one);
        let board = reels.map((one) => one.map(({ name }) => name));
        const [events, expected] = [[reveal(text(board))], []];
        for (const key of ["goes", "thenGoes"]) {
          const going = reels.map((one) => seen([...one.keys()]).filter((row) => one[row][key]));
          const fresh = going.map((rows, at) => rows.map((row) => reels[at][row].next));
          const explodingSymbols = going.flatMap((rows, reel) => rows.map((row) => ({ reel, row })));
          events.push({ ...tumble("0,0", text(fresh)), explodingSymbols }, winInfo());
          board = board.map((one, at) => [...fresh[at], ...one.filter((_, row) => !going[at].includes(row))]);
          expected.push(text(board.map(seen)));
        }
        const { all, gridAt, findings } = await imported([book(1, 0, events)], { padding });
        expect([all("winInfo").map(gridAt), findings]).toEqual([expected, []]);
      },
    );
    await fc.assert(property, { numRuns: 40, seed: 14 });
  });

  it("takes a full 7×7 grid, and a size that changes from spin to spin", async () => {
    const full = Array(7).fill("A B C D E F G").join(" | ");
    const events = [reveal(full), winInfo(["G", 10, "6,6"]), reveal("A | B C"), ...ending(10)];
    const { all, gridAt, findings } = await imported([book(1, 10, events)], { padding: false });
    expect([all("reveal").map(gridAt), findings]).toEqual([[full, "A | B C"], []]);
  });

  it.each([0, 1])("counts free spins, where the game counts from %i", async (first) => {
    const events = [
      ...[reveal(BOARD), { type: "freeSpinTrigger", totalFs: 2, positions: spots("0,1 2,2") }],
      ...[counter(first, 2), { type: "updateGlobalMult", globalMult: 3 }, reveal(BOARD)],
      ...[{ type: "freeSpinRetrigger", totalFs: 3, positions: [] }, amount("setTotalWin", 0)],
      ...[counter(first + 1, 3), reveal(BOARD), winInfo(["A", 40, "0,1"]), amount("setWin", 40)],
      ...[counter(first + 2, 3), reveal(BOARD), amount("freeSpinEnd", 40), amount("finalWin", 40)],
    ];
    const { all, stateAt, findings } = await imported([book(1, 40, events)]);
    expect(all("reveal").map((event) => stateAt(event).freeSpins?.left)).toEqual([undefined, 1, 1, 0]);
    expect(stateAt(all("freeSpinRetrigger")[0])).toMatchObject({ freeSpins: { left: 2 }, values: { globalMult: 3 } });
    expect(all("SpinSettled").map(({ win }) => win)).toEqual([0, 0, 40, 0]);
    expect(all("FeatureTriggered")).toMatchObject([{ cells: [cell(0, 0), cell(2, 1)] }]);
    expect([all("ModeExited")[0].win, findings]).toEqual([40, []]);
  });

  it("reads an older book's payout, which is in bets", async () => {
    const older = [3.9, 4].map((bets, id) => ({ ...winning(id, bets * 100), payoutMultiplier: bets }));
    const { all, findings } = await imported(exportOf({ base: { books: older, table: "0,1,390\n1,1,400\n" } }));
    expect([all("RoundEnded").map(({ win }) => win), findings]).toEqual([[390, 400], []]);
  });

  it("opens the books of a game that has no board", async () => {
    const { all, findings } = await imported([
      book(1, 200, [{ type: "rolled", result: 97, win: 200 }]),
      book(2, 0, []),
    ]);
    expect([all("SpinSettled").map(({ win }) => win), findings]).toEqual([[200, 0], []]);
  });
});

describe("an event of the game's own", () => {
  const sticky = { type: "stuck", wilds: [{ reel: 1, row: 2, mult: 4, as: "W" }], deep: { at: { reel: 0, row: 1 } } };

  it("is kept, has its positions as cells, and can be tested to any depth", async () => {
    const { log, all, vocabulary } = await imported([
      book(1, 0, [reveal(BOARD), sticky, { type: "stuck", wilds: [] }]),
    ]);
    expect(all("stuck")[0]).toMatchObject({ ...sticky, cells: [cell(1, 1), cell(0, 0)] });
    expect(vocabulary.describe(all("stuck")[0])).toBe("mult 4, as W, at (1,1) (0,0)");
    expect(matchPatternIn(log, "stuck(wilds.mult>3, deep.at.row=1)")).toHaveLength(1);
  });

  it("keeps values of any form, under the nearest name where a log cannot have theirs", async () => {
    const odd = { type: "free-spin", cause: 1, cells: "mine", "a b": null, table: { 3: [1, "x"] }, mixed: 1 };
    const events = [odd, { type: "free-spin", mixed: { a: true } }, { type: "RoundEnded" }];
    const { all } = await imported([book(1, 0, events)]);
    expect(all("free_spin")).toMatchObject([
      { cause_: 1, cells_: "mine", a_b: null, table: odd.table, mixed: 1 },
      { mixed: { a: true } },
    ]);
    expect(all("RoundEnded_")).toHaveLength(1);
  });

  const expanding = book(1, 20, [
    ...[counter(0, 2), reveal("X A B Y | X C D Y"), { type: "stuck", wilds: sticky.wilds }],
    ...[counter(1, 2), reveal("X B W Y | X C C Y"), winInfo(["B", 20, "0,1 1,1"]), ...ending(20)],
  ]);
  const column = { col: "wilds.reel" };

  it("does what an events file says: here a wild fills its reel, and stays", async () => {
    const does = [
      { op: "place", at: column, symbol: { is: "W" } },
      { op: "attach", at: "cells", name: "multiplier", value: "wilds.mult" },
      { op: "hold", at: column },
    ];
    const { all, gridAt, findings } = await imported([expanding], { events: { events: [{ type: "stuck", does }] } });
    expect([gridAt(all("winInfo")[0]), findings]).toEqual(["B W | W W:4", []]);
    expect((await imported([expanding])).findings).toHaveLength(1);
  });

  it("may take a symbol from one of its fields", async () => {
    const events = [{ type: "stuck", does: [{ op: "place", at: "cells", symbol: "wilds.as" }] }];
    const { all, gridAt } = await imported([expanding], { events });
    expect(gridAt(all("stuck")[0])).toBe("A B | C W");
  });

  it("refuses an events file that names a field which the books lack, by its line", async () => {
    const events = [{ type: "stuck", does: [{ op: "hold", at: { col: "wild.reel" } }] }];
    await expect(imported([expanding], { events })).rejects.toThrow(
      /^events\.json:8: \[0\]\.does\[0\]\.at\.col: .*wild\.reel/,
    );
  });
});

describe("findings", () => {
  const changed = (original, index, change) => ({
    ...original,
    events: original.events.map((event, at) => (at === index ? { ...event, ...change } : event)),
  });

  it.each([
    [
      changed(winning(3), 1, winInfo(["A", 50, "0,1 1,2"])),
      "event 1 (winInfo): wins[0] pays for A, but (1,1) holds C.",
    ],
    [
      changed(winning(3), 1, winInfo(["X", 50, "0,0"])),
      "event 1 (winInfo): wins[0] is on reel 0, row 0, which players",
    ],
    [
      changed(tumbling(3), 6, tumble("1,2 2,1 2,2", " | H | I")),
      "event 6 (tumbleBoard): reel 2 loses 2 symbols and gains 1",
    ],
    [
      changed(tumbling(3), 6, tumble("1,2 2,1 2,2", "K | H | I J")),
      "event 6 (tumbleBoard): reel 0 loses 0 symbols and gains 1",
    ],
    [changed(winning(3), 1, { totalWin: 60 }), "event 1 (winInfo): totalWin is 60, but its wins come to 50."],
    [
      changed(tumbling(3), 5, { amount: 100 }),
      "event 5 (updateTumbleWin): amount is 100, but the spin's wins come to 130.",
    ],
    [changed(winning(3), 2, { amount: 70 }), "event 2 (setWin): amount is 70, but the spin's wins come to 50."],
    [changed(winning(3), 3, { amount: 0 }), "event 3 (setTotalWin): amount is 0, but the spins come to 50."],
    [
      { ...winning(3), payoutMultiplier: 60 },
      "event 4 (finalWin): amount is 50, but the book's payoutMultiplier is 60.",
    ],
    [winning(3, 55), "event 4 (finalWin): it pays 55, which is no multiple of 10."],
    [changed(losing(3), 0, { board: "none" }), "event 0 (reveal): board must be a list of reels"],
  ])("names one bug once, and the log opens at it: %#", async (faulty, text) => {
    const { log, findings, books } = await imported([winning(2), faulty, losing(4)]);
    expect(findings).toEqual([expect.stringContaining(`book 3, ${text}`)]);
    for (const { header, events } of [log, await books.logAt(1)]) {
      expect(events[header.at - 1].index).toBe(Number(/\d+/.exec(text)[0]));
      expect(header.notes).toMatchObject([{ seq: header.at }]);
    }
  });

  it("holds each book against its row of the table", async () => {
    const files = exportOf({ base: { books: [winning(1), losing(2)], table: "1,5,60\n3,5,0\n" } });
    expect((await imported(files)).findings).toEqual([
      "book 1, event 4 (finalWin): it pays 50, but the table says 60.",
      "book 2, event 2 (finalWin): the table's row in its place is that of book 3.",
    ]);
  });

  it("knows a wild that only a later book marks, also where that one is not chosen", async () => {
    const unmarked = JSON.parse(JSON.stringify(winning(1)).replace(',"wild":true', ""));
    expect((await imported([unmarked])).findings).toHaveLength(1);
    expect((await imported([unmarked, winning(2)], { ids: [[1, 1]] })).findings).toEqual([]);
  });

  it("allows for the cap, also in a book that does not name it", async () => {
    const capped = (id, ...cap) => book(id, 700, [reveal(BOARD), winInfo(["A", 900, "0,1"]), ...cap, ...ending(700)]);
    const { all, findings } = await imported([capped(1), capped(2, amount("wincap", 700))]);
    expect([all("SpinSettled").map(({ win }) => win), findings]).toEqual([[700, 700], []]);
    expect((await imported([capped(1)])).findings).toHaveLength(1);
  });

  it("allows for what a game's own event pays, and for no other", async () => {
    const withOwn = (own) => [
      book(1, 150, [...winning(1).events.slice(0, 2), own, amount("setWin", 150), ...ending(150)]),
    ];
    for (const own of [
      { type: "boost", factor: 3 },
      { type: "coins", totalWin: 100 },
    ]) {
      const { all, findings } = await imported(withOwn(own));
      expect([all("WinAdded")[0].payout, findings]).toEqual([100, []]);
    }
    expect((await imported(withOwn({ type: "sparkled", reel: 3, row: 1, size: 2 }))).findings).toHaveLength(1);
  });
});
