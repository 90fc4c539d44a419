import { FEATURE_COLOURS } from "../../art/colours.ts";
import { between, lerp, phase, swell } from "../scene/curves.ts";
import { CELL, centreOf } from "../scene/layout.ts";
import { clusterColour, halo, outline } from "../scene/marks.ts";
import { faceOf } from "../scene/rest.ts";
import { pieceOf } from "../scene/scene.ts";
import { path, type Point, type Shape } from "../scene/shapes.ts";
import { caption } from "./plain.ts";
import { add, moving, pieceAt, pose, restore, rewindReap, symbolAt, type EffectPlayer } from "./shot.ts";

export const mark: EffectPlayer = (scene, shot) => {
  const colour = clusterColour(Math.max(0, (shot.after.spin?.clusters.length ?? 0) - 1));
  for (const cell of shot.cells) {
    pose(pieceAt(scene, cell), { scale: 1 + 0.1 * swell(cell.t) });
    scene.marks.push(outline(cell, colour, "glowing", { alpha: phase(cell.t) * shot.hold }));
  }
};

/** The part of a slash in which the blade crosses the run. In the rest, the halves fall apart. */
const SWEEP = 0.45;

export const slash: EffectPlayer = (scene, shot) => {
  const { cells } = shot.clip;
  if (cells.length === 0) return;
  const [first, last] = [centreOf(cells[0]!), centreOf(cells.at(-1)!)];
  const angle = Math.atan2(last.y - first.y, last.x - first.x);
  const across = { x: -Math.sin(angle), y: Math.cos(angle) };
  for (const cell of moving(shot)) {
    const order = cells.findIndex(({ col, row }) => col === cell.col && row === cell.row);
    const apart = phase(cell.t, (SWEEP * (order + 1)) / (cells.length + 1), 1);
    const symbolId = symbolAt(shot.before, cell);
    pose(pieceAt(scene, cell), { alpha: apart });
    if (apart === 0 || symbolId === undefined) {
      restore(scene, shot, cell);
      continue;
    }
    for (const side of [1, -1]) {
      const art = { kind: "half", angle: angle + (side > 0 ? 0 : Math.PI), ...faceOf(shot.config, symbolId) } as const;
      const gap = side * (0.04 + 0.2 * apart);
      const falling = { dx: across.x * gap, dy: across.y * gap + 0.2 * apart ** 2, rotation: side * 0.25 * apart };
      pose(add(scene, pieceOf(art, cell)), { ...falling, alpha: 1 - apart ** 2 });
    }
    scene.marks.push(halo(cell, FEATURE_COLOURS.DEATH, { alpha: 0.6 * swell(phase(apart, 0, 0.6)) }));
  }
  const reach = { x: Math.cos(angle) * 0.65 * CELL, y: Math.sin(angle) * 0.65 * CELL };
  const from = { x: first.x - reach.x, y: first.y - reach.y };
  const to = { x: last.x + reach.x, y: last.y + reach.y };
  const tip = between(from, to, phase(shot.t, 0, SWEEP));
  // The trail thins to a scar, which stays while the slash is the current event.
  const width = lerp(7, 1.5, phase(shot.t, SWEEP, 1));
  const alpha = shot.t > 0 ? shot.hold : 0;
  scene.marks.push(
    blade(from, tip, across, width * 2.6, FEATURE_COLOURS.DEATH, 0.25 * alpha),
    blade(from, tip, across, width * 1.3, FEATURE_COLOURS.DEATH, alpha),
    blade(from, tip, across, width * 0.5, "#ffffff", alpha),
  );
  caption(scene, shot);
};

function blade(from: Point, to: Point, across: Point, width: number, fill: string, alpha: number): Shape {
  const belly = between(from, to, 0.65);
  const edge = (side: number): Point => ({
    x: belly.x + across.x * width * side,
    y: belly.y + across.y * width * side,
  });
  return path([from, edge(1), to, edge(-1)], { fill, alpha });
}

export const reap: EffectPlayer = (scene, shot) => {
  caption(scene, shot);
  rewindReap(scene, shot);
  if (scene.reap) scene.reap.glow = swell(shot.t);
};
