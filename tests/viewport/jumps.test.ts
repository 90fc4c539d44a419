import { createGame } from "arcana-engine";
import { reels } from "arcana-engine/games";
import { describe, expect, it } from "vitest";
import { stressReel } from "../../engine/game/stress-reel.ts";
import { BUILT_IN_GAMES } from "../../engine/games/built-in.ts";
import { compose, sceneAt } from "../../engine/view/index.ts";
import { jumpsIn } from "./jumps.ts";
import { SAMPLES } from "./samples.ts";
import { atTime, stagesOf } from "./stage.ts";

const tarotReel = stressReel();
const GAMES = {
  ...Object.fromEntries(BUILT_IN_GAMES.map((game) => [game.id, () => stagesOf(stressReel(game))])),
  // The reel game's stress reel is of its first preset, in which nothing tumbles.
  tumbles() {
    const table = createGame({ game: reels, config: reels.presets.cascade, seed: 1 });
    table.playRound({ force: { scatters: 4 } });
    expect(table.log.events.map(({ type }) => type)).toContain("SymbolsFell");
    return stagesOf(table.log);
  },
  ...SAMPLES,
};

it.each(Object.keys(GAMES))(
  "nothing appears, vanishes, moves or changes size in an instant in %s",
  { timeout: 300_000 },
  (name) => {
    expect(jumpsIn(GAMES[name]())).toEqual([]);
  },
);

it.each([
  ["outline  in marks appears", (scene) => scene.outline({ col: 0, row: 0 })],
  ["in reels changes place or size", (scene) => scene.pose({ col: 0, row: 0 }, { dx: 0.1 })],
  ["in reels changes place or size", (scene) => scene.pose({ col: 0, row: 0 }, { scale: 1.1 })],
])("finds a view's jump: %s", (words, change) => {
  const view = { effects: { "count-up": (scene, { t }) => t > 0.5 && t < 1 && change(scene) } };
  const jumps = jumpsIn(stagesOf(tarotReel, { view }).slice(1, 2));
  expect(jumps).toContainEqual(expect.stringMatching(`SpinSettled: .*${words}`));
});

describe("on the stress reel", () => {
  const stages = stagesOf(tarotReel);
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

  it("the win's plate is clear of the bottom row and of the caption, as it swells too", () => {
    const [{ start, end }] = clipsOf(stages[1], "count-up");
    for (const options of [{}, { width: 560 }]) {
      for (const ms of [(start + end) / 2, end - 1]) {
        const { board, front } = compose(sceneAt(atTime(stages[1], ms), death.look, options));
        const { art, y, scaleY } = front.find(({ art }) => art?.text?.startsWith("WIN"));
        const caption = front.find(({ art }) => art?.plain);
        const half = (art.size * 1.55 * scaleY) / 2;
        expect(y - half).toBeGreaterThanOrEqual(board.y + board.h);
        // Its tallest letters reach 0.4 of their size above its middle.
        expect(caption.y - 0.4 * caption.art.size - (y + half)).toBeGreaterThan(3);
      }
    }
  });
});
