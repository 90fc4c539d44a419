import { describe, expect, it } from "vitest";
import chariotView from "../../docs/examples/chariot/arcana.view.ts";
import holdAndWinView from "../../docs/examples/hold-and-win/arcana.view.ts";
import { stressReel } from "../../engine/game/stress-reel.ts";
import { BUILT_IN_GAMES } from "../../engine/games/built-in.ts";
import { compose, sceneAt, STAGE } from "../../engine/view/index.ts";
import { jumpsIn } from "./jumps.ts";
import { chariotLog, everythingLog, jackpotLog } from "./samples.ts";
import { atSeq, atTime, stagesOf } from "./stage.ts";

const GAMES = {
  ...Object.fromEntries(BUILT_IN_GAMES.map((game) => [game.id, () => stagesOf(stressReel(game))])),
  chariot: () => stagesOf(chariotLog(), { view: chariotView }),
  "hold and win": () => stagesOf(jackpotLog(), { view: holdAndWinView }),
  everything: () => stagesOf(everythingLog()),
};

it.each(Object.keys(GAMES))("nothing appears or vanishes in an instant in %s", { timeout: 300_000 }, (name) => {
  expect(jumpsIn(GAMES[name]())).toEqual([]);
});

it("finds a jump that a view makes", () => {
  const blink = (scene, { t }) => t > 0.5 && t < 1 && scene.outline({ col: 0, row: 0 });
  const stages = stagesOf(stressReel(), { view: { effects: { "count-up": blink } } }).slice(1, 2);
  expect(jumpsIn(stages)).toContainEqual(expect.stringContaining("SpinSettled: outline  in marks appears"));
});

describe("on the stress reel", () => {
  const stages = stagesOf(stressReel());
  const death = stages.at(-1);
  const clipsOf = (stage, effect) => stage.timeline.clips.filter(({ cue }) => cue.effect === effect);

  it("the closing banner keeps its feature's title as it fades", () => {
    const [{ end }] = clipsOf(death, "mode-exit");
    const { banner } = sceneAt(atTime(death, end + 20), death.look);
    expect(banner.title).toBe("DEATH");
    expect(banner.alpha).toBeLessThan(1);
  });

  it("the bar is as full as its figures say", () => {
    for (const { start, end } of [...clipsOf(death, "grow"), ...clipsOf(death, "reap")]) {
      for (let ms = start + 1; ms < end; ms += 40) {
        const [{ value, goal, filled }] = sceneAt(atTime(death, ms), death.look).gauges;
        if (goal !== null) expect(Math.abs(filled - Math.min(1, value / goal))).toBeLessThanOrEqual(1 / goal);
      }
    }
  });

  it("the win's plate is clear of the bottom row", () => {
    const [{ event }] = clipsOf(stages[1], "count-up");
    const { board, front } = compose(sceneAt(atSeq(stages[1], event.seq), death.look));
    const { art, y, scaleY } = front.find(({ art }) => art?.text?.startsWith("WIN"));
    expect(y - (art.size * 1.55 * scaleY) / 2).toBeGreaterThanOrEqual(board.y + board.h);
  });

  it("words round the grid are 11 px or more in a small viewport", () => {
    const width = 560;
    for (const stage of stages) {
      const { seq } = stage.turn.findLast(({ type }) => type === "SpinSettled") ?? stage.turn[0];
      const { behind, front } = compose(sceneAt(atSeq(stage, seq), stage.look, { width }));
      const sizes = [...behind, ...front].flatMap(({ art, scaleY }) => (art?.text ? [art.size * scaleY] : []));
      expect((Math.min(...sizes) * width) / STAGE.w).toBeGreaterThanOrEqual(11);
    }
  });
});
