// Finds the instants at which a picture jumps.
import { CELL, compose, sceneAt } from "../../engine/view/index.ts";
import { atTime } from "./stage.ts";

const FRAME_MS = 1000 / 24;
/** No movement gets anywhere in this time. */
const INSTANT_MS = 0.01;
/** As a part of one whole, opaque thing. */
const NOTICED = 0.3;

const shownOf = ({ alpha, scaleX, scaleY }) => alpha * Math.max(0, Math.min(1, 2 * scaleX, 2 * scaleY));

/** How much shows of each thing in a frame. Words that report, such as figures and captions, may change at once. */
function inkOf(stage, ms) {
  const overlays = stage.look.overlays.filter(({ on }) => on).map(({ id }) => id);
  const scene = sceneAt(atTime(stage, ms), stage.look, { overlays });
  const { board, behind, reels, marks, front } = compose(scene);
  const covers = reels.filter(({ art }) => art.kind === "cover");
  const ink = new Map();
  const count = (thing, amount) => ink.set(thing, (ink.get(thing) ?? 0) + amount);
  for (const [layer, shapes] of Object.entries({ behind, reels, marks, front })) {
    for (const { art, x, y, scaleX, scaleY, alpha } of shapes) {
      if (!art || art.kind === "tile" || art.kind === "backdrop" || (art.kind === "text" && !art.glow)) continue;
      const [top, bottom] = [-1, 1].map((side) => y + (side * (art.rows ?? 1) * CELL) / 2);
      const inWindow = (Math.min(bottom, board.h / board.scale) - Math.max(top, 0)) / (bottom - top);
      const overlap = (cover) => (cover.x === x ? Math.max(0, 1 - Math.abs(cover.y - y) / CELL) : 0);
      const hidden = covers.reduce((sum, cover) => sum + shownOf(cover) * overlap(cover), 0);
      const shown = shownOf({ alpha, scaleX, scaleY }) * (art.kind === "symbol" ? 1 - Math.min(1, hidden) : 1);
      // A symbol that is cut in two is still there.
      const [kind, part] = art.kind === "half" ? ["symbol", 0.5] : [art.kind, 1];
      const name = art.symbolId ?? (art.kind === "text" ? art.text : "");
      count(`${kind} ${name} in ${layer}`, part * shown * (layer === "reels" ? Math.max(0, inWindow) : 1));
    }
  }
  for (const [name, shapes] of Object.entries(scene.underlay)) {
    for (const { kind, alpha = 1 } of shapes) if (kind === "rect") count(name, alpha / 0.13);
  }
  for (const { name, alpha = 1 } of scene.gauges) count(`gauge ${name}`, alpha);
  for (const { label, alpha = 1 } of scene.readouts) count(`readout ${label}`, alpha);
  if (scene.total !== null) count("total", scene.totalAlpha ?? 1);
  return ink;
}

function changes(one, other) {
  return [...new Set([...one.keys(), ...other.keys()])]
    .map((thing) => ({ thing, by: (other.get(thing) ?? 0) - (one.get(thing) ?? 0) }))
    .filter(({ by }) => Math.abs(by) > NOTICED);
}

/** Walks every frame, and closes in on each large change until it has become small or is seen to take no time. */
export function jumpsIn(stages) {
  const jumps = [];
  let last;
  for (const stage of stages) {
    const tell = (ms, changed) => {
      const event = stage.turn.find(({ seq }) => seq === atTime(stage, ms).seq) ?? stage.turn[0];
      for (const { thing, by } of changed)
        jumps.push(`${event.type}: ${thing} ${by > 0 ? "appears" : "vanishes"} (#${event.seq})`);
    };
    const search = (from, to) => {
      const changed = changes(from.ink, to.ink);
      if (changed.length === 0) return;
      if (to.ms - from.ms <= INSTANT_MS) return tell(to.ms, changed);
      const middle = frame((from.ms + to.ms) / 2);
      search(from, middle);
      search(middle, to);
    };
    const frame = (ms) => ({ ms, ink: inkOf(stage, ms) });
    let previous = frame(0);
    if (last) tell(0, changes(last.ink, previous.ink));
    while (previous.ms < stage.timeline.duration) {
      const next = frame(Math.min(previous.ms + FRAME_MS, stage.timeline.duration));
      search(previous, next);
      previous = next;
    }
    last = previous;
  }
  return jumps;
}
