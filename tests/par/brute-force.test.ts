import { presets } from "arcana-engine";
import { reels } from "arcana-engine/games";
import { describe, expect, it } from "vitest";
import { configOf, strips } from "../reels/support.ts";
import { slot } from "../support/tarot.ts";
import { near, recordsOf, rowsOf, sheetOf, sum } from "./support.ts";

const PAYS = { W: [0, 9, 25], S: [0, 1, 4], A: [0, 2, 10], B: [0, 0, 3] };
const STRIPS = { base: strips("AWBSB", "ASBW", "BASx"), free: strips("AWB", "WAS", "AB") };
const LINES = [
  [0, 0, 0],
  [1, 0, 1],
];
const AWARDS = [0, 1, 2];
const [LINE_BETS, WILD_FACTOR, FREE_FACTOR, COST] = [2, 2, 3, 20];

const tiny = (part = {}) =>
  configOf({
    rows: 2,
    paySystem: "lines",
    paylines: LINES,
    symbols: Object.entries(PAYS).map(([id, payValues]) => ({
      id,
      payValues,
      ...(id === "W" && { winMultiplier: WILD_FACTOR }),
    })),
    strips: STRIPS,
    freeSpins: { awards: AWARDS, multiplier: FREE_FACTOR },
    ...part,
  });

/** Every way to take one entry from each list. */
const choicesOf = (lists) => lists.reduce((all, list) => all.flatMap((had) => list.map((one) => [...had, one])), [[]]);
const runOf = (cells, fits) => [...cells, undefined].findIndex((cell) => !cell || !fits(cell));
const payOf = (symbol, count) => PAYS[symbol]?.[count - 1] ?? 0;

function lineWins(grid) {
  return LINES.map((rows) => {
    const cells = rows.map((row, col) => grid[col][row]);
    const wilds = runOf(cells, (cell) => cell === "W");
    const symbol = cells[wilds];
    const count = runOf(cells, (cell) => cell === symbol || cell === "W");
    const factor = cells.slice(0, count).includes("W") ? WILD_FACTOR : 1;
    const pay = symbol === "S" ? 0 : payOf(symbol, count);
    const alone = { symbol: "W", count: wilds, pay: payOf("W", wilds), factor: 1 };
    return alone.pay > pay * factor ? alone : { symbol, count, pay, factor };
  });
}

function waysWins(grid) {
  return ["W", "A", "B"].flatMap((symbol) => {
    const fitting = grid.map((column) => column.filter((cell) => cell === symbol || cell === "W"));
    const count = runOf(fitting, ({ length }) => length > 0);
    const ways = choicesOf(fitting.slice(0, count)).filter((way) => way.includes(symbol));
    return ways.map(() => ({ symbol, count, pay: payOf(symbol, count), factor: 1 }));
  });
}

function spinsOn(reelStrips, winsOn, part, factor) {
  const windows = reelStrips.map((strip) => strip.map((top, stop) => [top, strip[(stop + 1) % strip.length]]));
  return choicesOf(windows).map((grid, _, { length }) => {
    const scatters = grid.flat().filter((cell) => cell === "S").length;
    const scattered = { symbol: "S", count: scatters, pay: payOf("S", scatters) * LINE_BETS, factor: 1 };
    const wins = [...winsOn(grid), scattered].filter(({ pay }) => pay > 0);
    return { chance: 1 / length, scatters, wins: wins.map((win) => ({ ...win, part, factor: win.factor * factor })) };
  });
}

const worthOf = (wins) => sum(wins.map(({ pay, factor }) => pay * factor));

/** Every round that the game has, with its chance. */
function roundsOf({ winsOn = lineWins, cap = Infinity, bought = false } = {}) {
  const free = spinsOn(STRIPS.free, winsOn, "Free spins", FREE_FACTOR);
  const playOn = (round, left) =>
    left === 0 || worthOf(round.wins) >= cap
      ? [{ ...round, win: Math.min(cap, worthOf(round.wins)) }]
      : free.flatMap(({ chance, wins }) =>
          playOn({ ...round, chance: round.chance * chance, wins: [...round.wins, ...wins] }, left - 1),
        );
  if (bought) return playOn({ chance: 1, wins: [] }, 1);
  return spinsOn(STRIPS.base, winsOn, "Base game", 1).flatMap((paid) => playOn(paid, AWARDS[paid.scatters - 1] ?? 0));
}

const meanOf = (rounds, amountOf) => sum(rounds.map((round) => round.chance * Number(amountOf(round))));

/** Part, symbol, count, pay, mean multiplier, hits a round, 1 in, and return. */
function paysOf(rounds, part, cost = LINE_BETS) {
  const own = ({ wins }) => wins.filter((win) => win.part === part);
  const rows = choicesOf([Object.keys(PAYS), [3, 2, 1]]).flatMap(([symbol, count]) => {
    const winsOf = (round) => own(round).filter((win) => win.symbol === symbol && win.count === count);
    const hits = meanOf(rounds, (round) => winsOf(round).length);
    const worth = meanOf(rounds, (round) => worthOf(winsOf(round)));
    const pay = payOf(symbol, count) * (symbol === "S" ? LINE_BETS : 1);
    return hits > 0 ? [[part, symbol, count, pay, worth / pay / hits, hits, 1 / hits, worth / cost]] : [];
  });
  const whole = meanOf(rounds, (round) => worthOf(own(round))) / cost;
  return [...rows, [part, "Subtotal", null, null, null, null, null, whole]];
}

const shownPays = (sheet, title = "Pays") =>
  recordsOf(sheet, title).map((row) =>
    ["Part", "Symbol or prize", "Count", "Pay", "Mean ×", "Hits a round", "1 in", "Return", "Basis"].map(
      (name) => row[name],
    ),
  );
const exact = (rows) => near(rows.map((cells) => [...cells, "exact"]));

describe("the PAR sheet of a tiny game", () => {
  it("equals brute force cell by cell, under a cap and with a buy", async () => {
    const cap = 40 * LINE_BETS;
    const sheet = await sheetOf(reels, tiny({ maxWin: 40, buy: { cost: COST } }), 100_000);
    const rounds = roundsOf({ cap });
    const mean = (amountOf) => meanOf(rounds, amountOf);
    const rtp = mean(({ win }) => win / LINE_BETS);
    const deviation = Math.sqrt(mean(({ win }) => (win / LINE_BETS - rtp) ** 2));
    const cut = mean(({ win, wins }) => win - worthOf(wins)) / LINE_BETS;
    const [hitRate, capped] = [mean(({ win }) => win > 0), mean(({ win }) => win === cap)];
    const [base, free] = [paysOf(rounds, "Base game"), paysOf(rounds, "Free spins")];
    const [two, three] = [2, 3].map((count) => mean(({ scatters }) => scatters === count));
    expect(Math.min(-cut, two, three)).toBeGreaterThan(0);

    expect(shownPays(sheet)).toEqual(
      exact([
        ...base,
        ...free,
        ["Whole round", "Cut by the cap", null, null, null, capped, 1 / capped, cut],
        ["Whole round", "Total", null, null, null, null, null, rtp],
      ]),
    );
    const inCycle = recordsOf(sheet, "Pays").flatMap((row) => row["Hits a cycle"] ?? []);
    expect(inCycle).toEqual(base.slice(0, -1).map((row) => Math.round(row[5] * 5 * 4 * 4)));
    expect(rowsOf(sheet, "Main figures")).toEqual(
      exact([
        ["Return", rtp, null],
        ["Hit rate", hitRate, 1 / hitRate],
        ["Standard deviation, in bets", deviation, null],
        ["Volatility index at 90%", 1.644854 * deviation, null],
        ["Volatility index at 95%", 1.959964 * deviation, null],
        ["Largest win, in bets", 40, null],
        ["Chance of so large a win", capped, 1 / capped],
        ["Chance of reaching the cap", capped, 1 / capped],
      ]),
    );
    expect(rowsOf(sheet, "Return by part")).toEqual(
      exact([
        ["Base game", base.at(-1).at(-1), null],
        ["Free spins", free.at(-1).at(-1), free.at(-1).at(-1) / (two + three)],
        ["Cut by the cap", cut, null],
        ["Total", rtp, null],
      ]),
    );
    const triggers = [
      [2, two],
      [3, three],
      ["any", two + three],
    ];
    expect(rowsOf(sheet, "Triggers")).toEqual(exact(triggers.map(([n, odds]) => ["Free spins", n, odds, 1 / odds])));

    const bin = (label, holds) => {
      const chance = mean(({ win }) => holds(win / LINE_BETS));
      return [label, chance, chance ? 1 / chance : null, mean(({ win }) => (holds(win / LINE_BETS) * win) / LINE_BETS)];
    };
    const ends = [1, 2, 5, 10, 20, 50];
    expect(rowsOf(sheet, "Wins by size")).toEqual(
      exact([
        bin("No win", (bets) => bets === 0),
        bin("Under 1", (bets) => bets > 0 && bets < 1),
        ...ends.slice(1).map((to, at) => bin(`${ends[at]} to ${to}`, (bets) => bets >= ends[at] && bets < to)),
        ["Total", 1, null, rtp],
      ]),
    );
    const reach = (after) => (1.959964 * deviation) / Math.sqrt(after);
    expect(rowsOf(sheet, "The return's 95% range")).toEqual(
      exact([1e3, 1e4, 1e5, 1e6, 1e7].map((after) => [after, rtp - reach(after), rtp + reach(after)])),
    );

    const bought = roundsOf({ cap, bought: true });
    expect(shownPays(sheet, "Bought round: pays").slice(0, -2)).toEqual(
      exact(paysOf(bought, "Free spins", COST * LINE_BETS)),
    );
    const boughtReturn = meanOf(bought, ({ win }) => win) / COST / LINE_BETS;
    expect(rowsOf(sheet, "Bought round: main figures")[0]).toEqual(exact([["Return", boughtReturn, null]])[0]);

    expect(rowsOf(sheet, "Paytable")).toEqual([
      ["W", "line bets", 9, 25],
      ["S", "whole bets", 1, 4],
      ["A", "line bets", 2, 10],
      ["B", "line bets", null, 3],
    ]);
    expect(rowsOf(sheet, "Counts on strips.base")).toEqual([
      ["W", 1, 1, 0, 2],
      ["S", 1, 1, 1, 3],
      ["A", 1, 1, 1, 3],
      ["B", 2, 1, 1, 4],
      ["x", 0, 0, 1, 1],
      ["Stops", 5, 4, 4, 13],
    ]);
    expect(rowsOf(sheet, "Strips").slice(2)).toEqual([
      [2, "B", "B", "S", "B", "S", null],
      [3, "S", "W", "x", null, null, null],
      [4, "B", null, null, null, null, null],
    ]);
    expect(rowsOf(sheet, "Paylines")).toEqual(LINES.map((rows, line) => [line, ...rows]));
  });

  it.each([
    ["lines", lineWins],
    ["ways", waysWins],
  ])("has the same pays on %s by closed form, where it may not play every outcome", async (paySystem, winsOn) => {
    const sheet = await sheetOf(reels, tiny({ paySystem }), 100);
    const rounds = roundsOf({ winsOn });
    const whole = ["Whole round", "Total", null, null, null, null, null, meanOf(rounds, ({ win }) => win) / LINE_BETS];
    expect(shownPays(sheet)).toEqual(exact([...paysOf(rounds, "Base game"), ...paysOf(rounds, "Free spins"), whole]));
    expect(recordsOf(sheet, "Main figures")[1]).toMatchObject({ Figure: "Hit rate", Basis: "sampled" });
  });

  it("has intervals that hold the true figures, where it samples", async () => {
    const sheet = await sheetOf(reels, tiny({ maxWin: 40 }), 20_000);
    const rounds = roundsOf({ cap: 40 * LINE_BETS });
    const rtp = meanOf(rounds, ({ win }) => win / LINE_BETS);
    const central = (power) => meanOf(rounds, ({ win }) => (win / LINE_BETS - rtp) ** power);
    const hitRate = meanOf(rounds, ({ win }) => win > 0);
    const rest = ({ win, wins }) => (win - worthOf(wins.filter(({ part }) => part === "Base game"))) / LINE_BETS;
    const truths = [
      [rtp, meanOf(rounds, (round) => rest(round) ** 2) - meanOf(rounds, rest) ** 2, "exact + sampled"],
      [hitRate, hitRate * (1 - hitRate), "sampled"],
      [Math.sqrt(central(2)), (central(4) - central(2) ** 2) / (4 * central(2)), "sampled"],
    ];
    truths.forEach(([truth, variance, basis], at) => {
      const { Value, "Value ±": margin, Basis } = recordsOf(sheet, "Main figures")[at];
      expect(Basis).toBe(basis);
      expect(margin / (1.96 * Math.sqrt(variance / 20_000))).toBeCloseTo(1, 1);
      expect(Math.abs(Value - truth)).toBeLessThan(1.5 * margin);
    });
  });
});

it("gives the tarot slot's line wins as every filling of a line does", async () => {
  const weights = { WILD: 2, COIN: 5, KING: 1 };
  const symbols = presets.lines.symbols.map((one) =>
    one.tier === "TAROT" ? one : { ...one, baseWeight: weights[one.id] ?? 0 },
  );
  const config = { ...presets.lines, symbols, tarots: { ...presets.lines.tarots, chancePercent: 0 } };
  const pay = (id, run) => (run < 3 ? 0 : symbols.find((one) => one.id === id).payValues[run - 1]);
  const hits = {};
  for (const cells of choicesOf(new Array(5).fill(Object.keys(weights)))) {
    const wilds = runOf(cells, (cell) => cell === "WILD");
    const other = cells[wilds] ?? "WILD";
    const run = runOf(cells, (cell) => cell === other || cell === "WILD");
    const [id, count] = pay("WILD", wilds) > pay(other, run) ? ["WILD", wilds] : [other, run];
    const chance = cells.reduce((product, cell) => (product * weights[cell]) / 8, 1);
    if (count >= 3) hits[`${count} ${id}`] = (hits[`${count} ${id}`] ?? 0) + chance * config.paylines.length;
  }
  const rows = recordsOf(await sheetOf(slot, config, 100), "Pays").filter(({ Count }) => Count);
  expect(rows.map((row) => [`${row.Count} ${row["Symbol or prize"]}`, row["Hits a round"]]).sort()).toEqual(
    near(Object.entries(hits).sort()),
  );
});
