import { describe, expect, it } from "vitest";
import { createGame, presets } from "arcana-engine";
import { cutLog } from "../../engine/log/cut.ts";
import { parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { ease, EASINGS } from "../../engine/declare/easing.ts";
import { compileTimeline, seqAt, timeOf } from "../../engine/timeline/timeline.ts";
import { cueSheets, vocabulary } from "../support/tarot.ts";

const LOSING = ["COIN", "CUP", "KEY", "SWORD", "RING"].map((symbol) => [symbol, symbol, symbol]);
/** RoundStarted, SpinStarted, five ReelLanded (seq 3 to 7), SpinSettled, RoundEnded. */
const losing = createGame().playRound({ force: { grids: [{ spin: 0, grid: LOSING }] } });
const sheetOf = (...cues) => parseCueSheet({ cues }, vocabulary);
const silent = { name: "all", pattern: "*" };
const reel = { name: "reel", pattern: "ReelLanded", duration: 100, wait: true };
const spans = (timeline, name) => timeline.clips.filter((c) => c.cue.name === name).map((c) => [c.start, c.end]);

describe("a timeline", () => {
  it("starts each event where the waiting cues of the one before end", () => {
    const timeline = compileTimeline(losing, vocabulary, sheetOf(silent, { ...reel, delay: 10, stagger: 20 }));
    // 10 of delay, then 100 and two staggers of 20 for three cells.
    expect(spans(timeline, "reel").slice(0, 2)).toEqual([
      [10, 150],
      [160, 300],
    ]);
    expect(timeline.duration).toBe(750);
  });

  it("lets a cue that doesn't wait run on, and keeps the last event current until it ends", () => {
    const timeline = compileTimeline(
      losing,
      vocabulary,
      sheetOf(silent, reel, { name: "echo", pattern: "ReelLanded", duration: 900 }),
    );
    expect(timeOf(timeline, 7)).toBe(500);
    expect(timeOf(timeline, 9)).toBe(400 + 900);
    expect(seqAt(timeline, 501)).toBe(9);
  });

  it("gives an event that no cue matches a fallback", () => {
    const timeline = compileTimeline(losing, vocabulary, sheetOf(reel));
    expect(timeline.clips.filter(({ cue }) => cue.effect === "flash").map(({ event }) => event.seq)).toEqual([
      1, 2, 8, 9,
    ]);
  });

  it("retimes only the event and cue that an override is pinned to", () => {
    const timeline = compileTimeline(losing, vocabulary, sheetOf(silent, reel), [
      { seq: 4, cue: "reel", duration: 300 },
    ]);
    expect(spans(timeline, "reel").map(([start]) => start)).toEqual([0, 100, 400, 500, 600]);
  });

  it.each(["normal", "turbo"])("gives every event a span of its own in %s", (name) => {
    for (const tarotType of presets.lines.pools.TAROT) {
      const game = createGame();
      game.addCredits(1);
      const turn = game.playRound({ force: { tarots: [{ tarotType, columns: [0, 2, 4] }] } });
      const timeline = compileTimeline(turn, vocabulary, cueSheets[name]);
      expect(seqAt(timeline, 0)).toBe(1);
      for (const { seq } of turn) {
        expect(seqAt(timeline, timeOf(timeline, seq))).toBe(seq);
        expect(seqAt(timeline, timeOf(timeline, seq - 1) + 0.5)).toBe(seq);
      }
    }
  });

  it("keeps a losing round to about a second", () => {
    expect(compileTimeline(losing, vocabulary, cueSheets.normal).duration).toBeLessThanOrEqual(1100);
  });

  it("moves overrides with their events when a log is cut", () => {
    const game = createGame();
    game.playRound();
    const second = game.playRound()[0].seq;
    const overrides = [3, second + 2].map((seq) => ({ seq, cue: "reel", delay: seq }));
    const cut = cutLog({ ...game.log, header: { ...game.log.header, overrides } }, second);
    expect(cut.header.overrides).toEqual([{ seq: 3, cue: "reel", delay: second + 2 }]);
  });

  it.each(EASINGS)("eases %s from 0 to 1 without a jump", (easing) => {
    expect(ease(easing, 1e-6)).toBeCloseTo(0, 2);
    expect(ease(easing, 1 - 1e-6)).toBeCloseTo(1, 2);
  });
});

describe("a bad cue sheet", () => {
  it.each([
    [{ duration: -1 }, /cues\[1\]\.duration: in cue "reel", must be at least 0/],
    [{ effect: "slsh" }, /cues\[1\]\.effect: in cue "reel", .*Did you mean "slash"/],
    [{ dealy: 1 }, /cues\[1\]\.dealy: in cue "reel", .*Did you mean "delay"/],
    [{ pattern: "ReelLandd" }, /cues\[1\]\.pattern: in cue "reel", .*Did you mean "ReelLanded"/],
    [{ effect: "sequence" }, /cues\[1\]\.sequence: in cue "reel", is missing/],
    [{ name: "all" }, /cues\[1\]\.name: in cue "all", an earlier cue has this name/],
  ])("names the cue and the field for %j", (fault, message) => {
    expect(() => sheetOf(silent, { ...reel, ...fault })).toThrow(message);
  });

  it("names a symbol that the config lacks", () => {
    const cues = [{ name: "king", pattern: "LineWon(symbol=KNIG)" }];
    expect(() => parseCueSheet({ cues }, vocabulary)).toThrow(/cues\[0\]\.pattern.*Did you mean "KING"/);
  });
});
