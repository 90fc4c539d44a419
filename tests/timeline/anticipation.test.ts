import { describe, expect, it } from "vitest";
import { createGame } from "arcana-engine";
import { ease } from "../../engine/declare/easing.ts";
import { stressReel } from "../../engine/game/stress-reel.ts";
import { effectsOf, overrideSchema, parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { MARKER_FORMATS } from "../../engine/timeline/markers/formats.ts";
import { timedTurns } from "../../engine/timeline/markers/markers.ts";
import { retime } from "../../engine/timeline/retime.ts";
import { sheetText } from "../../engine/timeline/sheet-text.ts";
import { compileTimeline, seqAt } from "../../engine/timeline/timeline.ts";
import { compose, sceneAt } from "../../engine/view/index.ts";
import { parseCurve, withHandle } from "../../studio/panels/timeline/curve.ts";
import { cueSheets, vocabulary } from "../support/tarot.ts";
import { stagesOf, straysIn } from "../viewport/stage.ts";

const LOSING = ["COIN", "CUP", "KEY", "SWORD", "RING"].map((symbol) => [symbol, symbol, symbol]);
const game = createGame();
const losing = game.playRound({ force: { grids: [{ spin: 0, grid: LOSING }] } });
/** Five reels of 200 ms. The last starts at 800, and is event 7. */
const sheetOf = (...cues) =>
  parseCueSheet(
    {
      cues: [
        { name: "all", pattern: "*" },
        { name: "reel", pattern: "ReelLanded", duration: 200, wait: true },
        ...cues,
      ],
    },
    vocabulary,
  );
const early = (fields) => ({ name: "early", pattern: "ReelLanded(col=4)", duration: 300, ...fields });
const clipIn = (sheet, overrides) =>
  compileTimeline(losing, vocabulary, sheet, overrides).clips.find(({ cue }) => cue.name === "early");
const write = (format, turns, cues) =>
  [...MARKER_FORMATS[format].write(timedTurns(turns, vocabulary, { cues }), 30)].join("");

describe("a negative delay", () => {
  it("starts a cue before its event, and moves nothing else", () => {
    const sheet = sheetOf(early({ delay: -250 }));
    expect(clipIn(sheet)).toMatchObject({ start: 550, end: 850 });
    expect(compileTimeline(losing, vocabulary, sheet).ends).toEqual(
      compileTimeline(losing, vocabulary, sheetOf()).ends,
    );
  });

  it("starts with the round at the earliest, and keeps its length", () => {
    expect(clipIn(sheetOf(early({ delay: -5000 })))).toMatchObject({ start: 0, end: 300 });
  });

  it("is refused on a cue that is waited for: in a sheet, an override and an edit", () => {
    expect(() => sheetOf(early({ delay: -1, wait: true }))).toThrow(
      /cues\[2\]\.delay: in cue "early", .* cannot start before/,
    );
    expect(overrideSchema.safeParse({ seq: 7, cue: "early", delay: -1, wait: true }).success).toBe(false);
    const cues = sheetOf(early({ wait: true }));
    expect(() => retime(vocabulary, { cues }, clipIn(cues), { delay: -1 }, "event")).toThrow("cannot start before");
  });

  it("counts as 0 in an override whose cue has come to be waited for", () => {
    expect(clipIn(sheetOf(early({ wait: true })), [{ seq: 7, cue: "early", delay: -100 }]).start).toBe(800);
  });

  it("is seen before its event, and does not come back with it", () => {
    const [stage] = stagesOf(game.log);
    const frame = (sheet, ms) => {
      const timeline = compileTimeline(losing, vocabulary, sheet);
      return sceneAt({ ...stage, timeline, ms, seq: seqAt(timeline, ms) }, stage.look);
    };
    for (const effect of ["sparkle", "caption"]) {
      const sheet = sheetOf(early({ effect, delay: -500 }));
      expect(frame(sheet, 290)).toEqual(frame(sheetOf(), 290));
      expect(frame(sheet, 450)).not.toEqual(frame(sheetOf(), 450));
      expect(frame(sheet, 900)).toEqual(frame(sheetOf(), 900));
    }
  });

  it("can be drawn with any effect on any event", () => {
    const cues = effectsOf(vocabulary).map((effect) => ({
      name: `early ${effect}`,
      pattern: "*",
      effect,
      sequence: "x",
      delay: -400,
      duration: 500,
    }));
    const sheet = parseCueSheet({ cues: [...cueSheets.normal.cues, ...cues] }, vocabulary);
    for (const stage of stagesOf(stressReel())) {
      const faults = [];
      const look = Object.assign(Object.create(stage.look), { report: (...fault) => faults.push(fault) });
      const timeline = compileTimeline(stage.turn, vocabulary, sheet);
      const firsts = new Map(timeline.clips.map(({ event, eventStart }) => [event.type, Math.max(0, eventStart - 20)]));
      for (const ms of firsts.values()) {
        const layers = compose(sceneAt({ ...stage, timeline, ms, seq: seqAt(timeline, ms) }, look));
        faults.push(...straysIn(layers));
      }
      expect(faults).toEqual([]);
    }
  });

  it("puts Spine's keys in the spin where the clip starts", () => {
    const round = createGame().playRound({ force: { tarots: [{ tarotType: "T_PRIESTESS", columns: [1, 3] }] } });
    const cues = sheetOf({ name: "early", pattern: "SpinStarted(spin=1)", delay: -200 });
    const [first, second] = Object.values(JSON.parse(write("spine", [round], cues)).animations);
    const times = ({ events }) => events.filter(({ name }) => name === "early").map(({ time }) => time);
    expect(times(second)).toEqual([]);
    expect(times(first)).toEqual([first.events.at(-1).time - 0.2].map((time) => expect.closeTo(time)));
  });
});

describe("a curve", () => {
  it("goes through the points of its Bézier", () => {
    const along = (a, b, u) => 3 * a * u * (1 - u) ** 2 + 3 * b * u ** 2 * (1 - u) + u ** 3;
    for (const u of [0, 0.1, 0.5, 0.8, 1]) {
      expect(ease([0.3, -0.5, 0.6, 1.8], along(0.3, 0.6, u))).toBeCloseTo(along(-0.5, 1.8, u), 6);
    }
  });

  it.each([
    [[1.2, 0, 1, 1], 'easing[0]: in cue "early", must be at most 1'],
    [[0, 0, 1], "a list of four numbers"],
    ["cubic-bezier(0, 0, 1, 1)", "a list of four numbers"],
    ["bakc", 'Did you mean "back"?'],
  ])("refuses %j", (easing, reason) => expect(() => sheetOf(early({ easing }))).toThrow(reason));

  it("is a list of four numbers in a sheet's file and in exports, with the sound last", () => {
    const cues = sheetOf(early({ easing: [0.25, 0.1, 0.25, 1], sound: "=hit.wav" }));
    expect(sheetText(cues)).toContain('"easing": [0.25, 0.1, 0.25, 1], ');
    const { clips } = JSON.parse(write("cues-json", [losing], cues));
    const clip = clips.find(({ cue }) => cue === "early");
    expect([clip.easing, Object.entries(clip).at(-1), clips[0].sound]).toEqual([
      [0.25, 0.1, 0.25, 1],
      ["sound", "=hit.wav"],
      null,
    ]);
    const csv = write("cues-csv", [losing], cues);
    expect(csv).toMatch(/,cells,sound\r\n/);
    expect(csv).toMatch(/,early,none,Other,"\[0.25,0.1,0.25,1\]",.*,"'=hit.wav"\r\n/);
  });

  it("makes no override where it equals its cue's", () => {
    const cues = sheetOf(early({ easing: [0, 0, 1, 1] }));
    expect(retime(vocabulary, { cues }, clipIn(cues), { easing: [0, 0, 1, 1] }, "event").overrides).toBeUndefined();
  });

  it("is typed as CSS, JSON or bare numbers, and a handle stays in bounds", () => {
    for (const text of ["cubic-bezier(.2, -1, 0.8,1);", "[0.2,-1,0.8,1]", " 0.2 -1 .8 1 "]) {
      expect(parseCurve(text)).toEqual([0.2, -1, 0.8, 1]);
    }
    expect(() => parseCurve("0,2 0 0,8 1")).toThrow("x1, y1, x2, y2");
    expect(withHandle([0, 0, 1, 1], 1, 1.4, 0.456)).toEqual([0, 0, 1, 0.46]);
  });
});
