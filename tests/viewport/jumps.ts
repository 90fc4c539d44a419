// Finds the instants at which a picture jumps: a thing appears, vanishes, or is at once in another place or size.
import { timeOf } from "../../engine/timeline/timeline.ts";
import { CELL, compose, ROOM, sceneAt } from "../../engine/view/index.ts";
import { atTime } from "./stage.ts";

const FRAME_MS = 1000 / 24;
/** No movement gets anywhere in this time. */
const INSTANT_MS = 0.01;
/** As a part of one whole, opaque thing. */
const NOTICED = 0.3;
/** In the stage's units. */
const NOTICED_SHIFT = 3;

const shownOf = ({ alpha, scaleX, scaleY }) => alpha * Math.max(0, Math.min(1, 2 * scaleX, 2 * scaleY));

/** A figure may count up, and a symbol that is cut in two is still there. */
function nameOf({ kind, art, y }, layer) {
  if (art?.plain && y > ROOM.centre.y + ROOM.h / 2 && layer === "front") return "caption  in front";
  const words = art?.symbolId ?? art?.text?.replace(/[\d,]+/g, "#") ?? "";
  return `${art?.kind === "half" ? "symbol" : (art?.kind ?? kind)} ${words} in ${layer}`;
}

/** Its middle and its size, in its layer's units. */
function boxOf({ kind, art, x, y, w, h, points, fill, scaleX, scaleY }) {
  if (kind === "rect") return [x + w / 2, y + h / 2, w, h];
  if (kind === "sprite") {
    // Long figures are set smaller.
    const side = art.text ? 40 : CELL;
    return [x, y, side * scaleX, side * (art.rows ?? 1) * scaleY];
  }
  // A filled path comes back round to its start.
  const [first, last] = [points[0], points.at(fill ? points.length >> 1 : -1)];
  return [(first.x + last.x) / 2, (first.y + last.y) / 2, last.x - first.x, last.y - first.y];
}

/** The things of a frame by their names, each with how much of it shows and its box on the stage. */
function thingsAt(stage, ms) {
  const overlays = stage.look.overlays.filter(({ on }) => on).map(({ id }) => id);
  const { board, ...layers } = compose(sceneAt(atTime(stage, ms), stage.look, { overlays }));
  const covers = layers.reels.filter(({ art }) => art.kind === "cover");
  const showing = (shape, layer) => {
    const { art, x, y, alpha = 1 } = shape;
    if (!art) return shape.points?.length < 2 ? 0 : alpha;
    if (layer !== "reels") return shownOf(shape);
    const [top, bottom] = [-1, 1].map((side) => y + (side * (art.rows ?? 1) * CELL) / 2);
    const inWindow = Math.max(0, (Math.min(bottom, board.h / board.scale) - Math.max(top, 0)) / (bottom - top));
    const overlap = (cover) => (cover.x === x ? Math.max(0, 1 - Math.abs(cover.y - y) / CELL) : 0);
    const hidden = art.kind === "symbol" ? covers.reduce((sum, cover) => sum + shownOf(cover) * overlap(cover), 0) : 0;
    return shownOf(shape) * inWindow * (1 - Math.min(1, hidden)) * (art.kind === "half" ? 0.5 : 1);
  };
  const things = new Map();
  for (const [layer, shapes] of Object.entries(layers)) {
    const { x: left, y: top, scale } = layer === "reels" || layer === "marks" ? board : { x: 0, y: 0, scale: 1 };
    for (const shape of shapes) {
      const shown = shape.art?.kind === "tile" || shape.art?.kind === "backdrop" ? 0 : showing(shape, layer);
      if (shown <= 0) continue;
      const [x, y, w, h] = boxOf(shape).map((length) => length * scale);
      const name = nameOf(shape, layer);
      if (!things.has(name)) things.set(name, []);
      // A line or a bar is drawn out of nothing, so it shows by its length.
      const drawn = shape.art ? 1 : Math.min(1, (shape.points ? Math.hypot(w, h) : Math.min(w, h)) / 20);
      things.get(name).push({ shown: shown * drawn, x: left + x, y: top + y, w, h });
    }
  }
  return things;
}

function apart(one, other) {
  return Math.max(
    Math.abs(one.x - other.x),
    Math.abs(one.y - other.y),
    Math.abs(one.w - other.w),
    Math.abs(one.h - other.h),
  );
}

/** The farthest that any of `these` which is plain to see is from all of `those`, if that is far enough to notice. */
function shiftOf(these, those) {
  let farthest = NOTICED_SHIFT;
  for (const [at, one] of these.entries()) {
    if (one.shown <= NOTICED || those.length === 0) continue;
    let nearest = Infinity;
    // Most things keep their place in the list.
    for (let tried = 0; tried < those.length && nearest > farthest; tried++) {
      nearest = Math.min(nearest, apart(one, those[(at + tried) % those.length]));
    }
    farthest = Math.max(farthest, nearest);
  }
  return farthest;
}

/** Each with its size, as a multiple of the least that is noticed. */
function changes(earlier, later, closely) {
  const inkOf = (things) => things.reduce((sum, { shown }) => sum + shown, 0);
  return [...new Set([...earlier.keys(), ...later.keys()])].flatMap((name) => {
    const [was, is] = [earlier.get(name) ?? [], later.get(name) ?? []];
    const ink = (inkOf(is) - inkOf(was)) / NOTICED;
    if (Math.abs(ink) > 1) return { words: `${name} ${ink > 0 ? "appears" : "vanishes"}`, ofInk: true };
    if (!closely) return [];
    const size = Math.max(shiftOf(was, is), shiftOf(is, was)) / NOTICED_SHIFT;
    return size > 1 ? { words: `${name} changes place or size`, size } : [];
  });
}

/** Closes in on each large change between two frames until it has become small or is seen to take no time. */
function jumpsBetween(from, to, frameAt, closely) {
  const span = (from, to) => ({ from, to, changed: changes(from.things, to.things, closely) });
  const search = ({ from, to, changed }) => {
    if (changed.length === 0 || to.ms - from.ms <= 2.5 * INSTANT_MS) return changed.map(({ words }) => words);
    const middle = frameAt((from.ms + to.ms) / 2);
    // Movement is shared between the halves, and a jump stays whole in one.
    const largest = Math.max(...changed.map(({ size = 0 }) => size));
    const keeps = ({ ofInk, size }) => ofInk || size > 0.75 * largest;
    return [span(from, middle), span(middle, to)].filter(({ changed }) => changed.some(keeps)).flatMap(search);
  };
  return search(span(from, to));
}

/**
 * Walks every frame. To follow each movement is slow, so places and sizes are watched in the first event of each kind:
 * a kind is an event's type, after another's, in a mode and on a grid of a size.
 */
export function jumpsIn(stages) {
  const jumps = new Set();
  const kinds = new Set();
  let previous;
  for (const stage of stages) {
    const { timeline, turn, states } = stage;
    const frameAt = (ms) => ({ ms, things: thingsAt(stage, ms) });
    const walk = ({ type, seq }, times, closely) => {
      for (const next of times.map(frameAt)) {
        const found = previous ? jumpsBetween(previous, next, frameAt, closely) : [];
        for (const words of found) jumps.add(`${type}: ${words} (#${seq})`);
        previous = next;
      }
    };
    // A turn is drawn from its own events alone, so it can't know the last turn's caption.
    previous?.things.delete("caption  in front");
    if (previous) previous.ms = 0;
    walk(turn[0], [0], true);
    // A small jump can hide in a fast movement, and the likeliest times for one are known.
    const edges = timeline.clips.flatMap(({ start, end }) => [start, end]);
    for (const [at, event] of turn.entries()) {
      const [start, end] = [timeOf(timeline, event.seq - 1), timeOf(timeline, event.seq)];
      const { mode, grid } = states.after(event.seq - 1);
      const kind = [turn[at - 1]?.type, event.type, mode, grid.length].join();
      const closely = !kinds.has(kind);
      kinds.add(kind);
      const ticks = Array.from({ length: (end - start) / FRAME_MS }, (_, tick) => start + (tick + 1) * FRAME_MS);
      const probes = closely ? [...edges, start, end].flatMap((ms) => [ms - INSTANT_MS, ms + INSTANT_MS]) : [];
      const times = [...new Set([...ticks, ...probes, end])].filter((ms) => ms > start && ms <= end);
      walk(
        event,
        times.sort((a, b) => a - b),
        closely,
      );
    }
  }
  return [...jumps];
}
