import { ease } from "../../declare/easing.ts";
import { AT_REST, type Key, type Keyframes, type Values } from "../../timeline/keyframes.ts";
import { mix, multiplied } from "../colours.ts";
import { lerp, phase } from "../scene/curves.ts";
import { boardOf, CELL, centreOf, ROOM } from "../scene/layout.ts";
import { standsOn, type Scene, type Stance } from "../scene/scene.ts";
import { sprite, type Art, type Point, type Shape } from "../scene/shapes.ts";
import { elapsed, placesUnderWay, pose, type Shot } from "./shot.ts";

/** Each track's value, `t` of the way through the cue. The first key holds before it, and the last after it. */
export function valuesAt(keyframes: Keyframes, t: number): Values {
  const number = (track: Exclude<keyof Values, "tint">): number => valueAt(keyframes[track], t, lerp) ?? AT_REST[track];
  return {
    x: number("x"),
    y: number("y"),
    // An easing may overshoot.
    scale: Math.max(0, number("scale")),
    rotation: number("rotation"),
    opacity: phase(number("opacity")),
    tint: valueAt(keyframes.tint, t, (from, to, part) => mix(from, to, phase(part))) ?? AT_REST.tint,
  };
}

function valueAt<Value>(
  keys: readonly Key<Value>[] | undefined,
  t: number,
  blend: (from: Value, to: Value, part: number) => Value,
): Value | undefined {
  const next = keys?.findIndex(({ at }) => at > t) ?? -1;
  if (next <= 0) return keys?.at(next)?.value;
  const [from, to] = [keys![next - 1]!, keys![next]!];
  return blend(from.value, to.value, ease(from.easing ?? "linear", phase(t, from.at, to.at)));
}

/** Lays a cue's keyframes over what the effects have drawn. Under reduced motion, only opacity and tint play. */
export function playKeyframes(scene: Scene, shot: Shot, reducedMotion: boolean): void {
  const { cue, cells } = shot.clip;
  const { keyframes } = cue;
  if (!keyframes || cue.duration === 0) return;
  const stanceAt = (t: number): Stance => {
    const { x, y, scale, rotation, opacity: alpha, tint } = valuesAt(keyframes, t);
    if (reducedMotion) return { dx: 0, dy: 0, scale: 1, rotation: 0, alpha, tint };
    return { dx: x, dy: y, scale, rotation: (rotation * Math.PI) / 180, alpha, tint };
  };
  const art = (progress: number) => ({ kind: "frame", sequence: keyframes.image ?? "", progress }) as const;
  const t = elapsed(shot, 0);

  switch (keyframes.on) {
    case "symbols":
      for (const piece of scene.pieces) {
        // An event without cells, such as a spin's settling, is about all of them.
        const index = cells.length === 0 ? 0 : cells.findIndex((cell) => standsOn(piece, cell));
        const stands = cells.length === 0 || shot.cells.some((cell) => standsOn(piece, cell));
        if (stands && elapsed(shot, index) < 1) pose(piece, stanceAt(elapsed(shot, index)));
      }
      return;
    case "grid":
      if (t < 1) scene.stance = added(scene.stance, stanceAt(t));
      return;
    case "image":
      if (t <= 0 || t >= 1) return;
      scene.popups.push(posed({ ...art(t), large: true }, ROOM.centre, boardOf(scene).scale * CELL, stanceAt(t)));
      return;
    case "images":
      for (const place of placesUnderWay(scene, shot)) {
        scene.marks.push(posed(art(place.part), centreOf(place), CELL, stanceAt(place.part)));
      }
  }
}

function posed(art: Art, { x, y }: Point, side: number, { dx, dy, ...rest }: Stance): Shape {
  return sprite(art, { x: x + dx * side, y: y + dy * side }, rest);
}

function added(earlier: Stance | undefined, stance: Stance): Stance {
  if (!earlier) return stance;
  return {
    dx: earlier.dx + stance.dx,
    dy: earlier.dy + stance.dy,
    scale: earlier.scale * stance.scale,
    rotation: earlier.rotation + stance.rotation,
    alpha: earlier.alpha * stance.alpha,
    tint: multiplied(earlier.tint, stance.tint),
  };
}
