import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createGame, extendConfig, presets } from "arcana-engine";
import { defineFeature, defineGame, event, field, pay } from "arcana-engine/define";
import { reels, revealPremiums, tarot } from "arcana-engine/games";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import chariot from "../../docs/examples/chariot/arcana.game.ts";
import holdAndWin from "../../docs/examples/hold-and-win/arcana.game.ts";
import { parseWandStart } from "../../engine/config/wand.ts";
import { htmlOf } from "../../engine/par/html.ts";
import { workbookOf } from "../../engine/par/workbook.ts";
import { poolOf } from "../simulation/support.ts";
import { arcana, MAIN, scratchFolder } from "../support/cli.ts";
import { slot } from "../support/tarot.ts";
import { near, playOf, recordsOf, rowsOf, sheetOf, sum } from "./support.ts";

const Prize = event("Prize", {
  fields: { cell: field.cell(), payout: field.whole() },
  does: [pay({ at: "cell", payout: "payout" })],
});
const Pair = event("Pair", {
  fields: { cell: field.cell(), symbol: field.symbol(), payout: field.whole() },
  does: [pay({ at: "cell", symbol: "symbol", payout: "payout" })],
});
const NAMES = ["=1+1", "007", "<b>"];

const wheel = defineFeature({
  id: "WHEEL",
  events: [Prize],
  play(spin) {
    spin.emit(Prize, { cell: spin.board.cellAt(0, 0), payout: spin.draws.weighted("wheel", spin.config.prizes) });
  },
});

/** Two cells. A pair pays 2, and one of the last symbol also turns the wheel. */
const pairsWith = (afterwards?) =>
  defineGame({
    id: "pairs",
    version: "3",
    title: "<i>Pairs",
    grid: { cols: 2, rows: 1 },
    events: [Pair],
    features: [wheel],
    symbol: { weight: field.whole() },
    settings: { prizes: field.list(field.object({ value: field.whole(), weight: field.whole() })) },
    config: {
      symbols: NAMES.map((id, at) => ({ id, weight: [2, 1, 1][at] })),
      prizes: [
        { value: 1, weight: 3 },
        { value: 5, weight: 0 },
        { value: 9, weight: 1 },
      ],
    },
    play(spin) {
      const landed = [];
      spin.land(() => landed[landed.push(spin.draws.weighted("symbol", spin.config.symbols)) - 1]);
      if (landed[0] !== landed[1]) return;
      spin.emit(Pair, { cell: spin.board.cellAt(0, 0), symbol: landed[0], payout: 2 });
      if (landed[0] === "<b>") spin.trigger(wheel, spin.board.cells);
      afterwards?.(spin);
    },
  });
const pairs = pairsWith();

/** A sheet's rows, as recorded rounds give them, by their wins' events. */
function hitsIn(game, config, rounds) {
  const table = createGame({ game, config, seed: 1, balance: 1e9 });
  const hits = {};
  let won = 0;
  for (let round = 0; round < rounds; round++) {
    let part = "Base game";
    for (const event of table.playRound()) {
      if (event.type === "ModeEntered") part = game.features[0].title;
      if (event.type === "RoundEnded") won += event.win;
      const key = `${part} ${event.symbol ?? event.type} ${event.count ?? null}`;
      if (event.payout) hits[key] = (hits[key] ?? 0) + (event.ways ?? 1) / rounds;
    }
  }
  return { hits, rtp: won / rounds / config.lineBets };
}

describe("a PAR sheet", () => {
  it("of a coded game with no paytable is exact, with its prizes and weights", async () => {
    const sheet = await sheetOf(pairs, pairs.config, 100);
    expect(rowsOf(sheet, "Pays").map((cells) => cells.slice(1))).toEqual(
      near([
        ["=1+1", 2, 1 / 4, 4, 1 / 2, "exact"],
        ["007", 2, 1 / 16, 16, 1 / 8, "exact"],
        ["<b>", 2, 1 / 16, 16, 1 / 8, "exact"],
        ["Subtotal", null, null, null, 3 / 4, "exact"],
        ["Prize", 3, 1 / 16, 16, 3 / 16, "exact"],
        ["Subtotal", null, null, null, 3 / 16, "exact"],
        ["Total", null, null, null, 15 / 16, "exact"],
      ]),
    );
    expect(sheet.pages.map(({ name }) => name)).toEqual(["Summary", "Pays", "Wins", "Symbols", "Settings"]);
    expect(rowsOf(sheet, "Symbols").map((cells) => cells[2])).toEqual([0.5, 0.25, 0.25, 1]);
    expect(rowsOf(sheet, "Prizes").at(0)).toEqual([1, 3, 0.75]);
    expect(rowsOf(sheet, "The game").slice(1, 3)).toEqual([
      ["Id", "pairs"],
      ["Version", "3"],
    ]);
    expect(rowsOf(sheet, "The largest win")[0]).toEqual(["In credits", 11]);
    expect(recordsOf(sheet, "Main figures").at(-1)["1 in"]).toBe(64);

    const play = playOf(pairs);
    const { force } = (await poolOf().run({ kind: "walk", play, branch: 2, most: 100 })).result.audit.largest;
    expect(createGame({ game: pairs }).playRound({ force }).at(-1).win).toBe(11);
  });

  it("puts a spin's multiplier in the row of each of its wins, whichever part paid it", async () => {
    const tripled = pairsWith((spin) => spin.multiply(3));
    const rows = recordsOf(await sheetOf(tripled, tripled.config, 100), "Pays");
    expect(rows.map((row) => [row.Part, row["Symbol or prize"], row.Pay, row["Mean ×"], row.Return])).toEqual(
      near([
        ["Base game", "=1+1", 2, 3, 6 / 4],
        ["Base game", "007", 2, 3, 6 / 16],
        ["Base game", "<b>", 2, 3, 6 / 16],
        ["Base game", "Subtotal", null, null, 36 / 16],
        ["Wheel", "Prize", 3, 3, 9 / 16],
        ["Wheel", "Subtotal", null, null, 9 / 16],
        ["Whole round", "Total", null, null, 45 / 16],
      ]),
    );
  });

  it("lists as not seen only the counts at which a symbol's own pay changes", async () => {
    const { cascade } = reels.presets;
    const missed = recordsOf(await sheetOf(reels, cascade, 200), "Pays").filter((row) => row.Pay && !row.Return);
    expect(missed.length).toBeGreaterThan(0);
    for (const { Count, "Symbol or prize": symbol } of missed) {
      const { payValues } = cascade.symbols.find(({ id }) => id === symbol);
      expect(payValues[Count - 1]).toBeGreaterThan(payValues[Count - 2]);
    }
  });

  it("samples a game whose draws may go on for ever, and names the force of a fault that it meets", async () => {
    const endless = pairsWith((spin) => {
      while (spin.draws.happens("again", 1, 2));
    });
    expect(recordsOf(await sheetOf(endless, endless.config, 500), "Main figures")[0].Basis).toBe("sampled");
    const faulty = pairsWith((spin) => spin.multiply(spin.board.cellsOf("007").length > 0 ? 0 : 1));
    await expect(sheetOf(faulty, faulty.config, 100)).rejects.toThrow(/a multiplier must be.*under the force.*"007"/);
  });

  it.each([
    ["cascade", reels, reels.presets.cascade],
    ["clusters", reels, reels.presets.clusters],
    ["hold-and-win", holdAndWin, extendConfig(holdAndWin, holdAndWin.config, { coinsToTrigger: 4 })],
  ])("of %s counts the wins that its recorded rounds have", async (_, game, config) => {
    const rows = recordsOf(await sheetOf(game, config, 200), "Pays");
    const { hits, rtp } = hitsIn(game, config, 200);
    const shown = rows.filter((row) => row.Pay && row["Hits a round"] > 0);
    const keyed = shown.map((row) => [`${row.Part} ${row["Symbol or prize"]} ${row.Count}`, row["Hits a round"]]);
    expect(keyed.sort()).toEqual(near(Object.entries(hits).sort()));
    expect(rows.at(-1).Return).toBeCloseTo(rtp, 10);
  });

  const wand = parseWandStart(presets.wand, {
    deck: [],
    jokers: presets.wand.wand.jokers.slice(0, 3).map(({ id }) => id),
  });
  it.each([
    ["ways under a cap", slot, { ...presets.ways, maxWin: 50 }, {}, "Cut by the cap"],
    ["a wand", slot, presets.wand, { wand }, "The wand, with its rounding"],
    ["the Chariot", chariot, chariot.config, {}, "Chariot"],
  ])("of %s adds up, where exact and sampled parts mix", async (_, game, config, rest, label) => {
    const sheet = await sheetOf(game, config, 1_000, rest);
    const whole = recordsOf(sheet, "Main figures")[0];
    expect(whole.Basis).toBe("exact + sampled");
    const parts = recordsOf(sheet, "Return by part");
    expect(Math.abs(parts.find(({ Part }) => Part === label).Return)).toBeGreaterThan(0);
    const pays = recordsOf(sheet, "Pays").filter((row) => row["Symbol or prize"] !== "Subtotal");
    const bins = recordsOf(sheet, "Wins by size");
    for (const rows of [parts, pays, bins]) {
      expect(rows.at(-1).Return).toBe(whole.Value);
      expect(sum(rows.slice(0, -1).map(({ Return }) => Return))).toBeCloseTo(whole.Value, 10);
    }
    expect(sum(bins.slice(0, -1).map(({ Chance }) => Chance))).toBeCloseTo(1, 10);
    for (const row of pays.filter(({ Pay }) => Pay)) {
      const { payValues } = config.symbols.find(({ id }) => id === row["Symbol or prize"]);
      expect(row.Pay).toBe(payValues[Math.min(row.Count, payValues.length) - 1]);
      expect(row.Return).toBeCloseTo((row["Hits a round"] * row.Pay * (row["Mean ×"] ?? 1)) / config.lineBets, 10);
      expect(row["Return ±"] > 0).toBe(row.Basis !== "exact");
    }
  });

  it("does not call trigger odds exact where one feature sets off another", async () => {
    const echo = defineFeature({ id: "ECHO", play() {} });
    const caller = defineFeature({
      id: "CALLER",
      play(spin, trigger) {
        revealPremiums(spin, trigger);
        spin.trigger(echo);
      },
    });
    const game = tarot.with(echo).with(caller);
    const config = extendConfig(game, game.config, { tarots: { priority: ["CALLER"] } });
    const rows = recordsOf(await sheetOf(game, config, 300), "Triggers");
    const timesOf = (title) => rows.findLast(({ Feature }) => Feature === title);
    expect(timesOf("Echo")["Times a round"]).toBeCloseTo(timesOf("Caller")["Times a round"], 12);
    expect(timesOf("Echo").Basis).toBe("sampled");
  });

  it("is the same on any number of workers", async () => {
    const { classic } = reels.presets;
    expect(await sheetOf(reels, classic, 45_000, { workers: 3 })).toEqual(await sheetOf(reels, classic, 45_000));
  });

  it("keeps names as text and numbers as numbers, in the workbook and on the page", async () => {
    const sheet = await sheetOf(pairs, pairs.config, 100);
    const files = unzipSync(await workbookOf(sheet));
    const strings = [...strFromU8(files["xl/sharedStrings.xml"]).matchAll(/<t>(.*?)<\/t>/g)].map(([, text]) => text);
    const pays = strFromU8(files["xl/worksheets/sheet2.xml"]);
    const cellAt = (address) => {
      const [, attributes, value] = pays.match(new RegExp(`<c r="${address}"([^>]*)><v>(.*?)</v>`));
      return attributes.includes('t="s"') ? strings[value] : Number(value);
    };
    expect(["B6", "B7", "B8", "B9", "D8", "F13"].map(cellAt)).toEqual([
      "Symbol or prize",
      "=1+1",
      "007",
      "&lt;b&gt;",
      1 / 16,
      15 / 16,
    ]);
    expect(pays).not.toContain("<f>");
    expect(pays).toMatch(/<pane [^>]*ySplit="6"/);
    expect(strFromU8(files["xl/workbook.xml"])).toContain("'Pays'!$6:$6");

    const html = htmlOf(sheet);
    expect(html).toContain("&#60;b&#62;");
    expect(html).toContain("93.7500%");
    expect(html).not.toMatch(/<[bi]>|<script|<link|https?:/);
  });
});

describe("arcana par", () => {
  it("writes a workbook and a page from one run", () => {
    const cwd = scratchFolder();
    const flags = ["--preset", "classic", "--rounds", "100", "--workers", "1"];
    const { status, stdout, stderr } = arcana(["par", ...flags, "--out", "a.XLSX", "--out", "a.html"], { cwd });
    expect([status, stderr]).toEqual([0, expect.stringContaining("arcana: wrote a.XLSX, a.html.\n")]);
    const [, rtp] = stdout.match(/^Return +([\d.]+%) +exact$/m);
    expect(readFileSync(join(cwd, "a.html"), "utf8")).toContain(rtp);
    expect(Object.keys(unzipSync(readFileSync(join(cwd, "a.XLSX"))))).toContain("xl/workbook.xml");
  });

  it.each([
    ["a.csv", '"a.csv" must end in .xlsx or .html'],
    [`${MAIN}/a.xlsx`, "cannot write"],
  ])("refuses %s before it plays", (out, message) => {
    const cwd = scratchFolder();
    const { status, stderr } = arcana(["par", "--rounds", "1e12", "--out", "good.html", "--out", out], { cwd });
    expect([status, existsSync(join(cwd, "good.html"))]).toEqual([2, false]);
    expect(stderr).toContain(message);
  });
});
