import { createGame, presets } from "arcana-engine";
import { reels, tarot } from "arcana-engine/games";
import { describe, expect, it } from "vitest";
import { Table } from "../../engine/rules/table.ts";
import { configOf, ofType, play, strips } from "./support.ts";

const stopsOf = (events) => ofType(events, "ReelLanded").map(({ stop }) => stop);

function drawsOf(game, config, force) {
  const draws = [];
  new Table(game, config, { balance: 1000 }).run(
    { type: "PlayRound", seed: 1, round: 1, betPerLine: 1, force },
    (draw) => draws.push(draw),
  );
  return draws;
}

describe("a force", () => {
  it("stops a reel, and leaves the others as they were", () => {
    const [first, , ...rest] = stopsOf(createGame({ game: reels }).playRound());
    const forced = createGame({ game: reels }).playRound({ force: { stops: [{ col: 1, stop: 17 }] } });
    expect(stopsOf(forced)).toEqual([first, 17, ...rest]);
  });

  it("lands just so many scatters, with each such landing as likely as any other", () => {
    // One scatter: S on the first reel with either x, or one of its three x with S.
    const game = createGame({ config: configOf({ strips: { base: strips("Sxxx", "Sxx") } }) });
    const seen = {};
    for (let round = 0; round < 1500; round++) {
      const key = stopsOf(game.playRound({ force: { scatters: 1 } })).join();
      seen[key] = (seen[key] ?? 0) + 1;
    }
    expect(Object.keys(seen).sort()).toEqual(["0,1", "0,2", "1,0", "2,0", "3,0"]);
    for (const count of Object.values(seen)) expect(Math.abs(count - 300)).toBeLessThan(50);
  });

  it("goes to a bought round's first spin", () => {
    const game = createGame({ config: reels.presets.cascade });
    expect(stopsOf(game.playRound({ buy: true, force: { stops: [{ col: 0, stop: 9 }] } }))[0]).toBe(9);
  });

  it("paints a grid, whose reels then have a stop only where they show their strip", () => {
    expect(stopsOf(play({}, { force: { grids: [{ spin: 0, grid: strips("A", "x", "B") }] } }))).toEqual([
      undefined,
      0,
      undefined,
    ]);
  });

  it.each([
    [{ stops: [{ col: 1, stop: 2 }] }, "force.stops[0].stop: column 1 has stops 0 to 1, not 2."],
    [{ stops: [{ col: 2, stop: 0 }] }, "force.stops[0].col: the columns are 0 to 1, not 2."],
    [
      {
        stops: [
          { col: 0, stop: 0 },
          { col: 0, stop: 1 },
        ],
      },
      "column 0 is forced twice.",
    ],
    [{ scatters: 3 }, "force.scatters: the reels cannot show 3 scatters, only 0, 1, 2."],
    [{ scatters: 2, stops: [{ col: 0, stop: 1 }] }, "with these stops, the reels cannot show 2 scatters, only 0, 1."],
  ])("of %j is refused", (force, message) => {
    expect(() => play({ strips: { base: strips("Sx", "Sx") } }, { force })).toThrow(message);
  });

  it("has words, and controls", () => {
    const { shorthand, controls } = reels.forces;
    const force = {
      stops: [
        { col: 0, stop: 4 },
        { col: 2, stop: 17 },
      ],
    };
    expect(shorthand.read("stops:4,-,17")).toEqual(force);
    expect(shorthand.write({ ...force, scatters: 0 })).toEqual(["stops:4,-,17", "scatters:0"]);
    const [, scatters, stops] = controls(reels.config);
    expect([scatters.slots[0].max, scatters.force([3]), stops.force([4, null, 17, null, null])]).toEqual([
      5,
      { scatters: 3 },
      force,
    ]);
  });
});

describe("a draw", () => {
  it("of a stop is labelled by its reel, and by what it shows", () => {
    const config = configOf({ rows: 2, strips: { base: strips("AB", "x") } });
    expect(drawsOf(reels, config, { stops: [{ col: 0, stop: 1 }] })).toMatchObject([
      { name: "reels.stop", subject: { col: 0 }, overwritten: true, odds: [{ label: "0: A B" }, { label: "1: B A" }] },
      { name: "reels.stop", subject: { col: 1 }, overwritten: false },
    ]);
  });

  it("in the tarot slot is labelled by its cell or reel", () => {
    const draws = drawsOf(tarot, presets.lines, { tarots: [{ tarotType: "T_FOOL", columns: [1, 3] }] });
    const subjectsOf = (name) => draws.filter((draw) => draw.name === name).map(({ subject }) => subject);
    expect(subjectsOf("reels.symbol")[4]).toEqual({ col: 1, row: 1 });
    expect(subjectsOf("fool.wilds")).toEqual([{ col: 1 }, { col: 3 }]);
  });
});
