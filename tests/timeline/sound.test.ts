import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createGame } from "arcana-engine";
import { isStockSound } from "../../engine/declare/sound.ts";
import { parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { editCue } from "../../engine/timeline/retime.ts";
import { soundOf } from "../../engine/timeline/sheets.ts";
import { Conductor } from "../../engine/timeline/sound/conductor.ts";
import { namesIn, sortSounds } from "../../engine/timeline/sound/files.ts";
import { soundsCalled } from "../../engine/timeline/sound/names.ts";
import { voicesOf, voicesWithin } from "../../engine/timeline/sound/voices.ts";
import { compileTimeline } from "../../engine/timeline/timeline.ts";
import { cueSheets, vocabulary } from "../support/tarot.ts";

const LOSING = ["COIN", "CUP", "KEY", "SWORD", "RING"].map((symbol) => [symbol, symbol, symbol]);
const losing = createGame().playRound({ force: { grids: [{ spin: 0, grid: LOSING }] } });
const SOUNDS = { tick: { length: 30 }, long: { length: 700 }, bed: { length: 120, loops: true } };

/** In a round of five reels of 200 ms. */
function voicesFor(cues, mixing = {}) {
  const reel = { name: "reel", pattern: "ReelLanded", duration: 200, wait: true };
  const sheet = parseCueSheet({ cues: [{ name: "all", pattern: "*" }, reel, ...cues] }, vocabulary);
  const timeline = compileTimeline(losing, vocabulary, sheet);
  return voicesOf(timeline, (name) => SOUNDS[name], { muted: [], soloed: [], ...mixing });
}
const on = (col, fields) => ({ name: `on ${col}`, pattern: `ReelLanded(col=${col})`, ...fields });
const spans = (voices) => voices.map(({ start, end }) => [start, end]);

describe("a cue's sound", () => {
  it("plays whole from its clip's start, whatever the clip's length", () => {
    expect(spans(voicesFor([on(3, { sound: "long", delay: -50, duration: 10 })]))).toEqual([[550, 1250]]);
  });

  it("loops to its clip's end, or from a marker to the round's", () => {
    const cues = [on(1, { sound: "tick", loop: true, duration: 250 }), on(2, { sound: "tick", loop: true })];
    expect(spans(voicesFor(cues))).toEqual([
      [200, 450],
      [400, 1000],
    ]);
  });

  it("loops if its sprite says so, unless the cue says otherwise", () => {
    expect(spans(voicesFor([on(0, { sound: "bed" }), on(1, { sound: "bed", loop: false })]))).toEqual([
      [0, 1000],
      [200, 320],
    ]);
  });

  it("is silent if it is missing, and the rest play", () => {
    expect(spans(voicesFor([on(0, { sound: "gone" }), on(1, { sound: "tick" })]))).toEqual([[200, 230]]);
  });

  it("follows its lane's mute and solo", () => {
    const cues = ["A", "B", "C"].map((lane, col) => on(col, { sound: "tick", lane }));
    const heard = (mixing) => voicesFor(cues, mixing).map(({ lane }) => lane);
    expect(heard({ muted: ["B"] })).toEqual(["A", "C"]);
    expect(heard({ muted: ["B"], soloed: ["B", "C"] })).toEqual(["B", "C"]);
  });

  it("is joined part way, a loop within its turn", () => {
    const voices = voicesFor([on(0, { sound: "long" }), on(1, { sound: "bed" })]);
    expect(voicesWithin(voices, 500, 800)).toMatchObject([
      { start: 500, end: 700, offset: 500 },
      { start: 500, end: 800, offset: 300 % 120 },
    ]);
  });

  it("is a stock one on every marker of the built-in sheets, and outlasts a new name", () => {
    for (const cue of [...cueSheets.normal.cues, ...cueSheets.turbo.cues]) {
      expect(isStockSound(soundOf(cue, vocabulary) ?? ""), cue.name).toBe(cue.lane === "Sound");
    }
    const stop = compileTimeline(losing, vocabulary, cueSheets.normal).clips.find(
      ({ cue }) => cue.name === "reel stop sound",
    );
    const { cues } = editCue(vocabulary, {}, stop, { name: "thump" }).cues;
    expect(cues.find(({ name }) => name === "thump").sound).toBe(stop.sound);
  });
});

describe("a sound's name", () => {
  const names = ["base/win.wav", "bonus/win.wav", "Hit.MP3", "sfx/coin", "coin.ogg"];

  it.each([
    ["hit.mp3", ["Hit.MP3"]],
    ["hit", ["Hit.MP3"]],
    ["assets/bonus/win.wav", ["bonus/win.wav"]],
    ["bonus\\win", ["bonus/win.wav"]],
    ["win.wav", ["base/win.wav", "bonus/win.wav"]],
    ["sfx/coin", ["sfx/coin"]],
    ["in.wav", []],
  ])("%s means %j", (wanted, found) => expect(soundsCalled(wanted, names)).toEqual(found));
});

describe("a Howler sprite", () => {
  const sprite = { coin: [0, 300], bed: [1000, 2000.5, true] };
  const sorted = (json, ...paths) =>
    sortSounds(
      [...paths, "a/sfx.json"],
      new Map([["a/sfx.json", Buffer.from(typeof json === "string" ? json : JSON.stringify(json, null, 1))]]),
    );

  it.each([
    ["Howler 2", { src: ["/static/all.webm", "/static/all.ogg?v=2", "all.mp3"], sprite }],
    ["Howler 1", { urls: ["out\\ALL.webm", "out\\ALL.ogg", "all.mp3"], sprite }],
  ])("of %s takes the first sound that can be played, and hides its other forms", (_, json) => {
    const { recordings, misses, taken } = sorted(json, "all.ogg", "a/all.ogg", "a/all.mp3", "a/all.webm");
    expect(recordings.map(({ path }) => path)).toEqual(["a/all.ogg", "all.ogg"]);
    expect(namesIn(recordings[0])).toEqual(["a/sfx/coin", "a/sfx/bed"]);
    expect([misses, taken.has("a/all.webm")]).toEqual([[], true]);
  });

  it("takes the sound of its own name if it names none", () => {
    expect(sorted({ sprite }, "a/sfx.mp3").recordings).toEqual([{ name: "a/sfx", path: "a/sfx.mp3", sprite }]);
  });

  it.each([
    [{ src: "all.mp3", sprite }, 'line 2: src: its sound "all.mp3" is not with it.'],
    [{ src: "all.webm", sprite }, "names no WAV, MP3 or OGG file."],
    [{ sprite: { coin: [-1, 5] } }, "sprite.coin[0]: must be at least 0"],
    [{ resources: [], spritemap: {} }, "--format howler2"],
    ['{ "sprite": { "coin": [0, ', "line 1"],
    [{ sprite: Object.fromEntries(Array.from({ length: 501 }, (_, at) => [at, [0, 1]])) }, "the limit is 500"],
  ])("is refused with its fault: %#", (json, reason) => {
    expect(sorted(json).misses).toEqual([{ path: "a/sfx.json", reason: expect.stringContaining(reason) }]);
  });

  it("leaves an atlas alone", () => {
    expect(sorted({ frames: { sprite: {} }, meta: {} }).taken.size).toBe(0);
  });
});

describe("the conductor", () => {
  const voices = voicesFor([
    on(0, { sound: "long" }),
    on(1, { sound: "bed", duration: 500 }),
    on(4, { sound: "long" }),
  ]);

  /** A speaker that notes what it is given, in its own time. */
  function rehearsal() {
    const stage = { time: 0, played: [] };
    const conductor = new Conductor({
      now: () => stage.time,
      play(voice, time, speed) {
        const from = Math.max(time, stage.time);
        stage.played.push({ voice, speed, from, to: from + (voice.end - voice.start) / speed });
      },
      hush: () => stage.played.forEach((played) => (played.to = Math.min(played.to, stage.time))),
    });
    let beat = { voices, turn: 0, duration: 1000, ms: 0, playing: false, speed: 1 };
    const set = (change) => conductor.follow((beat = { ...beat, ...change }));
    set({});
    return {
      stage,
      set,
      beat: () => beat,
      /** As the player does it. */
      frames(count) {
        for (let frame = 0; frame < count; frame++) {
          stage.time += 16;
          const { ms, speed, playing, until } = beat;
          if (playing) set({ ms: ms >= until ? 100 : Math.min(ms + 16 * speed, until ?? 1000) });
        }
      },
      sounding: () => stage.played.filter(({ from, to }) => from <= stage.time && stage.time < to),
    };
  }

  it.each([0.25, 1, 4])("starts each sound once, on time, at %s×", (speed) => {
    const { stage, set, frames } = rehearsal();
    set({ speed, playing: true });
    frames(Math.floor(1000 / 16 / speed));
    expect(stage.played.map(({ from }) => from)).toEqual([0, 200 / speed, 800 / speed]);
  });

  it("plays a moment of what is there while scrubbing, and nothing when an edit moves the playhead", () => {
    const { stage, set } = rehearsal();
    set({ ms: 300 });
    expect(stage.played.map(({ voice, to }) => [voice.offset, to])).toEqual([
      [300, 90],
      [100, 90],
    ]);
    set({ ms: 310, voices: [...voices] });
    expect(stage.played).toHaveLength(2);
  });

  it("lets a sound ring out at the end, and on into the next turn, until a seek", () => {
    const { set, frames, sounding } = rehearsal();
    set({ ms: 840, playing: true });
    frames(10);
    set({ playing: false });
    frames(2);
    set({ turn: 1, ms: 0, voices: [], playing: true });
    frames(2);
    expect(sounding()).toHaveLength(1);
    set({ ms: 500, playing: false });
    expect(sounding()).toEqual([]);
  });

  it("starts again from the picture when that has stalled", () => {
    const { stage, set, sounding } = rehearsal();
    set({ playing: true });
    stage.time += 400;
    set({ ms: 100 });
    expect(sounding()).toMatchObject([{ from: 400, voice: { offset: 100 } }]);
  });

  it("sounds just what is under the playhead, after any seeks, loops, pauses and changes of speed", () => {
    const change = fc.oneof(
      fc.record({ ms: fc.nat(999), playing: fc.constant(false) }),
      fc.record({ playing: fc.boolean() }),
      fc.record({ speed: fc.constantFrom(0.125, 0.5, 1, 2, 8) }),
      fc.record({ until: fc.constantFrom(undefined, 450, 900) }),
    );
    const property = fc.property(
      fc.array(fc.tuple(change, fc.integer({ min: 6, max: 40 })), { minLength: 5 }),
      (steps) => {
        const { stage, set, beat, frames, sounding } = rehearsal();
        for (const [changed, count] of steps) {
          set(changed);
          frames(count);
          const { ms, playing, until = 1000 } = beat();
          // At the round's end, sounds ring out.
          if (ms >= 1000) return;
          const expected = voices.filter(({ start, end }) => playing && start <= ms && ms < Math.min(end, until));
          const places = sounding().map(({ voice, from, speed }) => voice.start + (stage.time - from) * speed);
          expect(places).toEqual(expected.map(() => ms));
        }
      },
    );
    fc.assert(property, { seed: 7, numRuns: 300 });
  });
});
