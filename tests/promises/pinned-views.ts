// What is made of a log's events: states, words, clips and frames.
import { readFileSync } from "node:fs";
import { readLog, stateAt } from "arcana-engine";
import { builtInSheets, stressReel, viewsOf } from "./inner.ts";
import { canonical } from "./pin.ts";

const FIXTURES = `
  big-win cups cups-no-low cups-tie death death-growth death-slashes fool fool-cap last-round lines lovers
  lovers-corners mixed-tarots priestess priestess-isolation priority wand ways wild-lines wild-ways
  v1/lines v1/ways v1/wand`.match(/\S+/g);

const LOGS = {
  ...Object.fromEntries(FIXTURES.map((name) => [name, readLog(readFileSync(`fixtures/${name}.arcana.jsonl`))])),
  "stress reel": stressReel(),
};

function* everyEvent(names = Object.keys(LOGS)) {
  for (const name of names) {
    for (const view of viewsOf(LOGS[name])) {
      yield { ...view, log: LOGS[name], place: `${name} #${view.event.seq} ${view.event.type}` };
    }
  }
}

function* atEveryEvent(textOf) {
  for (const view of everyEvent()) yield [view.place, textOf(view)];
}

/** As JSON, so that the order of keys counts. It has a line for each field and each cell, for a diff to point at. */
function stateText(state) {
  return JSON.stringify(state).replace(/,(?=\{|"(?:mode|grid|round|spin|freeSpins|reapBar|wand)":)/g, ",\n");
}

function* states() {
  for (const [name, log] of Object.entries(LOGS)) yield [`${name} #0`, stateText(stateAt(log, 0))];
  yield* atEveryEvent(({ log, event }) => stateText(stateAt(log, event.seq)));
}

function* writes() {
  for (const { event, log, place, writes } of everyEvent()) {
    if (event.type !== "SpinSettled") continue;
    for (const [col, column] of stateAt(log, event.seq).grid.entries()) {
      for (const row of column.keys()) {
        const lines = writes({ col, row }).map(({ event, before, after }) =>
          canonical([event.seq, event.type, before, after]),
        );
        yield [`${place}, cell (${col},${row})`, lines.join("\n")];
      }
    }
  }
}

/** Three frames of each event that takes time, the last at its end, and one of each that takes none. */
function* frames(options) {
  for (const { place, span, layers } of everyEvent(["stress reel", "wand"])) {
    const [start, end] = span;
    for (const ms of new Set([0.27, 0.71, 1].map((part) => Math.ceil(start + part * (end - start))))) {
      const { board, behind, reels, marks, front } = layers(ms, options);
      const lines = Object.entries({ board: [board], behind, reels, marks, front }).flatMap(([layer, shapes]) => [
        layer,
        ...shapes.map(canonical),
      ]);
      yield [`${place}, at ${ms} ms`, lines.join("\n")];
    }
  }
}

export const VIEWS = {
  states,
  writes,
  descriptions: () => atEveryEvent(({ description }) => description()),
  explanations: () =>
    atEveryEvent(({ explanation }) => {
      const { text, lines = [] } = explanation();
      return [text, ...lines.map(canonical)].join("\n");
    }),
  clips: () => atEveryEvent(({ clips }) => clips().map(canonical).join("\n")),
  "cue-sheets": () => ["normal", "turbo"].map((name) => [name, JSON.stringify(builtInSheets[name], null, 1)]),
  frames: () => frames({}),
  "frames-overlays": () => frames({ overlays: ["clusters", "anchors", "mask", "reap", "paylines", "coordinates"] }),
  "frames-reduced-motion": () => frames({ reducedMotion: true }),
};
