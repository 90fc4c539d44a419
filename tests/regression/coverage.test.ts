import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { checkLogs, coverageOf, createGame, extendConfig, matchPattern, presets, verifyLog } from "arcana-engine";
import { defineCase, defineGame, event, field } from "arcana-engine/define";
import { reels } from "arcana-engine/games";
import { describe, expect, it } from "vitest";
import { Sights } from "../../engine/regression/sights.ts";
import { arcana, scratchFolder } from "../support/cli.ts";
import { edit } from "../support/edit.ts";
import { lands, playRound, QUIET, rolls, tarot } from "../support/rounds.ts";
import { slot, vocabulary } from "../support/tarot.ts";

const namesOf = (gaps, kind) => gaps.filter((gap) => gap.kind === kind).map(({ name }) => name);

describe("on lines", () => {
  const game = createGame();
  game.playRound({ force: { grids: lands(QUIET) } });
  const coverage = coverageOf([game.log]);

  it("asks for every type, grid, pay and case that the rules can give", () => {
    const wandless = vocabulary.types.slice(0, vocabulary.types.indexOf("CardAdded"));
    const shown = ["RoundStarted", "SpinStarted", "ReelLanded", "SpinSettled", "RoundEnded"];
    expect(coverage.missing.toSorted()).toEqual(wandless.filter((type) => !shown.includes(type)).sort());
    expect(namesOf(coverage.gaps, "grid")).toEqual(["6×4", "7×5", "8×6"]);
    // 16 symbols pay at 3 to 5 on lines. The 11 that land in Death's spins pay at 3 to 8 on ways.
    expect(namesOf(coverage.gaps, "pay")).toHaveLength(16 * 3 + 11 * 6);
    expect(namesOf(coverage.gaps, "value")).toContain("ClusterSlashed(direction=diagonal)");
    expect(coverage.unreached).toEqual([]);
  });

  it("fills every gap with logs that verify, and in which each gap's pattern matches", () => {
    const fills = coverage.fill();
    expect(fills.every((log) => verifyLog(log).ok)).toBe(true);
    for (const { kind, name } of coverage.gaps.filter(({ kind }) => kind !== "case" && kind !== "grid")) {
      expect(
        fills.some((log) => matchPattern(log, name).length > 0),
        `${kind} ${name}`,
      ).toBe(true);
    }
    expect(coverageOf([game.log, ...fills]).gaps).toEqual([]);
  }, 180_000);
});

it("reaches the largest grid that a config can have", () => {
  const config = extendConfig(presets.ways, { features: { death: { thresholds: [10, 20, 30, 40, 50] } } });
  expect(namesOf(coverageOf([], { config }).gaps, "grid")).toEqual(["5×3", "6×4", "7×5", "8×6", "9×7", "10×8"]);
});

it("reaches every pay on the reel game's strips, and its fills catch a change to the rarest", () => {
  const config = reels.presets.classic;
  const coverage = coverageOf([], { game: reels, config });
  // Every symbol is on every strip, so each can come at any count that pays.
  expect(namesOf(coverage.gaps, "pay")).toHaveLength(
    config.symbols.flatMap(({ payValues }) => payValues.filter(Boolean)).length,
  );
  const { id, payValues } = config.symbols.find(({ role }) => role === "wild");
  const symbols = [{ id, payValues: payValues.with(-1, payValues.at(-1) + 1) }];
  const { groups } = checkLogs(coverage.fill(), { game: reels, config: { symbols } });
  expect(groups.map(({ cause }) => cause)).toEqual(["first differs at LineWon.payout"]);
}, 180_000);

it("counts nothing that the config rules out", () => {
  const config = extendConfig(presets.ways, {
    symbols: [{ id: "FLEUR", baseWeight: 0 }],
    tarots: { priority: ["CUPS"] },
  });
  const { missing, gaps, unreached } = coverageOf([], { config });
  expect(missing).toEqual(expect.arrayContaining(["WaysWon", "LowChosen"]));
  expect(gaps.filter(({ name }) => /LineWon|FLEUR|Death|Cluster|Mode|cap/.test(name))).toEqual([]);
  expect(namesOf(unreached, "type")).toEqual(expect.arrayContaining(["LineWon", "GridExpanded"]));
});

describe("the slot's cases", () => {
  const casesIn = (setup) =>
    [...new Sights(slot).in(playRound(setup), vocabulary).keys()].flatMap(({ kind, label }) =>
      kind === "case" ? [label] : [],
    );
  const cups = (rows) => ({ grids: lands(rows.map((row) => `T_CUPS T_CUPS ${row}`).join("\n")) });
  const death = (text) => ({
    config: { features: { death: { spins: 1 } } },
    tarots: tarot("DEATH", 0, 1),
    grids: lands(text, 1),
  });
  const fool = (...wilds) => ({ tarots: tarot("FOOL", 0, 1, 2, 3), draws: rolls(0, "fool.wilds", ...wilds) });

  it.each([
    [
      "two lows tie as the most common",
      cups(["KEY COIN KING", "KEY COIN KING", "DICE DICE KING"]),
      cups(["KEY COIN KING", "KEY KEY KING", "DICE DICE KING"]),
    ],
    ["the wild cap cuts a column's roll short", fool(3, 3, 2, 2), fool(3, 3, 2, 1)],
    [
      "clusters are ordered by what their symbols pay",
      death("KEY KEY DICE KING KING\nCUP RING COIN CUP RING\nDICE FLEUR SWORD KEY FLEUR"),
      death("KEY KEY DICE KEY KEY\nCUP RING COIN CUP RING\nDICE FLEUR SWORD KING FLEUR"),
    ],
    [
      "clusters are ordered by their top row",
      death("KEY KEY DICE COIN KING\nCUP RING SWORD CUP RING\nKEY KEY DICE KING FLEUR"),
      death("KEY KEY DICE COIN KING\nCUP RING SWORD CUP RING\nCOIN KEY KEY KING FLEUR"),
    ],
    [
      "a slash takes a horizontal run over a longer vertical",
      death("KEY KEY DICE COIN KING\nKEY RING SWORD CUP RING\nKEY CUP DICE KING FLEUR"),
      death("KEY KEY DICE COIN KING\nKEY RING SWORD CUP RING\nCOIN CUP DICE KING FLEUR"),
    ],
  ])("sees that %s, and not in a round just short of it", (name, shows, nearly) => {
    expect(casesIn(shows)).toContain(name);
    expect(casesIn(nearly)).not.toContain(name);
  });
});

describe("a game of one's own", () => {
  const Rolled = event("Rolled", { fields: { first: field.whole(), second: field.whole() } });
  let asked = 0;
  const double = defineCase({
    name: "a double",
    on: Rolled,
    when: ({ first, second }) => ++asked > 0 && first === second,
  });
  const dice = (cases, afterRoll = () => {}) =>
    defineGame({
      ...{ id: "dice", version: "1", grid: { cols: 1, rows: 1 }, config: { symbols: [{ id: "A" }] } },
      events: [Rolled],
      cases,
      play(spin) {
        spin.land(() => "A");
        const [first, second] = [1, 2].map(() => spin.draws.between("die", 1, 50));
        spin.emit(Rolled, { first, second });
        afterRoll(first + second);
      },
    });

  it("has its cases looked for by coverage, and never by play", () => {
    const game = dice([double]);
    const table = createGame({ game });
    table.playRound({ force: { draws: rolls(0, "die", 1, 2) } });
    expect(asked).toBe(0);
    expect(table.log.header).toEqual(createGame({ game: dice([]) }).log.header);
    const coverage = coverageOf([table.log], { game });
    expect(coverage.gaps.map(({ name }) => name)).toEqual(["CreditsAdded", "Dice: a double"]);
    expect(coverage.fill().flatMap((log) => matchPattern(log, "Rolled(first=second)"))).toHaveLength(1);
    expect(checkLogs([table.log]).files[0].error).toContain('needs the rules of the log\'s game, "dice"');
  });

  it("is told of a rule that throws in a rare round, and of a case that is wrong", () => {
    const game = dice([], (sum) => {
      if (sum === 100) throw new Error("too high");
    });
    expect(() => coverageOf([], { game })).toThrow("too high");
    expect(() => defineCase({ name: "x", on: "Rolled", when: () => true })).toThrow("must be a type of event");
    expect(() => dice([defineCase({ name: "x", on: event("Other"), when: () => true })])).toThrow("does not list");
  });

  it("catches a bug at the jackpot, and a throw, with the replays that --fill wrote", () => {
    const cwd = scratchFolder();
    cpSync("docs/examples/hold-and-win", cwd, { recursive: true });
    const run = (line) => arcana(line.split(" "), { cwd });
    const filled = run("coverage replays --fill replays --json");
    expect(JSON.parse(filled.stdout).missing).toContain("JackpotWon");
    expect(readdirSync(join(cwd, "replays"))).toHaveLength(JSON.parse(filled.stdout).filled.length);

    edit(join(cwd, "respins.ts"), "settings.jackpot * spin.bet", "settings.jackpot * spin.betPerLine");
    const { groups } = JSON.parse(run("check replays --json --workers 2").stdout);
    expect(groups.map(({ cause }) => cause)).toEqual(["first differs at JackpotWon.payout"]);
    const line = edit(join(cwd, "respins.ts"), "settings.jackpot * spin.betPerLine", "settings.jackpot.prize.credits");
    expect(run("check replays").stdout).toMatch(new RegExp(`cannot be played to its end\n[^]*respins.ts:${line}:`));
  }, 180_000);
});
