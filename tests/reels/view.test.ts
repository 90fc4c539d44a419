import { createGame, extendConfig } from "arcana-engine";
import { defineGame, event, field, mark } from "arcana-engine/define";
import { landStrips, payWays, reels, ScatterAwaited, tumble, TUMBLE_EVENTS, WaysWon } from "arcana-engine/games";
import { describe, expect, it } from "vitest";
import { originOf } from "../../engine/games/built-in-views.ts";
import { lineageOf } from "../../engine/state/lineage.ts";
import { CELL, compose, explain, sceneAt } from "../../engine/view/index.ts";
import { atSeq, atTime, stagesOf, straysIn } from "../viewport/stage.ts";
import { configOf, ofType, strips, SYMBOLS } from "./support.ts";

/** The last of some rounds, ready to be drawn. */
function stageOf(options, ...rounds) {
  const game = createGame({ seed: 5, balance: 1e6, ...options });
  for (const round of rounds) game.playRound(round);
  return stagesOf(game.log).at(-1);
}

const stopsAt = (...stops) => ({ force: { stops: stops.map((stop, col) => ({ col, stop })) } });
const staged = (part, ...rounds) => stageOf({ config: configOf(part) }, ...rounds);
const clipsOf = ({ timeline }, name) => timeline.clips.filter(({ cue }) => cue.name === name);
const frameAt = (stage, ms, options?) => sceneAt(atTime(stage, ms), stage.look, options);
const stateAfter = ({ states }, seq) => states.after(seq);
const idsOf = (pieces) => pieces.map(({ art }) => art.symbolId).join("");
const columnOf = ({ pieces }, col) =>
  pieces.filter((piece) => piece.col === col).sort((a, b) => a.row + a.dy - b.row - b.dy);

function why(stage, type, nth = 0) {
  const event = ofType(stage.turn, type)[nth];
  const { text, lines = [] } = explain(
    event,
    { turn: stage.turn, before: stateAfter(stage, event.seq - 1) },
    stage.look,
  );
  expect(lines.filter(({ suspect }) => suspect)).toEqual([]);
  return [text, ...lines.map(({ label, detail }) => `${label} ${detail}`)];
}

describe("a reel", () => {
  const LETTERS = "abcdefghijklmnopqrstuvwxyz";
  const lettered = {
    rows: 3,
    symbols: [...LETTERS].map((id) => ({ id })),
    strips: { base: strips(LETTERS, LETTERS, LETTERS) },
  };
  const stage = staged(lettered, stopsAt(0, 0, 0), stopsAt(4, 24, 10));

  it("sets off from the last round's symbols, and passes down its own strip to its stop", () => {
    expect(idsOf(columnOf(frameAt(stage, 1), 1))).toBe("abc");
    const { start, end } = clipsOf(stage, "reel")[1];
    const passed = new Set();
    for (let ms = start - 300; ms <= start; ms += 10) {
      const column = columnOf(frameAt(stage, ms), 1);
      expect(LETTERS + LETTERS).toContain(idsOf(column));
      passed.add(idsOf(column.slice(-1)));
    }
    // It stops on yza, so what follows those has left at the foot, the farthest first.
    expect([...passed].join("")).toMatch(/fedcb$/);
    expect(idsOf(columnOf(frameAt(stage, end), 1))).toBe("yza");
  });

  it("stops in its turn, while those to its right spin on", () => {
    const turning = (ms) => [0, 1, 2].map((col) => columnOf(frameAt(stage, ms), col).some(({ dy }) => dy !== 0));
    expect(clipsOf(stage, "reel").map(({ end }) => turning(end))).toEqual([
      [false, true, true],
      [false, false, true],
      [false, false, false],
    ]);
  });

  it("only fades in under reduced motion", () => {
    for (let ms = 0; ms < stage.timeline.duration; ms += 50)
      expect(frameAt(stage, ms, { reducedMotion: true }).pieces.filter(({ dy }) => dy !== 0)).toEqual([]);
  });

  it("says where on its strip each cell is, round the end too", () => {
    expect(why(stage, "ReelLanded", 1).slice(1)).toEqual(["(1,0) y place 24", "(1,1) z place 25", "(1,2) a place 0"]);
  });
});

describe("the wait for a scatter", () => {
  const part = (retrigger) => ({
    strips: { base: strips("Sx", "Sx", "xx", "Sx", "Sx"), free: strips("S", "S", "x", "Sxxxxxxxxxxx", "x") },
    freeSpins: { awards: [0, 0, 1], retrigger },
  });
  const awaited = (stage) => ofType(stage.turn, "ScatterAwaited").map(({ col }) => col);

  it.each([
    [[0, 0, 0, 1, 1], [3, 4]],
    [[0, 0, 0, 0, 1], [3]],
    [[0, 1, 0, 0, 1], [4]],
    [[0, 1, 0, 1, 0], []],
  ])("at stops %j comes before columns %j: one is lacking, and their strips have one", (stops, columns) => {
    expect(awaited(staged(part(false), stopsAt(...stops)))).toEqual(columns);
  }); // prettier-ignore

  it("comes in a free spin only if that can retrigger", () => {
    const stage = staged(part(true), stopsAt(0, 0, 0, 0, 1));
    expect(awaited(stage)).toEqual(ofType(stage.turn, "SpinStarted").map(() => 3));
  });

  it("keeps that reel spinning for longer", () => {
    const ends = clipsOf(staged(part(false), stopsAt(0, 1, 0, 0, 1)), "reel").map(({ end }) => end);
    expect(ends[4] - ends[3]).toBeGreaterThan(3 * (ends[3] - ends[2]));
  });
});

describe("a tumble", () => {
  // The A's of the lowest row burst. Then the B's that came in do, under the x's that come in after them.
  const part = {
    rows: 2,
    strips: { base: strips("xAxxB", "yAyyB", "xAxxB") },
    symbols: [...SYMBOLS, { id: "y" }],
    tumble: { multipliers: [1, 4] },
  };
  const stage = staged(part, { ...stopsAt(0, 0, 0), betPerLine: 5 });

  function originAt(cell, seq) {
    const stateAt = (at) => stateAfter(stage, at);
    const events = stage.turn.filter((event) => event.seq <= seq);
    return originOf(lineageOf(events, stateAt, cell, stage.vocabulary), stateAt, stage.vocabulary.config)?.words;
  }

  it("drops what stays from where it stood, and the new symbols from over the grid", () => {
    const [{ start, end }] = clipsOf(stage, "fall");
    const placesAt = (ms) => columnOf(frameAt(stage, ms), 2).map(({ art, row, dy }) => [art.symbolId, row + dy]);
    expect(placesAt(start + 1)).toEqual([["B", -1], ["x", 0]]); // prettier-ignore
    expect(placesAt(end)).toEqual([["B", 0], ["x", 1]]); // prettier-ignore
  });

  it("is traced back to the strip", () => {
    const [burst] = ofType(stage.turn, "SymbolsBurst");
    const last = stage.turn.at(-1).seq;
    expect(originAt({ col: 1, row: 1 }, last)).toBe(
      "It is place 0 on the strip of column 1. It landed with the reel, and has since fallen 1 row.",
    );
    expect(originAt({ col: 1, row: 0 }, last)).toBe(
      "It is place 3 on the strip of column 1. It came in with tumble 2.",
    );
    expect(originAt({ col: 1, row: 1 }, burst.seq)).toBeUndefined();
  });

  it("shows its multiplier and its running win, and outlines no win that has burst", () => {
    const scene = sceneAt(atSeq(stage, stage.turn.at(-1).seq), stage.look);
    expect(scene.chosen.content).toBe("×4");
    expect(scene.readouts).toMatchObject([{ label: "TUMBLE WIN", content: `${10 * 5 + 3 * 4 * 5}` }]);
    expect(scene.marks).toEqual([]);
  });

  it("leaves a game's own marks, though they are gold like a win's", () => {
    const Lit = event("Lit", { fields: { at: field.cell() }, does: [mark("lit", { lasts: "spin" }).put("at")] });
    const game = defineGame({
      id: "lit",
      version: "1",
      grid: { cols: 3, rows: 1 },
      symbol: { payValues: field.optional(field.list(field.whole())) },
      settings: { strips: field.list(field.list(field.symbol())) },
      config: { symbols: part.symbols, strips: strips("xx", "yy", "xx") },
      events: [Lit, ScatterAwaited, WaysWon, ...TUMBLE_EVENTS],
      play(spin) {
        landStrips(spin, spin.config.strips);
        spin.emit(Lit, { at: { col: 1, row: 0 } });
        tumble(spin, payWays, [1]);
      },
    });
    const lit = stageOf({ game }, { force: { grids: [{ spin: 0, grid: strips("A", "A", "A") }] } });
    expect(ofType(lit.turn, "SymbolsBurst")).toHaveLength(1);
    const { marks } = sceneAt(atSeq(lit, lit.turn.at(-1).seq), lit.look);
    expect(marks).toMatchObject([{ art: { kind: "outline" }, x: 1.5 * CELL, y: 0.5 * CELL }]);
  });

  it("has its multiplier in a win's sum", () => {
    const sum = ["paytable: 3 B 3", "ways: 1×1×1 × 1", "tumble multiplier × 4", "bet per line × 5", "pays = 60"];
    expect(why(stage, "WaysWon", 1).slice(1)).toEqual(sum);
  });
});

describe("a win's sum", () => {
  const symbols = [
    { id: "W", role: "wild", winMultiplier: 3 },
    { id: "S", role: "scatter", payValues: [0, 7] },
    { id: "A", payValues: [0, 0, 10] },
  ];
  const part = {
    rows: 2,
    symbols,
    paySystem: "lines",
    paylines: [[0, 0, 0]],
    strips: { base: strips("AS", "WS", "AA") },
  };
  const stage = staged({ ...part, maxWin: 20 }, stopsAt(0, 0, 0));

  it("has the wild's multiplier", () => {
    expect(why(stage, "LineWon")).toEqual([
      "Line 0 starts with 3 A: (0,0) (1,0) (2,0). The wild stands in on 1 cell.",
      ...["paytable: 3 A 10", "a wild in the run × 3", "bet per line × 1", "pays = 30"],
    ]);
  });

  it("is in whole bets for scatters", () => {
    const sum = ["paytable: 2 S 7", "line bets in a bet × 2", "bet per line × 1", "pays = 14"];
    expect(why(stage, "ScattersWon").slice(1)).toEqual(sum);
  });

  it("is cut to the cap, which is announced", () => {
    expect(why(stage, "MaxWinReached").at(-1)).toBe("left of this spin's 44 = 40");
    const { banner } = frameAt(stage, clipsOf(stage, "max win")[0].end);
    expect(banner).toMatchObject({ title: "MAX WIN", detail: "20 × THE BET" });
  });
});

it.each([
  ["lines", "LineWon", '3 "10" on line 0: 5'],
  ["ways", "WaysWon", '3 "10", 1 way: 5'],
  ["clusters", "ClusterWon", 'a cluster of 3 "10": 5'],
  ["anywhere", "AnywhereWon", '3 "10" anywhere: 5'],
])("quotes a symbol that would read as a figure, on %s", (paySystem, type, words) => {
  const symbols = [{ id: "10", payValues: [0, 0, 5] }];
  const stage = staged({ symbols, paySystem, paylines: [[0, 0, 0]], strips: { base: [["10"], ["10"], ["10"]] } }, {});
  expect(stage.vocabulary.describe(ofType(stage.turn, type)[0])).toBe(words);
  expect(why(stage, type).slice(0, 2)).toEqual([expect.stringContaining('"10"'), 'paytable: 3 "10" 5']);
});

it("explains a bought round's price as a sum that holds, and names its first spin", () => {
  const stage = staged({ freeSpins: { awards: [0, 0, 1] }, buy: { cost: 50 } }, { buy: true });
  expect(why(stage, "RoundStarted")[0]).toContain("It is bought for 50 bets, so 1 × 2 × 50 = 100 leaves the balance.");
  expect(why(stage, "SpinStarted")[0]).toMatch(/^Free spin 1 starts/);
});

it("frames high symbols richly, by their names or else their pays", () => {
  const pays = { H1: 1, L1: 90, GOOD: 50, POOR: 2, x: 0 };
  const symbols = Object.entries(pays).map(([id, pay]) => ({ id, payValues: [pay] }));
  const { look } = staged({ symbols }, {});
  expect(Object.keys(pays).filter((id) => look.faceOf(id).tier === "PREMIUM")).toEqual(["H1", "GOOD"]);
});

describe("frames", () => {
  const coded = defineGame({
    id: "coded",
    version: "1",
    grid: { cols: 3, rows: [3, 4, 2] },
    symbol: { payValues: field.optional(field.list(field.whole())) },
    settings: { strips: field.list(field.list(field.symbol())) },
    config: { symbols: SYMBOLS, strips: strips("SABxxAxB", "SAxxBBxx", "AxxBSxx") },
    events: [ScatterAwaited, WaysWon, ...TUMBLE_EVENTS],
    play(spin) {
      landStrips(spin, spin.config.strips, [0, 0, 1]);
      tumble(spin, payWays, [1, 2]);
    },
  });
  const grids = [{ spin: 0, grid: strips("SAB", "SAxx", "Ax") }];
  const short = (name, part?) => ({
    config: extendConfig(reels, reels.presets[name], { freeSpins: { awards: [0, 0, 0, 2] } }, part ?? {}),
  });
  const STAGES = {
    classic: () => stageOf(short("classic"), {}, { force: { scatters: 4 } }),
    cascade: () => stageOf(short("cascade", { maxWin: 1, freeSpins: { awards: [9] } }), {}, { buy: true }),
    clusters: () => stageOf(short("clusters"), {}, { force: { scatters: 4 } }),
    "a coded game with uneven columns": () => stageOf({ game: coded }, {}, { force: { grids } }),
  };

  /** How much of each picture shows. */
  function inkOf(scene) {
    const { behind, reels, marks, front } = compose(scene);
    const ink = new Map();
    for (const shape of [...behind, ...reels, ...marks, ...front].filter(({ kind }) => kind === "sprite")) {
      const { art, y, alpha, scaleX } = shape;
      if (art.kind === "backdrop") continue;
      const past = reels.includes(shape) ? Math.abs(y / CELL - scene.rows / 2) - (scene.rows - 1) / 2 : 0;
      const key = JSON.stringify(art);
      ink.set(key, (ink.get(key) ?? 0) + alpha * scaleX * Math.min(1, Math.max(0, 1 - past)));
    }
    return ink;
  }

  it.each(Object.keys(STAGES))("of %s let nothing pop in or vanish where a cue starts or ends", (name) => {
    const stage = STAGES[name]();
    const pops = [...new Set(stage.timeline.clips.flatMap(({ start, end }) => [start, end]))].flatMap((ms) => {
      const scenes = [ms - 0.01, ms + 0.01].map((at) => frameAt(stage, Math.max(0, at)));
      const [before, after] = scenes.map(inkOf);
      const jumps = (key) => Math.abs((before.get(key) ?? 0) - (after.get(key) ?? 0)) > 0.05;
      const jumped = [...new Set([...before.keys(), ...after.keys()])].filter(jumps);
      return [...jumped, ...straysIn(scenes)].map((what) => `${ms} ms: ${what}`);
    });
    expect(pops).toEqual([]);
    expect(clipsOf(stage, "reel")[0].cue.effect).toBe("spin");
    expect(stage.look.faults).toEqual([]);
  });
});
