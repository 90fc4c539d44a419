import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createGame, stateAt } from "arcana-engine";
import { createPlayer, schedule } from "arcana-engine/timeline";
import { beats, clipsOf, DEATH, LOSS, namesOf, SESSIONS } from "./support.ts";

/** A losing round on `beats`: its reels are events 3 to 7. */
function playing(sheet = beats(), rounds = 1) {
  const game = createGame();
  const player = createPlayer(game, { cues: sheet });
  for (let round = 0; round < rounds; round++) game.playRound(LOSS);
  return { game, player };
}

const sizes = fc.array(fc.oneof(fc.constant(0), fc.nat(400), fc.double({ min: 0, max: 9_000, noNaN: true })));
const keyOf = ({ seq, cue }) => `${seq} ${cue}`;

describe.each(Object.entries(SESSIONS))("on %s", (_, [makeGame, play]) => {
  it("tells the schedule's clips, each start and end once and on time, for any sizes of tick", () => {
    fc.assert(
      fc.property(sizes, fc.constantFrom("normal", "turbo"), fc.constantFrom(0.5, 1, 3), (ticks, cues, speed) => {
        const game = makeGame();
        const player = createPlayer(game, { cues, speed });
        play(game);
        const clips = schedule(game.log, cues);
        const length = Math.max(...clips.map(({ endMs }) => endMs));
        const [started, ended] = [[], []];
        let elapsed = 0;
        for (const ms of [...ticks, 1e9]) {
          const tick = player.tick(ms);
          const now = tick.timeMs;
          elapsed += ms * speed;
          started.push(...clipsOf(tick.started));
          ended.push(...clipsOf(tick.ended));
          expect(now).toBeCloseTo(Math.min(elapsed, length), 6);
          // The clock is a sum of fractions, so a clip that is within a hair of it may go either way.
          if (now % 1 !== 0 && Math.abs(now - Math.round(now)) < 1e-6) continue;
          expect(started.length).toBe(clips.filter(({ startMs }) => startMs <= now).length);
          expect(ended.length).toBe(clips.filter(({ endMs }) => endMs <= now).length);
          expect(clipsOf(tick.playing).map(keyOf)).toEqual(
            clips.filter(({ startMs, endMs }) => startMs <= now && now < endMs).map(keyOf),
          );
        }
        expect(JSON.stringify(started)).toBe(JSON.stringify(clips));
        expect(ended.map(keyOf)).toEqual(clips.toSorted((a, b) => a.endMs - b.endMs).map(keyOf));
        expect(player.state).toEqual(game.state);
      }),
      { numRuns: 15 },
    );
  });

  it("tells each start and end once through skips and changes of sheet", () => {
    const acts = fc.array(fc.oneof(fc.nat(900), fc.constantFrom("normal", "turbo", "spin", "round")));
    fc.assert(
      fc.property(acts, (list) => {
        const game = makeGame();
        const player = createPlayer(game);
        const [started, ended] = [[], []];
        player.ticks$.subscribe((tick) => {
          started.push(...tick.started.map(({ id }) => id));
          ended.push(...tick.ended.map(({ id }) => id));
        });
        play(game);
        for (const act of [...list, 1e9]) {
          if (typeof act === "number") player.tick(act);
          else if (act === "normal" || act === "turbo") player.retime({ cues: act });
          else player.skip(act);
        }
        const all = schedule(game.log).map(keyOf).sort();
        expect([started.sort(), ended.sort()]).toEqual([all, all]);
      }),
      { numRuns: 15 },
    );
  });

  it("plays a log, and events that are fed as JSON, as it plays the game", () => {
    const game = makeGame();
    const [following, fed] = [createPlayer(game), createPlayer(game.log)];
    for (const events of play(game)) fed.feed(JSON.parse(JSON.stringify(events)));
    const [first, ...others] = [following, fed, createPlayer(game.log)].map((player) => player.tick(1_234));
    expect(first.started.length).toBeGreaterThan(0);
    for (const other of others) expect(other).toEqual(first);
  });
});

describe("a tick", () => {
  it("gives each cell its own eased progress, after its stagger", () => {
    const { player } = playing(beats({ stagger: 50, easing: "in" }));
    const [reel] = player.tick(75).playing;
    expect(reel.progress).toBe((75 / 200) ** 3);
    expect(reel.cells).toEqual([0.75 ** 3, 0.25 ** 3, 0].map((progress, row) => ({ col: 0, row, progress })));
    expect(player.tick(500).ended[0].cells.map(({ progress }) => progress)).toEqual([1, 1, 1]);
  });

  it("shows the state after the events that have begun, with the states on both sides of a clip", () => {
    const { game, player } = playing();
    expect(player.state).toEqual(stateAt(game.log, 0));
    const { state, playing: clips } = player.tick(250);
    expect(state.grid.map(([top]) => top?.symbolId)).toEqual(["COIN", "CUP", "KEY", undefined, undefined]);
    expect([clips[0].before, clips[0].after]).toEqual([stateAt(game.log, 4), stateAt(game.log, 5)]);
    expect(player.tick(1).state).toBe(state);
  });

  it("keeps a win out of the balance until it has been counted up", () => {
    const game = createGame({ seed: 3, balance: 1_000 });
    const player = createPlayer(game);
    const { win } = game.playRound({ force: DEATH }).at(-1);
    const counted = schedule(game.log).findLast(({ event }) => event === "SpinSettled").endMs;
    expect(win).toBeGreaterThan(0);
    expect(player.tick(counted - 1).state.balance).toBe(975);
    expect(player.skip().state.balance).toBe(975 + win);
  });

  it("does not count the time in which there was nothing to play", () => {
    const { game, player } = playing();
    expect(player.tick(10_000)).toMatchObject({ timeMs: 500, idle: true });
    game.playRound(LOSS);
    expect(player.idle).toBe(false);
    expect(player.tick(30).timeMs).toBe(530);
  });

  it("follows the speed, and stands still at 0", () => {
    const { player } = playing();
    player.speed = 2;
    player.tick(60);
    player.speed = 0;
    expect(player.tick(60).timeMs).toBe(120);
  });
});

describe("a skip", () => {
  it("ends one round, and leaves the next to the next tick", () => {
    const { player } = playing(beats(), 2);
    player.tick(150);
    const tick = player.skip();
    expect(tick).toMatchObject({ timeMs: 500, skipped: true, idle: false, playing: [] });
    expect(namesOf(tick.started)).toEqual(["reel 5", "reel 6", "reel 7", "beat 8", "beat 9"]);
    expect(namesOf(player.tick(0).started)).toEqual(["beat 10", "beat 11", "reel 12"]);
  });

  it("goes a spin at a time", () => {
    const game = createGame({ seed: 3 });
    const player = createPlayer(game);
    game.playRound({ force: DEATH });
    expect([1, 2, 3].map(() => player.skip("spin").state.spin.spin)).toEqual([1, 2, 3]);
  });

  it("by a subscriber is heard after the tick that led to it", () => {
    const { player } = playing();
    const heard = [];
    player.ticks$.subscribe(({ skipped }) => skipped || player.skip());
    player.ticks$.subscribe(({ timeMs }) => heard.push(timeMs));
    player.tick(10);
    expect(heard).toEqual([10, 500]);
  });
});

describe("retiming", () => {
  it("stays as far through the current event", () => {
    const { player } = playing();
    const [before] = player.tick(125).playing;
    player.retime({ cues: beats({ duration: 400 }) });
    const { timeMs, playing: clips, started } = player.tick(100);
    expect([timeMs, started]).toEqual([600, []]);
    expect(clips).toMatchObject([{ id: before.id, progress: 0.5, clip: { startMs: 400, endMs: 800 } }]);
  });

  it("ends a clip whose cue is gone, and starts a new cue only from here on", () => {
    const { player } = playing(beats({}, { name: "hum", pattern: "RoundStarted", duration: 450 }));
    player.tick(250);
    player.retime({ cues: beats({}, { name: "click", pattern: "ReelLanded" }) });
    const { started, ended } = player.tick(50);
    expect([namesOf(started), namesOf(ended)]).toEqual([
      ["reel 6", "click 6"],
      ["hum 1", "reel 5", "click 6"],
    ]);
  });

  it("keeps the sheet when it is given overrides, and the overrides when it is given a sheet", () => {
    const { player } = playing(beats(), 2);
    player.retime({ overrides: [3, 12].map((seq) => ({ seq, cue: "reel", duration: 1_000 })) });
    expect(player.skip().timeMs).toBe(1_400);
    player.retime({ cues: beats({ duration: 10 }) });
    expect(player.skip().timeMs).toBe(1_400 + 1_040);
  });
});

describe("feeding", () => {
  const game = createGame({ balance: 100 });
  const empty = game.log;
  const rounds = [1, 2, 3].map(() => game.playRound(LOSS));

  it("waits with half a round", () => {
    const player = createPlayer(empty);
    player.feed(rounds[0].slice(0, 4));
    expect(player.tick(100)).toMatchObject({ idle: true, started: [] });
    player.feed(rounds[0].slice(4));
    expect(player.skip().state).toEqual(stateAt(game.log, 9));
  });

  it("takes any round next, at its own balance", () => {
    const player = createPlayer(empty);
    player.feed(rounds[2]);
    expect(player.tick(1).state.balance).toBe(25);
  });

  it.each([
    [(events) => events.toSpliced(3, 1), "events[3].seq: must be 13, not 14: event 13 is missing."],
    [(events) => events.with(2, { ...events[2], col: 9 }), "events[2].col: ReelLanded at (9,0) is off the 5×3 grid."],
    [(events) => events.slice(1), "events[0].type: SpinStarted cannot happen outside a round."],
  ])("refuses a faulty round, and plays those before and after it", (spoil, message) => {
    const player = createPlayer(empty, { cues: beats() });
    player.feed(rounds[0]);
    expect(() => player.feed(spoil(rounds[1]))).toThrow(message);
    player.feed(rounds[2]);
    expect([...new Set(clipsOf(player.tick(1e6).started).map(({ round }) => round))]).toEqual([1, 3]);
  });
});

describe("a player of a game", () => {
  it("starts from where the game is, also in the middle of a round's events", () => {
    const game = createGame();
    let player;
    game.events$.subscribe(() => (player ??= createPlayer(game)));
    game.playRound();
    expect([player.idle, player.state]).toEqual([true, game.state]);
  });

  it("hears no more once it is closed", () => {
    const { game, player } = playing(beats(), 0);
    let completed = false;
    player.ticks$.subscribe({ complete: () => (completed = true) });
    player.close();
    game.playRound();
    expect([player.idle, completed]).toEqual([true, true]);
  });

  it.each([
    [({ player, game }) => player.feed(game.playRound()), "gets its game's events by itself"],
    [({ player }) => player.tick(-1), "ms: must be at least 0"],
    [({ player }) => player.tick(), "ms: is missing"],
    [({ player }) => (player.speed = NaN), "speed: "],
    [({ player }) => player.retime({ cues: "trubo" }), /cues: .*turbo/],
    [({ player }) => player.retime({ cue: "turbo" }), /cue: .*"cues"/],
    [({ game }) => createPlayer(game.playRound()), "expected a game or a log, not a list."],
  ])("refuses what it cannot use: %#", (misuse, message) => {
    expect(() => misuse(playing())).toThrow(message);
  });
});
