import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createGame, presets, stateAt } from "arcana-engine";
import { STOCK_EFFECTS } from "../../engine/declare/cue.ts";
import { EASINGS } from "../../engine/declare/easing.ts";
import { stressReel } from "../../engine/game/stress-reel.ts";
import { CUE_LIMITS, parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { compileTimeline, timeOf } from "../../engine/timeline/timeline.ts";
import { boardOf, cellAt, compose, sceneAt as sceneIn } from "../../engine/view/index.ts";
import { atSeq, atTime, stagesOf, straysIn } from "./stage.ts";

const reel = stressReel();
const stages = stagesOf(reel);
const turns = stages.map(({ turn }) => turn);
const [{ vocabulary, look }] = stages;
const overlays = look.overlays.map(({ id }) => id);
const effects = [...STOCK_EFFECTS, ...vocabulary.standIns.keys()];

const sceneAt = (moment, options) => sceneIn(moment, look, options);
const under = (sheet, stage) => ({ ...stage, timeline: compileTimeline(stage.turn, vocabulary, sheet) });

/** The grid that a scene's symbols and cards spell out. */
function gridOf({ cols, rows, pieces }) {
  const grid = Array.from({ length: cols }, () => Array(rows).fill(null));
  for (const { art, col, row } of pieces.filter(({ art }) => art.kind !== "cover")) {
    for (let down = 0; down < (art.rows ?? 1); down++) {
      grid[col][row + down] = grid[col][row + down] === null ? art.symbolId : "two pieces";
    }
  }
  return grid;
}
const idsOf = (state) => state.grid.map((column) => column.map((cell) => cell?.symbolId ?? null));

const ms = fc.oneof(fc.constantFrom(0, 1, CUE_LIMITS.ms), fc.nat(500));
const anySheet = fc
  .array(
    fc.record({
      pattern: fc.constantFrom("*", ...new Set(reel.events.map(({ type }) => type))),
      effect: fc.constantFrom(...effects),
      easing: fc.constantFrom(...EASINGS),
      ...{ delay: ms, duration: ms, stagger: ms, wait: fc.boolean() },
    }),
    { maxLength: 8 },
  )
  .map((cues) =>
    parseCueSheet({ cues: cues.map((cue, at) => ({ ...cue, name: `${at}`, sequence: "s" })) }, vocabulary),
  );
const anyTurn = fc.nat(turns.length - 1);
const part = fc.nat(10_000).map((parts) => parts / 10_000);

describe("a scene", () => {
  it("is the same whether its time is reached forwards, backwards or cold", () => {
    fc.assert(
      fc.property(anyTurn, fc.array(part, { minLength: 2, maxLength: 12 }), (index, parts) => {
        const stage = stages[index];
        const times = parts.map((at) => at * stage.timeline.duration).sort((a, b) => a - b);
        const forwards = times.map((at) => sceneAt(atTime(stage, at), { overlays }));
        const backwards = times.toReversed().map((at) => sceneAt(atTime(stage, at), { overlays }));
        expect(backwards.reverse()).toEqual(forwards);
        expect(sceneAt(atTime(stagesOf(structuredClone(reel))[index], times[1]), { overlays })).toEqual(forwards[1]);
      }),
      { numRuns: 30 },
    );
  });

  it.each([false, true])("shows the reduced state after every event (reduced motion: %s)", (reducedMotion) => {
    for (const stage of stages) {
      for (const { seq } of stage.turn) {
        const [scene, state] = [sceneAt(atSeq(stage, seq), { reducedMotion }), stateAt(reel, seq)];
        expect(gridOf(scene)).toEqual(idsOf(state));
        expect(scene.pieces.filter(({ art }) => art.kind === "cover")).toHaveLength(state.spin?.covers.length ?? 0);
        expect(scene.gauges[0]?.value ?? 0).toBe(state.reapBar);
        expect(scene.win?.amount ?? 0).toBe(state.spin?.win ?? 0);
      }
    }
  });

  it.each([false, true])("changes for every event (reduced motion: %s)", (reducedMotion) => {
    const unseen = stages.flatMap((stage) =>
      stage.turn.filter(({ seq }) => {
        const [before, after] = [seq - 1, seq].map((at) => compose(sceneAt(atSeq(stage, at), { reducedMotion })));
        return JSON.stringify(before) === JSON.stringify(after);
      }),
    );
    expect(unseen).toEqual([]);
  });

  it("plays under any sheet, with zero, huge or overlapping durations, and ends on the reduced state", () => {
    fc.assert(
      fc.property(anyTurn, anySheet, fc.array(part, { maxLength: 4 }), (index, sheet, parts) => {
        const stage = under(sheet, stages[index]);
        for (const at of parts) {
          const layers = compose(sceneAt(atTime(stage, at * stage.timeline.duration), { overlays }));
          expect(straysIn(layers)).toEqual([]);
        }
        expect(gridOf(sceneAt(atSeq(stage, stage.turn.at(-1).seq)))).toEqual(idsOf(stage.states.after(Infinity)));
        expect(look.faults).toEqual([]);
      }),
      { numRuns: 150 },
    );
  });

  it("moves no piece and shakes nothing under reduced motion", () => {
    fc.assert(
      fc.property(anyTurn, part, (index, at) => {
        const scene = sceneAt(atTime(stages[index], at * stages[index].timeline.duration), { reducedMotion: true });
        expect(scene.shake).toEqual({ x: 0, y: 0 });
        expect(scene.pieces.filter(({ dx, dy, rotation }) => dx !== 0 || dy !== 0 || rotation !== 0)).toEqual([]);
      }),
    );
  });

  it("keeps a reel out of sight until its delayed clip starts", () => {
    const sheet = parseCueSheet(
      {
        cues: [{ name: "late", pattern: "ReelLanded", effect: "drop", delay: 500, duration: 100, wait: true }],
      },
      vocabulary,
    );
    const stage = under(sheet, stages[1]);
    const { pieces } = sceneAt(atTime(stage, timeOf(stage.timeline, turns[1][1].seq) + 250));
    expect(pieces.map(({ dy }) => dy)).toEqual([-3, -3, -3]);
  });

  it("names the mode, its spin and its ways", () => {
    const death = stages.at(-1);
    const { seq } = death.turn.find(({ type, spin }) => type === "SpinStarted" && spin === 7);
    expect(sceneAt(atSeq(death, seq))).toMatchObject({ title: "DEATH", subtitle: "SPIN 7 OF 10 · 1,679,616 WAYS" });
  });

  it("numbers clusters in slash order, and dashes those that the roll spares", () => {
    const game = createGame({ config: presets.lines });
    const grid = Array(5).fill(["COIN", "KING", "KEY"]);
    const draws = [{ spin: 1, name: "death.slashes", index: 0, value: 1 }];
    const turn = game.playRound({
      force: { tarots: [{ tarotType: "T_DEATH", columns: [0, 1] }], grids: [{ spin: 1, grid }], draws },
    });
    const { seq } = turn.find(({ type }) => type === "SlashesRolled");
    const { marks } = sceneAt(atSeq(stagesOf(game.log)[0], seq), { overlays: ["clusters"] });
    const firstColumn = (kind) => marks.filter(({ art, x }) => art.kind === kind && x < 100).sort((a, b) => a.y - b.y);
    // Equal sizes go by their pay: KING, KEY, COIN.
    expect(firstColumn("pill").map(({ art }) => art.text)).toEqual(["3", "1", "2"]);
    expect(firstColumn("outline").map(({ art }) => art.style)).toEqual(["dashed", "solid", "dashed"]);
  });
});

it("finds the cell under a point", () => {
  const size = { cols: 8, rows: 6 };
  const { x, y, w, h } = boardOf(size);
  expect(cellAt(size, { x: x + w - 1, y: y + 1 })).toEqual({ col: 7, row: 0 });
  expect(cellAt(size, { x: x - 1, y: y + h / 2 })).toBeNull();
});
