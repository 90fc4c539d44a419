import "./page.ts";
import { presets } from "arcana-engine";
import { reels } from "arcana-engine/games";
import { describe, expect, it } from "vitest";
import { configFilesOf } from "../../engine/config/files.ts";
import { Studio } from "../../studio/app/studio.svelte.ts";
import { paytableBlock, readBlock, stripsBlock } from "../../studio/models/config-sheets.ts";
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
