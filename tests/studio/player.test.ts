import { Subject } from "rxjs";
import { describe, expect, it } from "vitest";
import { createGame, matchPattern } from "arcana-engine";
import { sheetsOf } from "../../engine/timeline/sheets.ts";
import { Player } from "../../studio/playback/player.ts";
import { Replay } from "../../studio/playback/replay.ts";
import { tarot } from "../support/rounds.ts";

const game = createGame({ seed: 9 });
for (const force of [undefined, { tarots: tarot("CUPS", 0, 3) }, undefined]) game.playRound({ force });
const cueSheets = sheetsOf(Replay.of(game.log).vocabulary);
const seqsOf = (pattern) => matchPattern(game.log, pattern).map(({ seq }) => seq);

function playerWithClock() {
  const frames = new Subject<{ timestamp: number }>();
  const player = new Player(Replay.of(game.log), frames);
  const stops = [];
  player.stopped$.subscribe((reason) => stops.push([reason, player.state.playhead.seq]));
  let timestamp = 0;
  const run = (most = 10_000) => {
    player.play();
    for (let frame = 0; player.state.playing && frame < most; frame++) frames.next({ timestamp: (timestamp += 16) });
  };
  return { player, frames, stops, run };
}

describe("the player", () => {
  it("plays to the end, and then lets go of the clock", () => {
    const { frames, stops, run } = playerWithClock();
    run();
    expect(stops).toEqual([["end", game.log.events.length]]);
    expect(frames.observed).toBe(false);
  });

  it("tells when the user takes the playhead, and not when it plays to the end", () => {
    const { player, run } = playerWithClock();
    let interruptions = 0;
    player.interrupted$.subscribe(() => interruptions++);
    player.playFrom(2);
    player.configure({ speed: 8, loop: null });
    run();
    expect(interruptions).toBe(0);
    player.seek(3);
    player.step("frame", 1);
    player.pause();
    player.configure({ loop: { turn: 0, from: 0, to: 100 } });
    expect(interruptions).toBe(4);
  });

  it.each([0.5, 8])("pauses once at every breakpoint, at speed %d", (speed) => {
    const { player, stops, run } = playerWithClock();
    const breaks = seqsOf("RoundStarted | CellRevealed");
    player.breaksIn = (turn) => turn.map(({ seq }) => seq).filter((seq) => breaks.includes(seq));
    player.configure({ speed });
    for (let times = 0; times <= breaks.length; times++) run();
    expect(stops).toEqual([...breaks.map((seq) => ["breakpoint", seq]), ["end", game.log.events.length]]);
  });

  it("stays inside a loop", () => {
    const { player, run } = playerWithClock();
    const seen = [];
    player.configure({ loop: { turn: 1, from: 200, to: 500 } });
    run(5);
    player.state$.subscribe(({ playhead }) => seen.push(playhead));
    run(100);
    expect(new Set(seen.map(({ turn }) => turn))).toEqual(new Set([1]));
    expect([Math.min(...seen.map(({ ms }) => ms)), Math.max(...seen.map(({ ms }) => ms))]).toEqual([200, 500]);
  });

  it.each([
    ["spin", "SpinSettled"],
    ["round", "RoundEnded"],
    ["feature", "FeatureTriggered"],
  ])("steps by %s to each %s, both ways", (unit, type) => {
    const { player } = playerWithClock();
    const expected = seqsOf(type);
    const step = (direction) => (player.step(unit, direction), player.state.playhead.seq);
    expect(expected.map(() => step(1))).toEqual(expected);
    expect(expected.slice(1).map(() => step(-1))).toEqual(expected.slice(0, -1).reverse());
  });

  it("keeps the playhead on its event when the timings change", () => {
    const { player } = playerWithClock();
    const position = seqsOf("LowChosen")[0] - 0.25;
    player.seek(position);
    const { playback, playhead } = player.state;
    player.update(playback.replay.withHeader({ ...game.log.header, cues: cueSheets.turbo }));
    expect(player.state.playhead.ms).toBeLessThan(playhead.ms);
    expect(player.state.playback.positionOf(player.state.playhead)).toBeCloseTo(position);
  });
});
