import { describe, expect, it } from "vitest";
import { createGame } from "arcana-engine";
import { parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { clearOverride, editCue, removeCue, retime, shareOverride, sheetOf } from "../../engine/timeline/retime.ts";
import { compileTimeline } from "../../engine/timeline/timeline.ts";
import { cueSheets, vocabulary } from "../support/tarot.ts";

const turn = createGame().playRound({ force: { tarots: [] } });
const clipsOf = (timings) => compileTimeline(turn, vocabulary, sheetOf(timings, vocabulary), timings.overrides).clips;
const reels = (timings) => clipsOf(timings).filter(({ event, cue }) => event.type === "ReelLanded" && cue.wait);
const lengths = (timings) => reels(timings).map(({ start, end }) => end - start);
const second = reels({})[1];

describe("retiming", () => {
  it("this event makes an override, and leaves the sheet alone", () => {
    const timings = retime(vocabulary, {}, second, { duration: 300 }, "event");
    expect(timings).toEqual({ overrides: [{ seq: 4, cue: "reel", duration: 300 }] });
    expect(lengths(timings)).toEqual([150, 300, 150, 150, 150]);
  });

  it("drops an override that no longer differs", () => {
    const timings = retime(vocabulary, {}, second, { duration: 300 }, "event");
    expect(retime(vocabulary, timings, second, { duration: 150 }, "event")).toEqual({});
    expect(clearOverride(vocabulary, timings, second)).toEqual({});
  });

  it("all like it edits a copy of the sheet, and the clip in hand follows", () => {
    const pinned = retime(vocabulary, {}, second, { duration: 300, delay: 20 }, "event");
    const timings = retime(vocabulary, pinned, second, { duration: 80 }, "all");
    expect(lengths(timings)).toEqual([80, 80, 80, 80, 80]);
    expect(timings.overrides).toEqual([{ seq: 4, cue: "reel", delay: 20 }]);
    expect(timings.cues.name).not.toBe(cueSheets.normal.name);
  });

  it("moves a clip's own timing into the sheet, and leaves other clips theirs", () => {
    const first = retime(vocabulary, {}, reels({})[0], { duration: 90 }, "event");
    const pinned = retime(vocabulary, first, second, { duration: 300, delay: 20 }, "event");
    const timings = shareOverride(vocabulary, pinned, reels(pinned)[1]);
    expect(lengths(timings)).toEqual([90, 300, 300, 300, 300]);
    expect(timings.cues.cues.find(({ name }) => name === "reel").delay).toBe(20);
    expect(timings.overrides).toEqual([{ seq: 3, cue: "reel", duration: 90 }]);
  });

  it("gives events that had only the fallback a cue of their own", () => {
    const empty = { cues: parseCueSheet({ cues: [] }) };
    const timings = retime(vocabulary, empty, reels(empty)[0], { duration: 70 }, "all");
    expect(timings.cues.cues).toMatchObject([{ pattern: "ReelLanded", duration: 70 }]);
  });

  it("keeps overrides with a cue that is renamed, and removes them with it", () => {
    const pinned = retime(vocabulary, {}, second, { duration: 300 }, "event");
    expect(lengths(editCue(vocabulary, pinned, second, { name: "fall" }))[1]).toBe(300);
    expect(removeCue(vocabulary, pinned, "reel").overrides).toBeUndefined();
  });
});
