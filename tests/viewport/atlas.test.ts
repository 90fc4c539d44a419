import { describe, expect, it } from "vitest";
import { presets } from "arcana-engine";
import { unpackAtlases } from "../../studio/art/atlas.ts";
import { matchArt } from "../../studio/art/matching.ts";

const cut = (x) => ({ frame: { x, y: 0, w: 8, h: 8 } });
const frames = { "wild.png": cut(0), "a.png": cut(8), "b.png": cut(16), "smoke/1": cut(24), "smoke/2": cut(32) };
const atlas = { frames, animations: { king_win: ["b.png", "a.png", "b.png"] }, meta: { image: "sheet.png" } };

async function read(contents) {
  const files = Object.entries(contents).map(([path, json]) => ({
    path,
    file: new File([JSON.stringify(json)], path),
  }));
  const unpacked = await unpackAtlases(files);
  const { matches, misses } = matchArt(unpacked.files, presets.lines, unpacked.animations);
  return {
    art: Object.fromEntries(matches.map(({ name, files }) => [name, files.map(({ cut }) => cut?.frame.x)])),
    misses: [...unpacked.misses, ...misses].map(({ path, reason }) => `${path}: ${reason}`),
  };
}

describe("an atlas", () => {
  const array = Object.entries(frames).map(([filename, frame]) => ({ filename, ...frame }));

  it.each([frames, array])("gives its symbols, its animations and its numbered frames (%#)", async (frames) => {
    expect(await read({ "art/all.json": { ...atlas, frames }, "art/Sheet.png": "" })).toEqual({
      art: { WILD: [0], KING_win: [16, 8, 16], smoke: [24, 32] },
      misses: [],
    });
  });

  it("takes an animation's frames from its other sheets too", async () => {
    const { art } = await read({
      "p-0.json": { frames: { a: cut(1) }, animations: { burst: ["a", "b"] } },
      "p-1.json": { frames: { b: cut(2) } },
      ...{ "p-0.png": "", "p-1.png": "" },
    });
    expect(art).toEqual({ burst: [1, 2] });
  });

  it("says that its image is missing, and the other files are used", async () => {
    expect(await read({ "all.json": atlas, "KING.png": "" })).toEqual({
      art: { KING: [undefined] },
      misses: [`all.json: this atlas's image "sheet.png" is not with it.`],
    });
  });

  it.each([
    [{ animations: { burst: ["a.png", "c.png"] } }, /animation "burst" lacks the frame "c.png"/],
    [{ frames: { a: cut(9_000) } }, /frames\.a\.frame\.x/],
    [{ frames: Array(2_001).fill(array[0]) }, /2001 frames, and the limit is 2000/],
  ])("names its fault (%#)", async (change, message) => {
    expect((await read({ "all.json": { ...atlas, ...change }, "sheet.png": "" })).misses[0]).toMatch(message);
  });
});
