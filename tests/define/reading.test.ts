import { createGame, stateAt } from "arcana-engine";
import { attach, defineFeature, event, field, mark, meter, pay, resize, value } from "arcana-engine/define";
import { checkGame } from "arcana-engine/testing";
import { expect, it } from "vitest";
import { playOnce, tinyGame } from "./support.ts";

const LIFETIMES = ["spin", "mode", "round"];
const METERS = LIFETIMES.map((lasts) => meter(lasts, { lasts }));
const Wax = mark("wax", { lasts: "round" });
const Mood = value("mood", { lasts: "spin" });

const Counted = event("Counted", {
  fields: { spin: field.whole(), mode: field.whole(), round: field.whole() },
  does: METERS.map((one) => one.set(one.name)),
});
const Waxed = event("Waxed", {
  fields: { cells: field.cells(), depth: field.optional(field.whole()) },
  does: [Wax.put("cells", "depth")],
});
const Scraped = event("Scraped", { fields: { cells: field.cells() }, does: [Wax.lift("cells")] });
const Stirred = event("Stirred", { fields: {}, does: [Mood.set({ is: "busy" })] });
const Shrunk = event("Shrunk", { fields: {}, does: [resize(2, 2)] });
const Priced = event("Priced", { fields: { cell: field.cell() }, does: [attach("cell", "prize", 5)] });
const Won = event("Won", { fields: { payout: field.whole() }, does: [pay({ payout: "payout" })] });
const events = [Counted, Waxed, Scraped, Stirred, Shrunk, Priced, Won];

const at = (col, row) => ({ col, row });

function count(spin) {
  spin.emit(Counted, Object.fromEntries(METERS.map((one) => [one.name, spin.board.read(one) + 1])));
}

it("reads a meter for as long as the state keeps it, and starts each round at 0", () => {
  const twice = defineFeature({ id: "TWICE", play: (spin) => ({ mode: { spins: 2, stepSpin: () => count(spin) } }) });
  const play = (spin) => {
    count(spin);
    spin.trigger(twice);
    spin.trigger(twice);
  };
  const table = createGame({ game: tinyGame({ events, features: [twice], play }) });

  for (const round of [table.playRound(), table.playRound()]) {
    const counts = round.filter(({ type }) => type === "Counted");
    expect(counts.map(({ spin }) => spin)).toEqual([1, 1, 1, 1, 1]);
    expect(counts.map(({ mode }) => mode)).toEqual([1, 2, 3, 1, 2]);
    expect(counts.map(({ round }) => round)).toEqual([1, 2, 3, 4, 5]);
    const kept = counts.map(({ seq }) => stateAt(table.log, seq - 1).meters);
    for (const name of LIFETIMES) {
      expect(kept.map((meters) => (meters[name]?.value ?? 0) + 1)).toEqual(counts.map((one) => one[name]));
    }
  }
});

it("reads marks in position order, with their last values, and none that is lifted or off the grid", () => {
  const seen = [];
  const play = (spin) => {
    const { board } = spin;
    spin.emit(Waxed, { cells: [at(2, 2), at(1, 0), at(0, 1)], depth: 1 });
    spin.emit(Waxed, { cells: [at(1, 0)], depth: 2 });
    spin.emit(Waxed, { cells: [at(0, 0)] });
    spin.emit(Scraped, { cells: [at(0, 1)] });
    seen.push(board.cellsOf(Wax).map((cell) => [cell, board.valueAt(cell, Wax)]));
    spin.emit(Shrunk, {});
    seen.push(board.cellsOf(Wax), [board.valueAt(at(0, 1), Wax), board.valueAt(at(2, 2), Wax)]);
  };
  playOnce(tinyGame({ events, play }));

  expect(seen).toEqual([
    [
      [at(0, 0), null],
      [at(1, 0), 2],
      [at(2, 2), 1],
    ],
    [at(0, 0), at(1, 0)],
    [undefined, undefined],
  ]);
});

it("reads a value, which is undefined until it is set", () => {
  const seen = [];
  const play = (spin) => {
    seen.push(spin.board.read(Mood));
    spin.emit(Stirred, {});
    seen.push(spin.board.read(Mood));
  };
  playOnce(tinyGame({ events, play })).table.playRound();

  expect(seen).toEqual([undefined, "busy", undefined, "busy"]);
});

it("lets a feature pay for what the paid spin marked, the same whether or not it is recorded", () => {
  const raid = defineFeature({
    id: "RAID",
    play: (spin) => void spin.emit(Won, { payout: spin.board.cellsOf(Wax).length }),
  });
  const play = (spin) => {
    spin.emit(Waxed, { cells: spin.draws.someOf("wax", spin.board.cells, 2) });
    if (spin.draws.happens("raid", 1, 2)) spin.trigger(raid);
  };
  const game = tinyGame({ events, features: [raid], play });

  expect(playOnce(game, { force: { feature: "RAID" } }).all("RoundEnded")[0].win).toBe(2);
  return checkGame(game);
}, 60_000);

it.each([
  [({ board }) => board.valueAt(at(0, 0), "prise"), 'unknown attached value "prise". Did you mean "prize"?'],
  [({ board }) => board.valueAt(at(0, 0), "wax"), '"wax" is a mark: pass the mark, not its name.'],
  [({ board }) => board.read(meter("honey", { lasts: "round" })), 'writes the meter "honey".'],
  [({ board }) => board.cellsOf(mark("frost", { lasts: "round" })), 'writes the mark "frost".'],
  [({ board }) => board.read(Wax), "For a mark, use cellsOf."],
  [({ board, draws }) => draws.oneOf("pick", board.cellsOf("B")), 'the draw "pick" has no items to choose from.'],
])("names a rule's slip (%#)", (play, message) => {
  expect(() => playOnce(tinyGame({ events, play }))).toThrow(message);
});
