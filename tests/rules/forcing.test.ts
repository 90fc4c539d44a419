import { createGame, InputError, type Force } from "arcana-engine";
import { expect, it } from "vitest";
import { lands, ofType, only, playRound, QUIET, rolls, spinsOf, tarot } from "../support/rounds.ts";

const bare = (events: readonly object[]) => events.map((event) => ({ ...event, seq: 0, cause: 0 }));

it("leaves the other reels as they were when it forces a tarot", () => {
  const plain = ofType(playRound({ tarots: [] }), "ReelLanded");
  expect(ofType(playRound({ tarots: tarot("FOOL", 2) }), "ReelLanded")).toEqual(plain.toSpliced(2, 1));
});

it("takes the rolled tarots away with an empty list, or with a grid that has none", () => {
  const config = { tarots: { chancePercent: 100 } };
  expect(playRound({ config, tarots: [] })).not.toContainEvent("TarotLanded");
  expect(playRound({ config, grids: lands(QUIET) })).not.toContainEvent("TarotLanded");
});

it("changes only the draw that it names", () => {
  const tarots = tarot("CUPS", 0, 1);
  const plain = ofType(playRound({ tarots }), "CellRevealed");
  const value = plain[2]!.symbol === "KING" ? "DICE" : "KING";
  const forced = playRound({ tarots, draws: [{ spin: 0, name: "reveal.premium", index: 2, value }] });
  expect(ofType(forced, "CellRevealed")).toEqual(plain.with(2, { ...plain[2]!, symbol: value }));
});

it("leaves other spins alone, and the reels and mystery of the spin whose covers it forces", () => {
  const tarots = tarot("PRIESTESS", 0, 1);
  const plain = spinsOf(playRound({ tarots }));
  const forced = spinsOf(playRound({ tarots, draws: rolls(2, "priestess.covers", 15) }));
  expect(ofType(forced[2]!, "CoverPlaced")).toHaveLength(15);
  const drawn = (spin) => bare(only(spin, "ReelLanded", "TarotLanded", "MysteryChosen"));
  expect(drawn(forced[2])).toEqual(drawn(plain[2]));
  expect(forced.toSpliced(2, 1).map(bare)).toEqual(plain.toSpliced(2, 1).map(bare));
});

const death = tarot("DEATH", 0, 1);

it.each<[Force, RegExp]>([
  [{ tarots: tarot("CUP", 0) }, /force.tarots\[0\].tarotType: unknown tarot "T_CUP". Did you mean "T_CUPS"/],
  [{ tarots: [{ tarotType: "KING", columns: [0] }] }, /tarotType: unknown tarot "KING"/],
  [{ tarots: tarot("CUPS", 5) }, /force.tarots\[0\].columns\[0\]: must be at most 4, not 5/],
  [{ tarots: [...tarot("CUPS", 1), ...tarot("FOOL", 1)] }, /tarots\[1\].columns: two tarots on column 1/],
  [{ tarots: tarot("CUPS", 0), grids: lands("T_FOOL KEY KEY KEY KEY\n".repeat(3)) }, /two tarots on column 0/],
  [{ tarot: [] }, /force.tarot: unknown key "tarot". Did you mean "tarots"/],
  [{ grids: lands("KEY KEY KEY\n".repeat(5)) }, /grids\[0\].grid: spin 0 needs 5 columns of 3 symbols/],
  [{ grids: lands(QUIET.replace("KING", "KNIG")) }, /grid\[2\]\[1\]: unknown symbol "KNIG". Did you mean "KING"/],
  [{ grids: lands(QUIET.replace("KING", "T_FOOL")) }, /grid\[2\]: is a partial tarot column/],
  [{ grids: [...lands(QUIET), ...lands(QUIET)] }, /grids\[1\]: spin 0 is forced twice/],
  [{ tarots: [], grids: lands(QUIET, 1) }, /grids\[0\].spin: spin 1 never comes/],
  [{ tarots: death, grids: lands("T_FOOL KEY KEY KEY KEY\n".repeat(3), 1) }, /no tarot lands in spin 1/],
  [{ tarots: death, grids: lands(QUIET, 10) }, /spin 10 needs \d columns/],
  [{ tarots: death, draws: rolls(1, "death.slashes", 4) }, /draws\[0\].value: 4 is out of range.*1, 2, 3/],
  [{ tarots: death, draws: rolls(1, "death.slashes", "2") }, /"2" is out of range/],
  [{ tarots: death, draws: rolls(1, "death.slashes", 1, 1) }, /draws\[1\].index: draw 1 of "death.slashes" never/],
  [{ tarots: death, draws: rolls(1, "death.slash", 1) }, /draws\[0\].name: .*Did you mean "death.slashes"/],
  [{ tarots: death, draws: rolls(11, "death.slashes", 1) }, /spin 11 never comes: this round ends with spin 10/],
  [{ tarots: tarot("FOOL", 0, 1), draws: rolls(0, "fool.wilds", 4) }, /4 is out of range for fool.wilds/],
  [{ draws: rolls(0, "reels.symbol", "T_FOOL") }, /"T_FOOL" is out of range for reels.symbol/],
  [{ draws: [...rolls(0, "tarots.land", 1), ...rolls(0, "tarots.land", 0)] }, /draws\[1\]: .* is forced twice/],
])("refuses %j by name, and records nothing", (force, message) => {
  const game = createGame();
  const before = game.state;
  const heard: unknown[] = [];
  game.events$.subscribe((event) => heard.push(event));
  expect(() => game.playRound({ force })).toThrow(message);
  expect(() => game.playRound({ force })).toThrow(InputError);
  expect(game.state).toBe(before);
  expect(heard).toEqual([]);
  expect(game.playRound()).toEqual(createGame().playRound());
});
