import { describe, expect, it } from "vitest";
import { presets } from "arcana-engine";
import { matchArt, MOST_FRAMES } from "../../studio/art/matching.ts";
import { formatGaps } from "../../studio/art/sequences.ts";

function match(...paths) {
  const { matches, misses } = matchArt(
    paths.map((path) => ({ path })),
    presets.lines,
  );
  return {
    matched: Object.fromEntries(
      matches.map(({ kind, name, files }) => [`${kind} ${name}`, files.map(({ path }) => path)]),
    ),
    missed: Object.fromEntries(misses.map(({ path, reason }) => [path, reason])),
  };
}

describe("own art", () => {
  it("matches a symbol in any letter case, folder or image format", () => {
    expect(match("wild.PNG", "art/tarots/T_Fool.jpg", "KING.webp")).toEqual({
      matched: {
        "symbol WILD": ["wild.PNG"],
        "symbol T_FOOL": ["art/tarots/T_Fool.jpg"],
        "symbol KING": ["KING.webp"],
      },
      missed: {},
    });
  });

  it("matches the file name that a config gives a symbol", () => {
    const symbols = [{ id: "H1", filename: "Dragon.png" }];
    const { matches } = matchArt([{ path: "dragon.png" }], { symbols });
    expect(matches).toMatchObject([{ kind: "symbol", name: "H1" }]);
  });

  it("orders a sequence by number, and names it by its files or else its folder", () => {
    expect(match("burst_10.png", "burst_9.png", "fx/smoke/002.png", "fx/smoke/001.png").matched).toEqual({
      "sequence burst": ["burst_9.png", "burst_10.png"],
      "sequence smoke": ["fx/smoke/001.png", "fx/smoke/002.png"],
    });
  });

  it.each([
    [
      ["fire/Comp 1_", "smoke/Comp 1_"],
      ["fire", "smoke"],
    ],
    [["fire/Comp 1_"], ["fire"]],
    [["Comp 1_"], ["Comp 1"]],
    [["frames/"], ["frames"]],
    [[""], ["sequence"]],
    [
      ["fire/png/frame", "smoke/png/frame"],
      ["fire", "smoke"],
    ],
    [
      ["fx/burst_", "fx/glow_"],
      ["burst", "glow"],
    ],
    [
      ["red/burst_", "blue/burst_", "blue/glow_"],
      ["red", "blue", "glow"],
    ],
    [
      ["burst_", "old/burst_"],
      ["burst", "old"],
    ],
    [
      ["fire/Comp 1_", "fire/Comp 2_"],
      ["fire/Comp 1", "fire/Comp 2"],
    ],
    [
      ["a/in_", "a/out_", "b/in_", "b/out_"],
      ["a/in", "a/out", "b/in", "b/out"],
    ],
    [
      ["fire/small/", "smoke/small/"],
      ["fire/small", "smoke/small"],
    ],
  ])("names the sequences %j as %j", (starts, names) => {
    const framesOf = (start) => [`${start}00000.png`, `${start}00001.png`];
    expect(match(...starts.flatMap(framesOf))).toEqual({
      matched: Object.fromEntries(names.map((name, at) => [`sequence ${name}`, framesOf(starts[at])])),
      missed: {},
    });
  });

  it.each([
    [[4, 5, 6], ""],
    [[10, 1, 2, 4, 5, 6], "3, 7 to 9"],
    [[0, 2, 4, 6, 8, 10, 12], "1, 3, 5, 7, 9 and more"],
    [[1, 999_999_999], "2 to 999999998"],
  ])("finds that the numbers %j skip %j", (numbers, skipped) => {
    const files = numbers.map((number) => ({ path: `burst_${number}.png` }));
    expect(formatGaps(matchArt(files, presets.lines).matches[0].gaps)).toBe(skipped);
  });

  it("plays one image for each number", () => {
    expect(match("burst_1.png", "burst_2.png", "burst_02.jpg")).toEqual({
      matched: { "sequence burst": ["burst_1.png", "burst_2.png"] },
      missed: { "burst_02.jpg": "burst_2.png is used for number 2 instead." },
    });
  });

  it("keeps any other single image by its name, and knows a background and a frame", () => {
    expect(
      Object.keys(match("Background.webp", "ui/FRAME.svg", "big-win.png", "images/coins.png", "logo2.png").matched),
    ).toEqual(["background", "frame", "big-win", "coins", "logo2"].map((name) => `sequence ${name}`));
  });

  it.each(["wild_win_", "Wild-Win", "art/WILD/win/", "WILD/win_", "wild win."])("knows %j as WILD's win", (start) => {
    expect(Object.keys(match(`${start}1.png`, `${start}2.png`).matched)).toEqual(["sequence WILD_win"]);
  });

  it("says why each other file is not used", () => {
    const long = Array.from({ length: MOST_FRAMES + 1 }, (_, at) => `rain${at}.png`);
    expect(match("KNIG.png", "notes.txt", "WILD.png", "old/wild.jpg", ...long).missed).toEqual({
      "KNIG.png": expect.stringContaining("Did you mean KING?"),
      "notes.txt": expect.stringContaining("not a PNG"),
      "old/wild.jpg": "WILD.png is used for WILD instead.",
      "rain0.png": expect.stringContaining("the limit is 300"),
    });
  });

  it("passes over what systems leave in folders", () => {
    expect(match("art/.DS_Store", "__MACOSX/art/._WILD.png", "art/Thumbs.db")).toEqual({ matched: {}, missed: {} });
  });
});
