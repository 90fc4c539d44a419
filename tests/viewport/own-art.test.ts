import { describe, expect, it } from "vitest";
import { stressReel } from "../../engine/game/stress-reel.ts";
import { parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { compileTimeline, timeOf } from "../../engine/timeline/timeline.ts";
import { compose, sceneAt } from "../../engine/view/index.ts";
import { atTime, stagesOf } from "./stage.ts";

const stages = stagesOf(stressReel()).slice(1);

describe("a symbol's animations", () => {
  const [stage] = stages;
  const win = stage.turn.find(({ type }) => type === "LineWon");
  const landing = stage.turn.find(({ type }) => type === "ReelLanded");
  const cell = stage.states.after(win.seq).spin.wins[0].cells[0];
  const { symbolId } = stage.states.after(win.seq).grid[cell.col][cell.row];
  const sequences = new Map(["idle", "land", "win"].map((name) => [`${symbolId}_${name}`, 4]));
  const shown = (ms, options) => {
    const { pieces } = sceneAt(atTime(stage, ms), stage.look, { sequences, ...options });
    const { sequence, frame } = pieces.find(({ col, row }) => col === cell.col && row === cell.row).art.playing;
    return `${sequence.slice(symbolId.length + 1)} ${frame}`;
  };
  const from = (start) => [0, 1, 2, 3, 4].map((frame) => start + ((frame + 0.5) * 1000) / 24);

  it("land once the reel has stopped, at 24 frames a second, and then idle", () => {
    const times = from(timeOf(stage.timeline, landing.seq));
    const idle = `idle ${Math.floor(times[4] * 0.024) % 4}`;
    expect(times.map((ms) => shown(ms))).toEqual(["land 0", "land 1", "land 2", "land 3", idle]);
  });

  it("win as the win starts, the same backwards", () => {
    const times = from(timeOf(stage.timeline, win.seq - 1)).slice(0, 4);
    expect(times.toReversed().map((ms) => shown(ms))).toEqual(["win 3", "win 2", "win 1", "win 0"]);
    expect(shown(times[2], { reducedMotion: true })).toBe("idle 0");
  });
});

it("puts the user's frame in place of the stock one", () => {
  const scene = sceneAt(atTime(stages[0], 500), stages[0].look, { sequences: new Map([["frame", 1]]) });
  expect(compose(scene).casing).toMatchObject([{ art: { kind: "casing" } }]);
});

it.each(["linear", "back"])("plays a sequence to its end though its cells are refilled, under %s", (easing) => {
  const cue = { name: "burst", pattern: "ClusterSlashed", effect: "sequence", sequence: "s", duration: 3000, easing };
  const death = stages.at(-1);
  const stage = { ...death, timeline: compileTimeline(death.turn, death.vocabulary, parseCueSheet({ cues: [cue] })) };
  const [first] = stage.timeline.clips.filter((clip) => clip.cue.name === "burst");
  const { marks } = sceneAt(atTime(stage, first.end - 1), stage.look);
  const last = marks.filter(({ art }) => art?.progress > 0.999).map(({ x, y }) => `${x} ${y}`);
  expect(last).toEqual(
    expect.arrayContaining(first.cells.map(({ col, row }) => `${col * 100 + 50} ${row * 100 + 50}`)),
  );
});
