import { runInNewContext } from "node:vm";
import { Linter } from "eslint";
import { describe, expect, it } from "vitest";
import { createGame } from "arcana-engine";
import { turnsOf } from "../../engine/events/turns.ts";
import { stressReel } from "../../engine/game/stress-reel.ts";
import { parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { MARKER_FORMATS } from "../../engine/timeline/markers/formats.ts";
import { timedTurns } from "../../engine/timeline/markers/markers.ts";
import { vocabulary } from "../support/tarot.ts";

const LOSING = ["COIN", "CUP", "KEY", "SWORD", "RING"].map((symbol) => [symbol, symbol, symbol]);

function losingRounds(count) {
  const game = createGame({ balance: 25 * count });
  return Array.from({ length: count }, () => game.playRound({ force: { grids: [{ spin: 0, grid: LOSING }] } }));
}

/** Five reels of `duration` make a round. The other events take no time. */
const sheet = (duration, ...more) => ({
  cues: parseCueSheet({
    cues: [
      { name: "beat", pattern: "RoundStarted | SpinStarted | SpinSettled | RoundEnded", lane: "Sound" },
      { name: "reel", pattern: "ReelLanded", effect: "drop", lane: "Reels", duration, wait: true },
      ...more,
    ],
  }),
});
const write = (format, turns, timings, fps) =>
  [...MARKER_FORMATS[format].write(timedTurns(turns, vocabulary, timings), fps)].join("");

describe("cues-json", () => {
  it("gives each clip's times from the start of the replay", () => {
    const { clips, durationMs } = JSON.parse(write("cues-json", losingRounds(2), sheet(110), 24));
    expect(durationMs).toBe(1100);
    // The second round's second reel: 660 ms is frame 15.84, and 770 ms frame 18.48.
    expect(clips.find(({ seq }) => seq === 13)).toMatchObject({
      ...{ startMs: 660, endMs: 770, startFrame: 16, endFrame: 18, event: "ReelLanded", round: 2, spin: 0 },
      cells: [0, 1, 2].map((row) => ({ col: 1, row })),
    });
  });

  it("lands on the same times at 24 and 60 fps, an hour into a replay too", () => {
    const rounds = losingRounds(750);
    for (const fps of [24, 60]) {
      const reels = JSON.parse(write("cues-json", rounds, sheet(1007), fps)).clips.filter(({ cue }) => cue === "reel");
      expect(reels.at(-1).endMs).toBeGreaterThan(3_600_000);
      const drift = reels.map(({ startFrame }, at) => Math.abs((startFrame * 1000) / fps - at * 1007));
      expect(Math.max(...drift)).toBeLessThanOrEqual(500 / fps + 1e-6);
    }
  });

  it.each(["cues-json", "spine"])("%s is JSON for a replay with no events", (format) => {
    expect(JSON.parse(write(format, [], {}, 60))).toBeTypeOf("object");
  });
});

describe("cues-csv", () => {
  it("has a byte-order mark, a header and a row for each clip", () => {
    const lines = write("cues-csv", losingRounds(1), sheet(100), 30).split("\r\n");
    expect(lines[0]).toBe(
      "\uFEFFstartMs,endMs,startFrame,endFrame,cue,effect,lane,easing,staggerMs,seq,event,round,spin,cells,sound",
    );
    expect(lines[4]).toBe("100,200,3,6,reel,drop,Reels,linear,0,4,ReelLanded,1,0,c1r0 c1r1 c1r2,");
    expect(lines).toHaveLength(1 + 9 + 1);
  });

  it("keeps a name from being read as a formula, or from breaking its row", () => {
    const cue = { name: '=SUM(1,"2")', lane: "a\nb", pattern: "RoundEnded" };
    expect(write("cues-csv", losingRounds(1), sheet(100, cue), 30)).toContain(`,"'=SUM(1,""2"")",none,"a\nb",`);
  });
});

describe("spine", () => {
  it("has a start and an end key for each clip, and starts each spin from 0", () => {
    const { skeleton, bones, animations } = JSON.parse(write("spine", losingRounds(2), sheet(100), 30));
    expect([skeleton.fps, bones]).toEqual([30, [{ name: "root" }]]);
    expect(animations["round2-seq10-spin0"].events.filter(({ int }) => int === 13)).toEqual([
      { time: 0.1, name: "reel start", int: 13, string: "c1r0 c1r1 c1r2" },
      { time: 0.2, name: "reel end", int: 13, string: "c1r0 c1r1 c1r2" },
    ]);
  });

  it.each([24, 29.97, 60])("puts each key on the frame that its round's ruler gives it, at %d fps", (fps) => {
    const round = createGame().playRound({ force: { tarots: [{ tarotType: "T_DEATH", columns: [0, 1] }] } });
    const { clips } = JSON.parse(write("cues-json", [round], {}, fps));
    const spins = Object.values(JSON.parse(write("spine", [round], {}, fps)).animations);
    expect(spins).toHaveLength(11);
    for (const [spin, { events }] of spins.entries()) {
      const own = clips.filter((clip) => clip.spin === spin);
      const onRuler = own.flatMap(({ startMs, endMs, startFrame, endFrame }) =>
        startMs === endMs ? [startFrame] : [startFrame, endFrame],
      );
      expect(events.map(({ time }) => own[0].startFrame + Math.round(time * fps))).toEqual(
        onRuler.sort((a, b) => a - b),
      );
    }
  });

  it("has a hash that changes with its keys, and only with them", () => {
    const hashAt = (duration) => JSON.parse(write("spine", losingRounds(1), sheet(duration), 30)).skeleton.hash;
    expect(hashAt(100)).toMatch(/^[0-9a-f]{8}$/);
    expect(hashAt(100)).toBe(hashAt(100));
    expect(hashAt(100)).not.toBe(hashAt(200));
  });

  it("has an animation for every spin, with its keys declared and in time order", () => {
    const log = stressReel();
    const { animations, events } = JSON.parse(write("spine", turnsOf(log.events), {}, 24));
    expect(Object.keys(animations)).toHaveLength(log.events.filter(({ type }) => type === "SpinStarted").length);
    for (const { events: keys } of Object.values(animations)) {
      const times = keys.map(({ time }) => time);
      expect(times[0]).toBe(0);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      expect(keys.filter(({ name }) => !(name in events))).toEqual([]);
    }
  });
});

describe("after-effects", () => {
  /** Runs a script on the few objects of After Effects that it uses, and returns its layers. */
  function run(script) {
    expect(new Linter().verify(script, { languageOptions: { ecmaVersion: 3, sourceType: "script" } })).toEqual([]);
    const layers = [];
    function addNull() {
      const markers = new Map();
      const track = { setValueAtTime: (time, marker) => markers.set(time, { ...marker }) };
      layers.push({ markers, moveToEnd() {}, property: () => track });
      return layers.at(-1);
    }
    const items = { addComp: () => ({ layers: { addNull }, openInViewer() {} }) };
    function MarkerValue(comment) {
      this.comment = comment;
    }
    runInNewContext(script, { app: { project: { items }, beginUndoGroup() {}, endUndoGroup() {} }, MarkerValue });
    return Object.fromEntries(layers.map(({ name, markers }) => [name, markers]));
  }

  it("makes a layer for each lane, and merges markers at the same time", () => {
    const { Reels, Sound } = run(write("after-effects", losingRounds(1), sheet(100), 30));
    expect(Reels.get(0.1)).toEqual({ comment: "reel: #4 ReelLanded c1r0 c1r1 c1r2", duration: 0.1 });
    expect(Sound.get(0).comment).toBe("beat: #1 RoundStarted | beat: #2 SpinStarted");
  });

  it("keeps names as text", () => {
    const lane = '");boom();//\u2028é\\';
    const script = write("after-effects", losingRounds(1), sheet(100, { name: lane, lane, pattern: "RoundEnded" }), 30);
    expect(script).toMatch(/^[\n -~]*$/);
    expect(Object.keys(run(script))).toContain(lane);
  });

  it("refuses a replay longer than a composition can be", () => {
    expect(() => write("after-effects", losingRounds(1), sheet(3_600_000), 30)).toThrow(/3 hours/);
  });
});
