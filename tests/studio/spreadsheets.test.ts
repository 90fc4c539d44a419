import "./page.ts";
import { presets } from "arcana-engine";
import { reels } from "arcana-engine/games";
import { describe, expect, it } from "vitest";
import { configFilesOf } from "../../engine/config/files.ts";
import { Studio } from "../../studio/app/studio.svelte.ts";
import { paylinesBlock, paytableBlock, readBlock, stripsBlock } from "../../studio/models/maths/config-sheets.ts";
import { stripFrom, withReels } from "../../studio/panels/config/strips.ts";
import { countsShown, withBlock } from "../../studio/panels/config/symbol-cells.ts";

const { classic, cascade } = reels.presets;
const symbolOf = ({ draft }, id) => draft.symbols.find((symbol) => symbol.id === id);
const filesOf = (config) => [...configFilesOf(reels.shape, config)].map(([name, text]) => new File([text], name));

async function editing(config) {
  const studio = new Studio(undefined);
  await studio.importer.openFiles([new File([JSON.stringify(config)], "mine.json")]);
  return { ...studio, editor: studio.configEditor };
}

describe("a dropped file", () => {
  it("of another built-in game opens that game, either way", async () => {
    const { editor, importer, screen } = await editing(presets.ways);
    await importer.openFiles(filesOf(cascade).toReversed());
    expect([editor.game.id, editor.config, screen.view]).toEqual(["reels", cascade, "Config"]);
    await importer.openText(JSON.stringify(presets.ways));
    expect(editor.config).toEqual(presets.ways);
  });

  it("of strips goes over the draft even where other settings must follow, and is undone in one step", async () => {
    const { editor, importer } = await editing(classic);
    await importer.openFiles([new File([Buffer.from("\uFEFFbell\tplum\r\nstar\t\r\n", "utf16le")], "reels.txt")]);
    expect(editor.draft.strips.base).toEqual([["BELL", "STAR"], ["PLUM"]]);
    expect(editor.fault).toBeDefined();
    editor.undo();
    expect(editor.draft).toEqual(classic);
  });

  it("of strips, with a paytable that has another scatter, takes the preset's place", async () => {
    const { editor, importer } = await editing(classic);
    await importer.openFiles([
      new File(["Symbol,Role,3\nSC,scatter,2\nH1,,9"], "pays.csv"),
      new File(["H1,H1,H1,H1,H1\nSC,SC,SC,SC,SC"], "reels.csv"),
    ]);
    expect([editor.fault, editor.draft.symbols.map(({ id }) => id)]).toEqual([undefined, ["SC", "H1"]]);
  });

  it("with an unknown symbol changes nothing, until the user says that it is a new one", async () => {
    const { editor, importer, notices } = await editing(classic);
    await importer.openText("Symbol;3\nplum;7\nBELT;9");
    const { text, action } = notices.shown.at(-1);
    expect(text).toContain('row 3, column A: unknown symbol "BELT". Did you mean "BELL"?');
    expect(editor.draft).toEqual(classic);
    action.run();
    expect(["PLUM", "BELT"].map((id) => symbolOf(editor, id).payValues.at(-1))).toEqual([7, 9]);
  });
});

describe("a new game's two sheets", () => {
  const pays = "Symbol\tRole\t3\nSC\tscatter\t2\nW\twild\t50\nH1\t\t9\nRARE\t\t99";
  const strips = ["H1", "SC", "W", "H1"].map((id) => Array(5).fill(id).join("\t")).join("\n");
  const paste = ({ editor, notices }, text, name?) => notices.attempt(() => editor.laySheets([readBlock(text, name)]));
  const game = ({ editor }) => [
    editor.fault,
    editor.draft.symbols.map(({ id }) => id),
    Object.keys(editor.draft.strips),
  ];

  it("take the preset's place once the paytable's symbols are added and the strips follow", async () => {
    const studio = await editing(classic);
    await paste(studio, pays);
    studio.notices.shown.at(-1).action.run();
    await paste(studio, strips);
    expect(game(studio)).toEqual([undefined, ["SC", "W", "H1", "RARE"], ["base"]]);
  });

  const known = pays.replace(/\nRARE.*/, "");
  it.each([
    ["the paytable", [known, strips]],
    ["the strips", [strips, known]],
    ["a paytable with no roles", ["Symbol\t3\nSC\t2\nW\t50\nH1\t9", strips]],
  ])("take its place when %s came first, and had to wait", async (_, [first, second]) => {
    const studio = await editing(classic);
    await paste(studio, first);
    expect(studio.notices.shown.at(-1).text).toMatch(/If this is a new game, bring its \w+ next/);
    expect(studio.editor.draft).toEqual(classic);
    await paste(studio, second);
    expect(game(studio)).toEqual([undefined, ["SC", "W", "H1"], ["base"]]);
  });

  it("find each other with the paylines in between", async () => {
    const studio = await editing(classic);
    await paste(studio, known);
    await paste(studio, "0\t1\t2\t1\t0", "lines.csv");
    await paste(studio, strips);
    expect([game(studio)[1], studio.editor.draft.paylines]).toEqual([["SC", "W", "H1"], [[0, 1, 2, 1, 0]]]);
  });

  it("name a slip in the one that waited", async () => {
    const studio = await editing(classic);
    await paste(studio, `${strips}\nH2`, "Strips");
    await paste(studio, known);
    expect(studio.notices.shown.at(-1).text).toContain('Strips: row 5, column A: unknown symbol "H2"');
  });

  it("are not needed for base strips, which say that the free spins' stay, and offer to drop them", async () => {
    const studio = await editing(classic);
    await paste(studio, "BELL\tBELL\tBELL\tBELL\tPLUM");
    const { text, action } = studio.notices.shown.at(-1);
    expect([text, studio.editor.draft.strips.free]).toEqual([
      expect.stringContaining("keep the strips"),
      classic.strips.free,
    ]);
    action.run();
    expect(studio.editor.config.strips.free).toBeUndefined();
  });
});

describe("paylines", () => {
  const pasted = async (text, config = classic) => {
    const { editor } = await editing(config);
    editor.laySheets([readBlock(text.replaceAll("|", "\t"), "The pasted paylines")]);
    return editor.config.paylines;
  };

  it.each([
    "1|1|1|1|1\n0|1|2|1|0",
    "2|2|2|2|2\n1|2|3|2|1",
    "My lines\n\nLine|R1|R2|R3|R4|R5\n1|1|1|1|1|1\n2|0|1|2|1|0\n",
    "|1|2|3|4|5\nLine 1|1|1|1|1|1\nLine 2|0|1|2|1|0",
    "1, 1, 1, 1, 1\n0-1-2-1-0",
  ])("paste as %j", async (text) => {
    expect(await pasted(text)).toEqual([[1, 1, 1, 1, 1], [0, 1, 2, 1, 0]]); // prettier-ignore
  });

  it.each([classic, presets.lines])("of $name paste back as they were copied", async (config) => {
    expect(await pasted(paylinesBlock(config), config)).toEqual(config.paylines);
  });

  it.each([
    ["0|0|0|0|0\n1|1|3|1|1", `row 2, column C: must be one of the grid's rows, 0 to 2, not "3".`],
    ["0|0|0|0|0\n1|1|1|1", "row 2, column A: a line has a number for each of the 5 reels, not 4."],
  ])("as %j are refused", (text, message) => expect(pasted(text)).rejects.toThrow(message));
});

it("a pay that is a fraction is met with how lineBets can hold it, whether pasted or typed", async () => {
  const { editor } = await editing(classic);
  const hint = "raise lineBets and multiply the pays to match: with 4 times as many, 0.25 is 1.";
  expect(() => editor.laySheets([readBlock("Symbol\t3\nBELL\t0,25")])).toThrow(hint);
  editor.set(["symbols", 3, "payValues", 2], 0.25);
  expect(editor.describeFault()).toContain(hint);
});

it("a stop that is out of range holds Spin back until it is mended or cleared", async () => {
  const { dealer, drafts, notices, simulator } = await editing(classic);
  const { picks } = dealer;
  const stops = picks.controls.at(-1);
  const field = { key: picks.keyOfSlot(stops, 2), value: "", apply: (text) => picks.typeNumber(stops, 2, text) };
  drafts.type(field, "9999");
  drafts.settle(field);
  dealer.spin();
  expect([dealer.round, notices.shown.at(-1).text]).toEqual([1, expect.stringContaining("Stop of column 2 must be")]);
  expect(simulator.picks.fault).toBeUndefined();
  picks.clear();
  expect([picks.fault, drafts.textOf(field)]).toEqual([undefined, ""]);
});

describe("a block", () => {
  it.each([presets.lines, presets.wand, cascade])("that is copied from $name pastes back as it was", async (config) => {
    const { editor } = await editing(config);
    const blocks = [paytableBlock(editor.game.shape, editor.draft), ...(config.strips ? [stripsBlock(config)] : [])];
    editor.set(["symbols", 1, "payValues"], [0, 0, 1]);
    editor.laySheets(blocks.map((text) => readBlock(text)));
    expect(editor.fault).toBeUndefined();
    expect({ ...editor.config, name: config.name }).toEqual(config);
  });

  const draft = { symbols: [{ id: "A", payValues: [1, 2] }, { id: "B" }] };
  const columns = [{ keys: ["weight"] }, { keys: ["payValues"], count: 4 }];

  it("of numbers lands cell by cell, and a comma in it groups digits", () => {
    expect(withBlock(draft, readBlock("\t1,000,000\r\n2,000\t9\r\n"), 0, columns).symbols).toEqual([
      { id: "A", payValues: [1, 2, 2, 1_000_000] },
      { id: "B", weight: 2000, payValues: [0, 0, 0, 9] },
    ]);
  });

  it.each([
    ["1\n2\n3", "row 3, column A: would land below the last symbol."],
    ["1\t2\t3", "row 1, column C: would land past the last column."],
    ["1\t2.5", "row 1, column B: must be a whole number"],
  ])("as %j is refused", (text, message) => {
    expect(() => withBlock(draft, readBlock(text), 0, columns)).toThrow(message);
  });
});

it("a paytable's columns start one count below the first that pays", () => {
  expect(countsShown(reels.shape.form.runs, [{ payValues: [0, 0, 0, 0, 1, 2] }, {}], 0)).toEqual([4, 5, 6]);
});

it("a typed strip takes any letter case, and names the stop of a slip", () => {
  expect(stripFrom(" bell\n\nPLUM\n", ["BELL", "PLUM"], "Reel 1")).toEqual(["BELL", "PLUM"]);
  expect(() => stripFrom("BELL\nPLUN", ["BELL", "PLUM"], "Reel 1")).toThrow(
    'Reel 1, stop 1: unknown symbol "PLUN". Did you mean "PLUM"?',
  );
});

it.each([4, 6])("a game of five reels stays valid with %i", async (count) => {
  const { editor } = await editing(classic);
  editor.edit(withReels(editor.draft, count));
  expect([editor.fault, editor.heights.length]).toEqual([undefined, count]);
});
