import { presets } from "arcana-engine";
import { field } from "arcana-engine/define";
import { reels, reelsFrom, tarot } from "arcana-engine/games";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { configFilesOf } from "../../engine/config/files.ts";
import { NO_CONFIG } from "../../engine/config/layers.ts";
import { layDocuments } from "../../engine/config/parse.ts";
import { paytableRows } from "../../engine/config/sheets/index.ts";
import { readDocument } from "../../engine/input/document.ts";
import { readSheetFile } from "../../engine/input/sheet-file.ts";
import { readSheet, writeSheet } from "../../engine/input/sheet.ts";
import { tinyGame } from "../define/support.ts";
import { configOf, strips } from "./support.ts";

const BASE = configOf({ symbols: [{ id: "BELL" }, { id: "10" }, { id: "=X" }] });
const lay = (...texts) =>
  layDocuments(
    reels.shape,
    BASE,
    texts.map((text) => readSheet(text, "a.csv")),
  );
const paysOf = (config, id) => config.symbols.find((symbol) => symbol.id === id).payValues;

describe("strips", () => {
  it.each([
    ["A,B\nB,A", ["The free spins keep the strips that they had"]],
    ["A,B,A\nB,A,A", ["The free spins' strips did not fit"]],
    ["Free 0,Free 1\nA,B", ["The base strips stay."]],
    ["Reel 0,Reel 1,Free 0,Free 1\nA,B,A,A", []],
  ])("as %j, over a config with free spins' strips, tell %j", (text, notes) => {
    const told = [];
    const under = configOf({ strips: { base: strips("A", "A"), free: strips("B", "B") } });
    layDocuments(reels.shape, under, [readSheet(text, "a.csv")], (note) => told.push(note));
    expect(told).toEqual(notes.map((note) => expect.stringContaining(note)));
  });

  it.each([
    ["with a heading", "Reel 1,Reel 2,Reel 3\nA,B,W\nB,A,A\n,S,\n"],
    ["without one", "A,B,W\nB,A,A\n,S"],
    ["with semicolons, spaces and another case", " a ; b;w\r\nB; A ;a\r\n;s;"],
    ["with tabs, a title and empty rows", "My strips, v2\n\n1\t2\t3\nA\tB\tW\n\t\t\nB\tA\tA\n\tS\n\n"],
    ["with their stops numbered", ",R1,R2,R3\n0,A,B,W\n1,B,A,A\n2,,S,"],
    ["with their columns moved, and notes", "Reel 3,Reel 1,Reel 2,Notes\nW,A,B,new\nA,B,A\n,,S"],
    ["indented", ",,A,B,W\n,,B,A,A\n,,,S"],
  ])("are read %s", (_, text) => {
    expect(lay(text).strips).toEqual({ base: strips("AB", "BAS", "WA") });
  });

  it("are the free spins' by their heading, or by their file's name", () => {
    expect(lay("Reel 1,,Free 1\nA,,B").strips).toEqual({ base: [["A"]], free: [["B"]] });
    expect(layDocuments(reels.shape, BASE, [readSheet("A,B,A", "game/free-strips.csv")]).strips.free).toEqual(
      strips("A", "B", "A"),
    );
  });

  it.each([
    ["FreeSpins.csv", "free"],
    ["FreeSpinReels.csv", "free"],
    ["Free Fall - Base reels.csv", "base"],
    ["freeport.csv", "base"],
    ["free/carefree.csv", "base"],
  ])("in %s are the %s strips", (name, set) => {
    expect(layDocuments(reels.shape, BASE, [readSheet("B,B,W", name)]).strips[set]).toEqual(strips("B", "B", "W"));
  });

  it("are not taken for paylines where their symbols start with digits", () => {
    const sheets = ["Symbol,3\n3BAR,9\n7,20", "Classic with 5 lines\nReel 1,Reel 2,Reel 3\n7,3BAR,7\n3BAR,7,A"];
    expect(lay(...sheets).strips.base[1]).toEqual(["3BAR", "7"]);
  });

  it("in a workbook are refused as one", () => {
    expect(() => readSheetFile(zipSync({ "xl/workbook.xml": new Uint8Array() }), "a.xlsx")).toThrow("is a workbook");
  });

  it("are read from UTF-16, as Excel's Unicode text is", () => {
    const sheet = readSheetFile(Buffer.from("\uFEFFA\tB\n", "utf16le"), "a.txt");
    expect(layDocuments(reels.shape, BASE, [sheet]).strips.base).toEqual(strips("A", "B"));
  });

  it.each([
    ["Title\n\nA,B,A\nA,BEL,A", 'a.csv: row 4, column B: unknown symbol "BEL". Did you mean "BELL"?'],
    ["A,BEL,A\nA,B,A", 'row 1, column B: unknown symbol "BEL"'],
    ["A,B\nA,\nA,B", "row 2, column B: is empty, but its strip goes on below."],
    ["R1,R2,R1,R2\nA,B,A,B", 'row 1, column C: "R1" heads two columns.'],
    ["R1,R2,FG1,FG2\nA,B,A,B", 'row 1, column C: "FG1" has the number of another column. If the free'],
    ["Reel 1,A,B\nReel 2,B,A", "row 1, column A: the reels go down the rows"],
    ["Reel 1,Weight,Reel 2,Weight\nA,5,B,2", "row 1, column B: a strip has no weights."],
    ["A,B,,A,B", "column D: follows an empty column."],
    ["R1,R2,R3\nA,,B", '"R2" has no symbols under it.'],
    ["R1,R2,R3\n,A,B", '"R1" has no symbols under it.'],
    ["R1,R2,R3", "has a heading, and no strips under it."],
    ['A,"B\nA,B', "a cell that starts with a quote must end with one."],
    [",,\n", "a.csv: is empty."],
  ])("as %j are refused", (text, message) => {
    expect(() => lay(text)).toThrow(message);
  });
});

describe("a paytable", () => {
  it.each([
    ["with a column for each count", "Symbol,1,2,3,4,5\nBELL,0,0,5,20,1000"],
    ["with the counts that pay", 'Pays\n\n,x3,x4,x5\nbell,5,20,"1,000"'],
    [
      "from the highest down",
      "SYMBOL;5 of a kind;4 of a kind;3 of a kind;2 of a kind;Notes\nBell;1 000,00;20,00;5,00;-;rings",
    ],
  ])("is read %s", (_, text) => {
    expect(paysOf(lay(text), "BELL")).toEqual([0, 0, 5, 20, 1000]);
  });

  it("finds its symbols in whichever of two columns has those of the strips", () => {
    const pays = "ID,Symbol,3\n1,KING,9\n2,ACE,7";
    expect(paysOf(lay(pays, "R1,R2,R3\nKING,ACE,KING"), "ACE")).toEqual([0, 0, 7]);
    expect(paysOf(lay(pays, "R1,R2,R3\n1,2,A\nA,A,A"), "2")).toEqual([0, 0, 7]);
  });

  it("passes over a note that says what the config does", () => {
    expect(paysOf(lay("Symbol,Type,3\nW,wild,9\nA,low,2"), "W")).toEqual([0, 0, 9]);
  });

  it("gives a band's pay to each of its counts", () => {
    expect(paysOf(lay("Symbol,2-3,4-5,6+\n10,1,10,30"), "10")).toEqual([0, 1, 1, 10, 10, 30]);
  });

  it("needs no heading where it has a column for each count", () => {
    expect(paysOf(lay("A\t0\t1\t2\t3\nB\t0\t0\t4\t5"), "B")).toEqual([0, 0, 4, 5]);
  });

  it("brings a new symbol where the strips have it too, in either order", () => {
    const sheets = ["Symbol,3\nKING,9", "A,king,A"];
    for (const config of [lay(...sheets), lay(...sheets.toReversed())]) {
      expect([paysOf(config, "KING"), config.strips.base[1]]).toEqual([[0, 0, 9], ["KING"]]);
    }
  });

  it("with strips and a scatter of its own, leaves none of a preset's symbols or free spins' strips", () => {
    const { classic } = reels.presets;
    const sheets = {
      "pays.csv": "Symbol,Role,3\nSC,scatter,2\nH1,,9",
      "reels.csv": "H1,H1,H1,H1,H1\nSC,wild,SC,SC,SC",
    };
    const read = Object.entries(sheets).map(([name, text]) => readSheet(text, name));
    for (const config of [
      layDocuments(reels.shape, classic, read),
      layDocuments(reels.shape, classic, read.toReversed()),
      reelsFrom({ id: "mine", config: classic, sheets }).presets.classic,
    ]) {
      expect(config.symbols.map(({ id, role }) => [id, role])).toEqual([
        ["WILD", "wild"],
        ["SC", "scatter"],
        ["H1", undefined],
      ]);
      expect(config.strips.free).toBeUndefined();
    }
    const told = [];
    layDocuments(reels.shape, classic, [...read, readDocument('{"rows":3}', "rows.json")], (note) => told.push(note));
    expect(told[0]).toContain(
      "lineBets 10, paySystem lines, paylines, freeSpins, WILD's role wild, WILD's winMultiplier 2.",
    );
    const ownFree = readSheet("SC,H1,H1,H1,H1", "free.csv");
    expect(layDocuments(reels.shape, classic, [...read, ownFree]).strips.free[0]).toEqual(["SC"]);
    const withBoth = readSheet("H1,H1,H1,H1,H1\nSC,star,SC,SC,SC", "reels.csv");
    expect(() => layDocuments(reels.shape, classic, [read[0], withBoth])).toThrow("at most one scatter");
  });

  it("serves the tarot slot's symbols, with their other settings", () => {
    const config = layDocuments(tarot.shape, presets.lines, [
      readSheet("Symbol\tWeight\t3\t4\t5\nking\t9\t1\t2\t3", "pasted"),
    ]);
    expect(config.symbols.find(({ id }) => id === "KING")).toMatchObject({ baseWeight: 9, payValues: [0, 0, 1, 2, 3] });
    const copied = writeSheet(paytableRows(config.symbols, ["tier", "baseWeight"]), "\t");
    expect(layDocuments(tarot.shape, presets.lines, [readSheet(copied, "pasted")])).toEqual(config);
  });

  it.each([
    ["Symbol,3\nA,1\nBEL,5", 'row 3, column A: unknown symbol "BEL". Did you mean "BELL"?'],
    ["Symbol,3\nA,1\na,5", '"A" has a row already.'],
    ["Symbol,3,x3\nA,1,2", '"x3" has a column already.'],
    ["Symbol,3\nA,1.500", 'row 2, column B: must be a whole number, as in 1500, not "1.500".'],
    ["Symbol,3,4,5\nA,1,,2", "row 2, column C: is empty, between two pays."],
    ["Symbol,Type,3\nA,Wild,1", 'row 2, column B: "Wild" is a role, so its column must be headed "role".'],
    ["Symbol,2E+00,3\nA,1E+00,2", "row 1, column B: this column of numbers must be headed by"],
    ["Symbol,3,four\nA,1,2", "row 1, column C: this column of numbers must be headed by"],
    [",1,2,3\n,0,0,5\n,0,0,9", "row 2, column B: is in a column of pays, and no column before it names the symbols."],
    ["A,5,20,100\nB,5,20,100", "needs a heading row that gives each count"],
  ])("as %j is refused", (text, message) => {
    expect(() => lay(text)).toThrow(message);
  });
});

describe("paylines", () => {
  it.each([[[]], [[[1, 1, 1, 1, 1]]]])("are read against the tarot slot's grid, and not its lines %j", (paylines) => {
    const sheet = readSheet("1,1,1,1,1\n2,2,2,2,2", "lines.csv");
    expect(layDocuments(tarot.shape, { ...presets.ways, paylines }, [sheet]).paylines).toEqual([
      [1, 1, 1, 1, 1],
      [2, 2, 2, 2, 2],
    ]);
  });

  const settings = { size: field.whole({ default: 3 }), paylines: field.list(field.list(field.row())) };
  const square = ({ size }) => ({ cols: size, rows: size });
  const json = (part) => readDocument(JSON.stringify(part), "part.json");
  const lines = (text) => readSheet(text.replaceAll("/", "\n"), "lines.csv");
  const written = ({ paylines }) => paylines.map((line) => line.join()).join("/");

  it.each([
    [{ cols: 3, rows: 3 }, [[1, 1, 1]], "1,1,1/2,2,2", "1,1,1/2,2,2"],
    [{ cols: 3, rows: 3 }, [[0, 0, 0]], "1,1,1/3,3,3", "0,0,0/2,2,2"],
    [{ cols: 3, rows: 3 }, [], "0,1,2", "0,1,2"],
    [{ cols: 3, rows: [2, 3, 2] }, [], "1,1,1/2,2,2", "0,0,0/1,1,1"],
  ])("are read against a defined game's grid %j, and not its lines %j", (grid, paylines, text, meant) => {
    const game = tinyGame({ grid, settings, config: { paylines } });
    expect(written(layDocuments(game.shape, game.config, [lines(text)]))).toBe(meant);
  });

  const overThree = (tell, ...texts) =>
    layDocuments(reels.shape, configOf({ rows: 3, strips: { base: strips("A", "A", "A") } }), texts.map(lines), tell);

  it.each([
    ["with names", "Line,R1,R2,R3,Name/1,1,2,3,down/2,2,2,1,up"],
    ["with a gap in their numbers", "Line,R1,R2,R3/1,1,2,3/4,2,2,1"],
    ["under the reels' numbers, with such a gap", "Line,1,2,3/1,1,2,3/4,2,2,1"],
    ["with their columns moved", "Reel 2,Line,Reel 0,Reel 1/2,1,0,1/0,2,1,1"],
    ["with decimals", "1.0,2.0,3.0/2.0,2.0,1.0"],
    ["each in one cell", 'Line,Rows/1,"1,2,3"/2,"2,2,1"'],
  ])("are read %s", (_, text) => {
    expect(written(overThree(undefined, text))).toBe("0,1,2/1,1,0");
  });

  it.each([
    ["Line,R1,R2,R3/1,2,2,2/2,1,,1", "row 3, column C: must be one of the grid's rows, 0 to 2, not empty."],
    ["Line,R1,R2,R3/1,2,2,2/2,1,x,1", 'row 3, column C: must be one of the grid\'s rows, 0 to 2, not "x".'],
    ["Line,R1,R2/1,2,2/2,1,1", "row 2, column B: a line has a number for each of the 3 reels, not 2."],
    ["Reel,L1,L2,L3/1,1,0,2/2,1,0,2/3,1,0,2", "row 1, column B: the lines go across the top"],
    ["Line,A,B/1,2,2/2,1,1", "row 2, column B: a line has a number for each of the 3 reels, not 2."],
  ])("as %j are refused", (text, message) => {
    expect(() => overThree(undefined, text)).toThrow(message);
  });

  it("that may count from 1 are told of", () => {
    const told = [];
    for (const text of ["1,2,1/2,2,2", "0,1,0", "1,2,3"]) overThree((note) => told.push([text, note]), text);
    expect(told).toEqual([["1,2,1/2,2,2", expect.stringContaining("No payline touches the top row")]]);
  });

  it("may come before strips for another number of reels, and are asked for where they do not come", () => {
    const three = readSheet("BELL,BELL,BELL", "reels.csv");
    const over = (...sheets) => layDocuments(reels.shape, reels.presets.classic, sheets);
    expect(written(over(lines("0,1,2"), three))).toBe("0,1,2");
    expect(() => over(three)).toThrow("paylines: are for 5 reels, and the strips for 3. Give paylines");
  });

  it("are read against the grid that earlier layers, or else the settings' defaults, give", () => {
    const { shape, config } = tinyGame({ grid: square, settings, config: { paylines: [] } });
    expect(written(layDocuments(shape, config, [json({ size: 2 }), lines("1,1/2,2")]))).toBe("0,0/1,1");
    const bare = json({ name: "bare", symbols: config.symbols });
    expect(written(layDocuments(shape, NO_CONFIG, [bare, lines("1,1,1/2,2,2")]))).toBe("1,1,1/2,2,2");
  });

  it("are refused where there is no grid to read them against", () => {
    const { shape, config } = tinyGame({ grid: square, settings, config: { paylines: [] } });
    const first = "lines.csv: paylines are read against the grid, so set that first:";
    expect(() => layDocuments(shape, config, [json({ size: 99 }), lines("1,1")])).toThrow(`${first} grid: must have`);
    const over = (part) => () => layDocuments(reels.shape, NO_CONFIG, [json(part), lines("1,1")]);
    expect(over({ paylines: [[0, 0]] })).toThrow(`${first} rows: is missing.`);
    expect(over({ rows: 3 })).toThrow(`${first} strips: is missing.`);
  });
});

describe("a config's files", () => {
  const odd = configOf({
    name: "odd",
    symbols: [{ id: "=X", payValues: [1] }, { id: 'a, "b"' }],
    strips: { base: [["=X", 'a, "b"']] },
  });

  it.each([...Object.values(reels.presets), odd])("of $name give it back", (config) => {
    const documents = [...configFilesOf(reels.shape, config)].map(([name, text]) =>
      (name.endsWith(".csv") ? readSheet : readDocument)(text, name),
    );
    expect(layDocuments(reels.shape, NO_CONFIG, documents)).toEqual(config);
  });

  it("hold no formula", () => {
    expect(configFilesOf(reels.shape, odd).get("strips.csv")).toContain("'=X");
  });
});
