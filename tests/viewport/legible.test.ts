// Every word of every frame, as the painter writes it.
import { createGame } from "arcana-engine";
import { expect, it, vi } from "vitest";
import { BUILT_IN_GAMES } from "../../engine/games/built-in.ts";
import { compose, ROOM, sceneAt, STAGE } from "../../engine/view/index.ts";
import { fitted } from "../../engine/view/scene/legible.ts";
import { NO_ART } from "../../studio/art/own-art.ts";
import { paintingOf } from "../../studio/viewport/paint/paintings.ts";
import { everythingLog, SAMPLES } from "./samples.ts";
import { atSeq, atTime, stagesOf } from "./stage.ts";

vi.mock("../../studio/art/icons.ts", () => ({ ICON_SIZE: 512, ORNAMENTS: {} }));

/** Takes any call, and keeps what is written. A letter is 0.6 of its size wide. */
let written = [];
const inert = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 1 : inert),
  apply: () => inert,
  construct: () => inert,
});
const pen = {
  font: "",
  measureText: (text) => ({ width: 0.6 * sizeOfPen() * text.length }),
  fillText: (text, x, y, room = Infinity) => text && written.push({ text, size: sizeOfPen(), room }),
};
const sizeOfPen = () => Number(/([\d.]+)px/.exec(pen.font)[1]);
const context = new Proxy(pen, { get: (_, key) => pen[key] ?? inert });
vi.stubGlobal("Path2D", inert).stubGlobal("DOMMatrix", inert);
vi.stubGlobal("document", { createElement: () => ({ getContext: () => context }) });

/** The words of some stages that are under 11 px, or squeezed to under 0.45 of their size a letter, in three frames of each event. */
function faultsIn(stages, width) {
  const [faults, painted, seen] = [new Set(), new Map(), new Set()];
  const wordsOf = (art, look) => {
    const key = JSON.stringify(art);
    if (painted.has(key)) return painted.get(key);
    painted.set(key, (written = []));
    paintingOf(art, look, NO_ART).paint(context);
    return written;
  };
  for (const stage of stages) {
    const overlays = stage.look.overlays.map(({ id }) => id);
    for (const ms of timesIn(stage, seen)) {
      const { board, ...layers } = compose(sceneAt(atTime(stage, ms), stage.look, { overlays, width }));
      for (const [layer, shapes] of Object.entries(layers)) {
        const pixels = ((layer === "reels" || layer === "marks" ? board.scale : 1) * width) / STAGE.w;
        for (const { art, alpha, scaleY } of shapes) {
          if (!art || alpha <= 0 || scaleY <= 0) continue;
          // A symbol's lettering is part of its picture, and grows with it as it comes in.
          const scale = art.text ? scaleY : Math.max(scaleY, layer === "reels" ? 1 : layer === "front" ? 0.5 : 0);
          for (const { text, size, room } of wordsOf(art, stage.look)) {
            if (size * scale * pixels < 10.999) faults.add(`${text} in ${layer} is small`);
            if (room / text.length < 0.45 * size && size * scale * pixels < 12.5)
              faults.add(`${text} in ${layer} is squeezed`);
          }
        }
      }
    }
  }
  expect([...painted.values()].flat().length).toBeGreaterThan(10);
  return [...faults];
}

/** Early, halfway and at the end of each cue, once for each mode, grid and length of the words for its event. */
function timesIn({ timeline, states, vocabulary }, seen) {
  return timeline.clips.flatMap(({ cue, event, start, end }) => {
    const { mode, grid } = states.after(event.seq);
    const kind = [cue.name, mode, grid.length, vocabulary.describe(event).length >> 2].join();
    if (seen.has(kind)) return [];
    seen.add(kind);
    return [0.1, 0.5, 1].map((part) => start + part * (end - start));
  });
}

/** A plain round and one of each feature. */
function presetStages(game, config) {
  const table = createGame({ game, config, seed: 1, balance: 1e6 });
  for (const force of [undefined, ...game.forces.ofFeatures(config)]) table.playRound({ force, betPerLine: 100 });
  return stagesOf(table.log);
}

const GAMES = {
  ...Object.fromEntries(
    BUILT_IN_GAMES.flatMap((game) =>
      Object.entries(game.presets).map(([name, config]) => [name, () => presetStages(game, config)]),
    ),
  ),
  ...SAMPLES,
  "the largest grid": () => stagesOf(everythingLog(Array(12).fill(12))),
};

it.each(Object.keys(GAMES))(
  "every word of %s is 11 px or more, from the narrowest viewport up",
  { timeout: 120_000 },
  (name) => {
    const stages = GAMES[name]();
    expect([480, 636].flatMap((width) => faultsIn(stages, width))).toEqual([]);
  },
);

it("many meters are listed clear of each other, and those with no room are counted", () => {
  const rest = (scene) =>
    [...Array(12).keys()].forEach((at) => scene.readout(`a long name for meter ${at}`, 1_234_567_890 + at));
  const stages = stagesOf(everythingLog(), { view: { rest } });
  expect(faultsIn(stages, 636)).toEqual([]);
  const { behind, board } = compose(
    sceneAt(atSeq(stages[0], stages[0].turn.at(-1).seq), stages[0].look, { width: 636 }),
  );
  const lines = behind.filter(({ art, x }) => art?.text && x < board.x);
  expect(lines.map(({ art }) => art.text).toSpliced(2, lines.length - 3)).toEqual(["A LONG NA… 0", "1.2B", "+6 MORE"]);
  expect(lines.filter(({ y, art }, at) => at > 0 && y - lines[at - 1].y < art.size)).toEqual([]);
  expect(lines.at(-1).y).toBeLessThan(ROOM.centre.y + ROOM.h / 2);
});

it.each([
  ["12,500", 6, "12,500"],
  ["12,999", 4, "12K"],
  ["1,250,000", 2, "1.2M"],
  ["COLLECTED 5/12", 10, "COLL… 5/12"],
  ["MULTIPLIER", 6, "MULTI…"],
])("%s in %i letters is %s", (words, letters, short) => {
  expect(fitted(words, letters)).toBe(short);
});
