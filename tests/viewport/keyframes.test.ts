import { describe, expect, it } from "vitest";
import { createGame, presets } from "arcana-engine";
import { parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { sheetText } from "../../engine/timeline/sheet-text.ts";
import { boardOf, compose, sceneAt, valuesAt } from "../../engine/view/index.ts";
import { atTime, stagesOf, straysIn } from "./stage.ts";

const keys = (...list) => list.map(([at, value, easing]) => ({ at, value, easing }));
const sheetWith = (keyframes, more) =>
  parseCueSheet({
    cues: [{ name: "hop", pattern: "ReelLanded(col=1)", duration: 1000, wait: true, keyframes, ...more }],
  });

/** The scene so many milliseconds into the clip. */
function playing(keyframes, more) {
  const game = createGame({ config: presets.lines, seed: 5 });
  game.playRound();
  const [stage] = stagesOf({
    header: { ...game.log.header, cues: sheetWith(keyframes, more) },
    events: game.log.events,
  });
  const { start } = stage.timeline.clips.find(({ cue }) => cue.name === "hop");
  return (ms, options) => sceneAt(atTime(stage, start + ms), stage.look, options);
}

describe("a track", () => {
  it("holds its first key and its last, and goes between keys by the earlier one's easing", () => {
    const keyframes = { on: "grid", x: keys([0.2, 2, "in"], [0.6, 10], [0.8, 0]) };
    const xs = [0, 0.2, 0.4, 0.6, 0.7, 1].map((t) => valuesAt(keyframes, t).x);
    expect(xs).toEqual([2, 2, 2 + 8 * 0.5 ** 3, 10, 5, 0].map((x) => expect.closeTo(x)));
  });

  it("mixes tints, and keeps opacity and scale in range under an easing that overshoots", () => {
    const falling = keys([0, 1, "back"], [1, 0]);
    const keyframes = { on: "grid", scale: falling, opacity: falling, tint: keys([0, "#000000"], [1, "#c86400"]) };
    expect(valuesAt(keyframes, 0.5)).toEqual({ x: 0, y: 0, scale: 0, rotation: 0, opacity: 0, tint: "#643200" });
  });
});

describe("keyframes", () => {
  const tracks = { y: keys([0, 0], [1, -1]), rotation: keys([0, 0], [1, 360]), opacity: keys([0, 1], [1, 0]) };

  it("move the event's symbols, each after its stagger and whatever the cue's easing, and leave them at rest", () => {
    const at = playing({ on: "symbols", ...tracks }, { stagger: 250, easing: "back" });
    expect(at(500).pieces.map(({ dy }) => dy)).toEqual([0, 0, 0, -0.5, -0.25, 0]);
    expect(at(500).pieces[3]).toMatchObject({ rotation: Math.PI, alpha: 0.5 });
    expect(at(1500).pieces[5]).toMatchObject({ dy: 0, rotation: 0, alpha: 1 });
  });

  it("move the whole grid, and only fade it under reduced motion", () => {
    const at = playing({ on: "grid", ...tracks });
    expect(at(500).stance).toMatchObject({ dy: -0.5, rotation: Math.PI, alpha: 0.5 });
    expect(at(500, { reducedMotion: true }).stance).toMatchObject({ dy: 0, rotation: 0, alpha: 0.5 });
    expect(at(1000).stance).toBeUndefined();
  });

  it("show one image over the grid's middle, or one on each cell, for the clip's length", () => {
    const at = playing({ on: "image", image: "logo", ...tracks });
    const { y, h } = boardOf(at(500));
    expect(at(500).popups).toMatchObject([{ art: { sequence: "logo" }, y: y + h / 2 - h / 3 / 2, alpha: 0.5 }]);
    expect([at(0).popups, at(1000).popups]).toEqual([[], []]);
    const images = playing({ on: "images", image: "logo", ...tracks })(500).marks.filter(({ art }) => art.sequence);
    expect(images.map(({ x, y }) => `${x} ${y}`)).toEqual(["150 0", "150 100", "150 200"]);
  });

  it.each(["symbols", "grid", "image", "images"])("on %s are the same forwards, backwards and cold", (on) => {
    const keyframes = { on, image: "logo", ...tracks, tint: keys([0, "#ff0000", "elastic"], [1, "#0000ff"]) };
    const at = playing(keyframes);
    const times = [1, 130, 499, 500, 870, 999, 1100];
    const forwards = times.map((ms) => compose(at(ms)));
    expect(times.toReversed().map((ms) => compose(at(ms)))).toEqual(forwards.toReversed());
    expect(times.map((ms) => compose(playing(keyframes)(ms)))).toEqual(forwards);
    expect(straysIn(forwards)).toEqual([]);
  });

  it("are saved with a line for each track, and read back the same", () => {
    const sheet = sheetWith({ on: "grid", ...tracks });
    expect(sheetText(sheet)).toContain('\n      "y": [{ "at": 0, "value": 0 }, { "at": 1, "value": -1 }],\n');
    expect(parseCueSheet(JSON.parse(sheetText(sheet)))).toEqual(sheet);
  });

  it.each([
    [{ on: "image" }, /keyframes\.image.*"hop".*is missing/],
    [{ on: "grid", x: keys([0.5, 0], [0.5, 1]) }, /x\[1\]\.at.*after the key before/],
    [{ on: "grid", x: keys([300, 0]) }, /x\[0\]\.at/],
    [{ on: "grid", tint: keys([0, "red"]) }, /tint\[0\]\.value.*#ffcc00/],
    [{ on: "grid", alpha: [] }, /alpha/],
  ])("refuse %j, naming the place", (keyframes, message) => expect(() => sheetWith(keyframes)).toThrow(message));
});
