import type { GameState } from "../../../engine/state/state.ts";
import type { Moment } from "../../../engine/timeline/moment.ts";
import { CALM_EFFECTS, EFFECT_PLAYERS } from "../effects/index.ts";
import { shotsAt } from "../effects/shot.ts";
import { STAGE } from "./layout.ts";
import { outline } from "./marks.ts";
import { OVERLAY_MARKS } from "./overlay-marks.ts";
import { sceneAtRest } from "./rest.ts";
import type { Scene, SceneOptions } from "./scene.ts";
import { Tags } from "./tags.ts";

/** The frame for a moment. It depends on nothing else, so every way of reaching a moment gives the same one. */
export function sceneAt(moment: Moment, options: SceneOptions = {}): Scene {
  const { overlays = [], highlight = [], selected = null, reducedMotion = false, width = STAGE.w } = options;
  const state = stateOf(moment);
  const scene = sceneAtRest(state, moment.config);
  for (const shot of shotsAt(moment, state)) {
    const { effect } = shot.clip.cue;
    ((reducedMotion && CALM_EFFECTS[effect]) || EFFECT_PLAYERS[effect])(scene, shot);
  }
  // Overlays lie under the effects' marks, so that a slash or an amount is never hidden.
  const effectMarks = scene.marks.splice(0);
  const tags = new Tags(scene, width);
  for (const overlay of overlays) OVERLAY_MARKS[overlay](scene, state, tags, moment.config);
  scene.marks.push(...effectMarks);
  const onGrid = highlight.filter(({ col, row }) => state.grid[col]?.[row] !== undefined);
  scene.marks.push(...onGrid.map((cell) => outline(cell, "#9fd4ff", "glowing")));
  if (selected && state.grid[selected.col]?.[selected.row] !== undefined) {
    scene.marks.push(outline(selected, "#ffffff", "ring"));
  }
  if (moment.turn.length === 0) scene.caption = { text: "Press Spin to play a round", alpha: 1 };
  return scene;
}

export function stateOf({ states, seq, timeline }: Moment): GameState {
  return states[Math.max(0, seq - timeline.before)] ?? states.at(-1)!;
}
