import { describe, expect, it } from "vitest";
import { presets } from "arcana-engine";
import { matchArt, MOST_FRAMES } from "../../studio/art/matching.ts";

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

  it("says why each other file is not used", () => {
    const long = Array.from({ length: MOST_FRAMES + 1 }, (_, at) => `rain${at}.png`);
    expect(match("KNIG.png", "notes.txt", "WILD.png", "old/wild.jpg", "logo2.png", ...long).missed).toEqual({
      "KNIG.png": expect.stringContaining("Did you mean KING?"),
      "notes.txt": expect.stringContaining("not a PNG"),
      "old/wild.jpg": "WILD.png is used for WILD instead.",
      "logo2.png": expect.stringContaining("no symbol has this name"),
      "rain0.png": expect.stringContaining("the limit is 300"),
    });
  });

  it("passes over what systems leave in folders", () => {
    expect(match("art/.DS_Store", "__MACOSX/art/._WILD.png", "art/Thumbs.db")).toEqual({ matched: {}, missed: {} });
  });
});
