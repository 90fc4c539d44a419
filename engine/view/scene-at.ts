import { isStockEffect, STOCK_EFFECTS, type StockEffect } from "../declare/cue.ts";
import { InputError, quote } from "../input/errors.ts";
import { choiceFault } from "../input/faults.ts";
import type { State } from "../state/state.ts";
import type { Moment } from "../timeline/moment.ts";
import { CALM_EFFECTS, EFFECT_PLAYERS } from "./effects/index.ts";
import { playKeyframes } from "./effects/keyframes.ts";
import { shotsAt, type Shot } from "./effects/shot.ts";
import { spinReels } from "./effects/spin.ts";
import type { Look } from "./look.ts";
import { applyOwnArt } from "./own-art.ts";
import { breakCards, pass, passedAt, passPieces, withoutEvent } from "./passing.ts";
import { STAGE } from "./scene/layout.ts";
import { smallestLettersAt } from "./scene/legible.ts";
import { outline } from "./scene/marks.ts";
import { sceneAtRest } from "./scene/rest.ts";
import type { Scene, SceneOptions } from "./scene/scene.ts";
import type { Shape } from "./scene/shapes.ts";
import { Tags } from "./scene/tags.ts";
import { Sketch } from "./sketch.ts";
import type { ViewScene } from "./view.ts";

/** The frame for a moment. It depends on nothing else, so every way of reaching a moment gives the same one. */
export function sceneAt(moment: Moment, look: Look, options: SceneOptions = {}): Scene {
  const failed = new Set<unknown>();
  for (;;) {
    const known = failed.size;
    const scene = new Drawing(look, options, failed).of(moment);
    // A function that failed may have left its work half done, so the frame is drawn again without it.
    if (failed.size === known) return scene;
  }
}

export function stateOf({ states, seq }: Moment): State {
  return states.after(seq);
}

/** One attempt at a frame. */
class Drawing {
  private readonly look: Look;
  private readonly options: SceneOptions;
  /** The functions of views that have failed on this frame. */
  private readonly failed: Set<unknown>;

  constructor(look: Look, options: SceneOptions, failed: Set<unknown>) {
    this.look = look;
    this.options = options;
    this.failed = failed;
  }

  of(moment: Moment): Scene {
    const { highlight = [], selected = null, width } = this.options;
    const state = stateOf(moment);
    const passed = passedAt(moment);
    const { scene, drawnIn } = this.played(moment, passed);
    applyOwnArt(scene, moment, this.options);
    if (passed < 1) pass(scene, this.played(withoutEvent(moment), 1).scene, passed, drawnIn);
    if (width !== undefined) scene.smallest = smallestLettersAt(width);
    const onGrid = highlight.filter(({ col, row }) => state.grid[col]?.[row] !== undefined);
    scene.marks.push(...onGrid.map((cell) => outline(cell, "#9fd4ff", "glowing")));
    if (selected && state.grid[selected.col]?.[selected.row] !== undefined) {
      scene.marks.push(outline(selected, "#ffffff", "ring"));
    }
    if (moment.turn.length === 0) scene.caption = { text: "Waiting for the first spin", alpha: 1 };
    return scene;
  }

  /** The state with its effects and overlays, and which of its marks are from the current event's effects. */
  private played(moment: Moment, passed: number): { scene: Scene; drawnIn: Set<Shape> } {
    const { reducedMotion = false } = this.options;
    const state = stateOf(moment);
    const scene = this.atRest(state);
    const earlier = passed < 1 ? this.atRest(moment.states.after(moment.seq - 1)) : undefined;
    const shots = [...shotsAt(moment, state, this.look, (other) => this.atRest(other))];
    if (earlier) passPieces(scene, earlier, passed, this.effectsOfEvent(shots, moment.seq));
    const drawnIn = new Set<Shape>();
    for (const shot of shots) {
      const from = scene.marks.length;
      this.play(scene, shot);
      if (shot.event.seq === moment.seq) for (const mark of scene.marks.slice(from)) drawnIn.add(mark);
    }
    if (!reducedMotion) spinReels(scene, moment, this.look);
    if (earlier) breakCards(scene, earlier, passed);
    for (const shot of shots) playKeyframes(scene, shot, reducedMotion);
    // Overlays lie under the effects' marks, so that an effect or an amount is never hidden.
    const effectMarks = scene.marks.splice(0);
    this.overlay(scene, state);
    scene.marks.push(...effectMarks);
    return { scene, drawnIn };
  }

  /** As stock effects. Keyframes on the symbols may bring them in, as a reveal does. */
  private effectsOfEvent(shots: readonly Shot[], seq: number): StockEffect[] {
    const cues = shots.filter(({ event }) => event.seq === seq).map(({ clip }) => clip.cue);
    return cues.flatMap(({ effect, keyframes }) => [
      this.stockFor(effect),
      keyframes?.on === "symbols" ? "reveal" : "none",
    ]);
  }

  private stockFor(effect: string): StockEffect {
    return isStockEffect(effect) ? effect : (this.look.vocabulary.standIns.get(effect) ?? "flash");
  }

  private overlay(scene: Scene, state: State): void {
    const { overlays, vocabulary } = this.look;
    for (const id of this.options.overlays ?? []) {
      const overlay = overlays.find((one) => one.id === id);
      if (overlay) this.run(`the overlay ${quote(id)}`, overlay.draw, scene, { state, config: vocabulary.config });
    }
  }

  private atRest(state: State): Scene {
    const { views, vocabulary } = this.look;
    const scene = sceneAtRest(state, this.look);
    for (const { rest } of views) if (rest) this.run("rest", rest, scene, { state, config: vocabulary.config });
    return scene;
  }

  private play(scene: Scene, shot: Shot): void {
    const { views } = this.look;
    const { effect } = shot.clip.cue;
    const stock = this.stockFor(effect);
    const calm = (name: StockEffect): typeof EFFECT_PLAYERS.none | undefined =>
      this.options.reducedMotion ? CALM_EFFECTS[name] : undefined;
    const play = (name: StockEffect): void => {
      if (!isStockEffect(name)) throw new InputError(`the effect to play ${choiceFault(name, STOCK_EFFECTS)}`);
      (calm(name) ?? EFFECT_PLAYERS[name])(scene, shot);
    };
    const own = views
      .flatMap(({ effects = {} }) => (Object.hasOwn(effects, effect) && effects[effect]) || [])
      .filter((draw) => !calm(stock) && !this.failed.has(draw));
    if (stock === effect || own.length === 0) play(stock);
    for (const draw of stock === effect ? own : own.slice(-1)) {
      this.run(`the effect ${quote(effect)}`, draw, scene, { ...shot, play });
    }
  }

  private run<Given>(part: string, draw: (scene: ViewScene, given: Given) => void, scene: Scene, given: Given): void {
    if (this.failed.has(draw)) return;
    const { reducedMotion = false, width = STAGE.w } = this.options;
    try {
      draw(new Sketch(scene, { palette: this.look, reducedMotion, tags: () => new Tags(scene, width) }), given);
    } catch (error) {
      this.failed.add(draw);
      this.look.report(part, error);
    }
  }
}
