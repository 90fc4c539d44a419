import { describe, expect, it } from "vitest";
import { createGame } from "arcana-engine";
import { readDocument } from "../../engine/input/document.ts";
import { parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { framesOf } from "../../studio/export/frames.ts";
import { dragged } from "../../studio/panels/timeline/drag.ts";
import { lanesOf } from "../../studio/panels/timeline/lanes.ts";
import { formatLength, ticksOf } from "../../studio/panels/timeline/ruler.ts";
import { sheetText } from "../../engine/timeline/sheet-text.ts";
import { barsOf } from "../../studio/panels/timeline/strip.ts";
import { Playback } from "../../studio/playback/playback.ts";
import { Replay } from "../../studio/playback/replay.ts";
import { cueSheets } from "../support/tarot.ts";

const clip = (start, end, cue = {}) => ({
  eventStart: start - (cue.delay ?? 0),
  start,
  end,
  cue: { lane: "Reels", delay: 0, duration: end - start, ...cue },
});

describe("dragging a clip", () => {
  const slash = clip(1000, 1400, { delay: 50, wait: true });
  const snapping = { fps: 24, magnets: [1210], reach: 10 };

  it("delays it by its body, and stretches it by its end", () => {
    expect(dragged(slash, "body", 33.4)).toEqual({ delay: 83 });
    expect(dragged(slash, "end", -100)).toEqual({ duration: 300 });
  });

  it("snaps to an edge in reach, and else to a frame", () => {
    expect(dragged(slash, "body", 203, snapping)).toEqual({ delay: 260 });
    // 1,120 ms is nearest to frame 27, at 1,125 ms.
    expect(dragged(slash, "body", 120, snapping)).toEqual({ delay: 175 });
  });

  it("goes ahead of its event if nothing waits for it, as far as the round's start", () => {
    const whoosh = clip(1000, 1400, { delay: 50, wait: false });
    expect(dragged(whoosh, "body", -500)).toEqual({ delay: -450 });
    expect(dragged(whoosh, "body", -5000)).toEqual({ delay: -950 });
  });

  it("stops at its event's start, and keeps some length", () => {
    expect(dragged(slash, "body", -500)).toEqual({ delay: 0 });
    expect(dragged(slash, "end", -900)).toEqual({ duration: 1 });
  });
});

it("shares a lane between clips only where they overlap", () => {
  const [reels] = lanesOf([clip(0, 100), clip(50, 200), clip(100, 150), clip(200, 300)], cueSheets.normal);
  expect(reels.clips.map(({ row, rows }) => `${row}/${rows}`)).toEqual(["0/2", "1/2", "0/2", "0/1"]);
});

it.each([
  [24, [0, 12, 24]],
  [30, [0, 15, 30]],
  [60, [0, 30, 60]],
])("rules half seconds in frames at %i fps", (fps, frames) => {
  expect(ticksOf(0, 1000, 4, fps)).toEqual(frames.map((frame, at) => ({ frame, ms: at * 500 })));
});

it("writes lengths to a hundredth of a second", () => {
  expect([1050, 59_999, 125_500].map(formatLength)).toEqual(["1.05 s", "60 s", "125.5 s"]);
});

it("lets a feature stand for its bar of the strip, and else the best win", () => {
  const round = (win, feature = null) => ({ round: { bet: 25, win, feature } });
  expect(barsOf([round(900), round(0, "CUPS"), {}, round(5), round(50), round(10)], 2)).toEqual([1, 4]);
});

it.each([cueSheets.turbo, parseCueSheet({ cues: [] })])("writes the sheet $name as text that reads back", (sheet) => {
  expect(parseCueSheet(readDocument(sheetText(sheet), "sheet").value)).toEqual(sheet);
});

describe("the frames of an export", () => {
  const game = createGame();
  for (let round = 0; round < 3; round++) game.playRound({ force: { tarots: [] } });
  const reel = { name: "reel", pattern: "ReelLanded", duration: 102, wait: true };
  const cues = parseCueSheet({ cues: [{ name: "all", pattern: "*" }, reel] });
  /** Three rounds of 510 ms. */
  const playback = new Playback(Replay.of({ ...game.log, header: { ...game.log.header, cues } }));
  const whole = { firstTurn: 0, lastTurn: 2, from: 0 };

  it("run on across rounds without rounding each, and end on the last event", () => {
    const moments = [...framesOf(playback, whole, 10, 100)];
    expect(moments.map(({ ms }) => ms)).toEqual([
      0, 100, 200, 300, 400, 500, 90, 190, 290, 390, 490, 80, 180, 280, 380, 510,
    ]);
    expect(moments.at(-1).seq).toBe(game.log.events.length);
  });

  it("are numbered as the ruler numbers them", () => {
    expect(framesOf(playback, { firstTurn: 1, lastTurn: 1, from: 250, to: 500 }, 24, 100)).toMatchObject({
      first: 6,
      count: 7,
    });
  });

  it("are refused past the limit", () => {
    expect(framesOf(playback, whole, 10, 15)).toBeUndefined();
    expect(framesOf(playback, whole, 10, 16).count).toBe(16);
  });
});
