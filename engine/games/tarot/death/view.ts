import { defineView, lerp, phase, swell } from "../../../define/index.ts";
import {
  add,
  between,
  caption,
  CELL,
  centreOf,
  halo,
  moving,
  onWholeScene,
  outline,
  path,
  pieceAt,
  pieceOf,
  pose,
  QUIET,
  restore,
  seriesColour,
  symbolAt,
  type Point,
  type Shape,
  type Shot,
  type Still,
} from "../../../define/raw-view.ts";
import type { Tarot } from "../game.ts";
import { Cluster, Slashes } from "./events.ts";

const mark = onWholeScene<Shot>((scene, shot) => {
  const colour = seriesColour(Math.max(0, (shot.after.marks[Cluster.name]?.length ?? 0) - 1));
  for (const cell of shot.cells) {
    pose(pieceAt(scene, cell), { scale: 1 + 0.1 * swell(cell.t) });
    scene.marks.push(outline(cell, colour, "glowing", { alpha: phase(cell.t) * shot.hold }));
  }
});

/** The part of a slash in which the blade crosses the run. In the rest, the halves fall apart. */
const SWEEP = 0.45;

const slash = onWholeScene<Shot>((scene, shot) => {
  const { cells } = shot.clip;
  if (cells.length === 0) return;
  const red = shot.palette.colourOf("DEATH");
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
      const art = { kind: "half", angle: angle + (side > 0 ? 0 : Math.PI), ...shot.palette.faceOf(symbolId) } as const;
      const gap = side * (0.04 + 0.2 * apart);
      const falling = { dx: across.x * gap, dy: across.y * gap + 0.2 * apart ** 2, rotation: side * 0.25 * apart };
      pose(add(scene, pieceOf(art, cell)), { ...falling, alpha: 1 - apart ** 2 });
    }
    scene.marks.push(halo(cell, red, { alpha: 0.6 * swell(phase(apart, 0, 0.6)) }));
  }
  const reach = { x: Math.cos(angle) * 0.65 * CELL, y: Math.sin(angle) * 0.65 * CELL };
  const from = { x: first.x - reach.x, y: first.y - reach.y };
  const to = { x: last.x + reach.x, y: last.y + reach.y };
  const tip = between(from, to, phase(shot.t, 0, SWEEP));
  // The trail thins to a scar, which stays while the slash is the current event.
  const width = lerp(7, 1.5, phase(shot.t, SWEEP, 1));
  const alpha = shot.t > 0 ? shot.hold : 0;
  scene.marks.push(
    blade(from, tip, across, width * 2.6, red, 0.25 * alpha),
    blade(from, tip, across, width * 1.3, red, alpha),
    blade(from, tip, across, width * 0.5, "#ffffff", alpha),
  );
  caption(scene, shot);
});

function blade(from: Point, to: Point, across: Point, width: number, fill: string, alpha: number): Shape {
  const belly = between(from, to, 0.65);
  const edge = (side: number): Point => ({
    x: belly.x + across.x * width * side,
    y: belly.y + across.y * width * side,
  });
  return path([from, edge(1), to, edge(-1)], { fill, alpha });
}

/** Numbered in slash order, each on its first cell. Those that the roll spares are dashed, and all step back once the spin pays. */
const clusters = onWholeScene<Still>((scene, { state: { grid, spin, marks, values } }, { tags }) => {
  const faded = { alpha: spin?.wins.length ? 0.3 : 1 };
  for (const [index, { value: symbol, cells }] of (marks[Cluster.name] ?? []).entries()) {
    const spared = index >= Number(values[Slashes.name] ?? Infinity);
    const colour = seriesColour(index);
    // A cell that was refilled with another symbol has left its cluster.
    const left = cells.filter(({ col, row }) => (grid[col]?.[row]?.symbolId ?? symbol) === symbol);
    if (left.length === 0) continue;
    // On the outline's corner, where it hides the least.
    const corner = { x: (left[0]!.col + 0.11) * CELL, y: (left[0]!.row + 0.13) * CELL };
    scene.marks.push(
      ...left.map((cell) => outline(cell, spared ? QUIET.line : colour, spared ? "dashed" : "solid", faded)),
      tags().at(corner, `${index + 1}`, spared ? QUIET.fill : colour, spared ? QUIET.text : undefined, faded),
    );
  }
});

export const deathView = defineView<Tarot>({
  features: { DEATH: { numeral: "XIII" } },
  rules: {
    DEATH: ({ features: { death } }) => [
      `Free spins: ${death.spins}. In each, up to ${death.maxSlashes} clusters are slashed, and their cells fill the reap bar.`,
      death.thresholds.length > 0
        ? `The grid gains a reel and a row each time the bar is full (${death.thresholds.join(", then ")}). A grown grid pays by ways.`
        : "",
    ],
  },
  effects: { mark, slash },
  overlays: { clusters: { label: "Clusters", on: true, draw: clusters } },
});
