// Each effect shows the way to the picture's state. One that is not here still takes its time, and shows nothing.
import type { Position } from "arcana-engine";
import type { Playing } from "arcana-engine/timeline";
import type { Picture, Rules, Stroke, Tile } from "./picture.ts";

/** `before` has the tiles as they were before the clip's event. */
type Effect = (picture: Picture, clip: Playing<Rules>, before: Tile[]) => void;
type Pose = (progress: number) => Partial<Tile>;

const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;
/** From 0 up to 1 and back. */
const swell = (t: number): number => Math.sin(Math.PI * t);
const tileAt = (tiles: Tile[], { col, row }: Position): Tile | undefined =>
  tiles.find((tile) => tile.col === col && tile.row === row);

/** Poses what stands on the clip's cells. */
function arriving(pose: Pose): Effect {
  return ({ tiles }, { cells }) => {
    for (const cell of cells) Object.assign(tileAt(tiles, cell) ?? {}, pose(cell.progress));
  };
}

/** Brings back what stood on the clip's cells, as the state has already lost it. */
function leaving(pose: Pose): Effect {
  return ({ tiles }, { cells }, before) => {
    for (const cell of cells) {
      const tile = tileAt(before, cell);
      if (tile) tiles.push({ ...tile, ...pose(cell.progress) });
    }
  };
}

function together(...effects: Effect[]): Effect {
  return (...given) => effects.forEach((effect) => effect(...given));
}

function stroke(colour: string): Effect {
  return ({ strokes }, { cells, progress }) => strokes.push(partOf([...cells], colour, progress));
}

/** A line that is drawn in the first half of its time, and fades in the last quarter. */
function partOf(points: Position[], colour: string, progress: number): Stroke {
  const reach = Math.max(0, Math.min(1, 2 * progress)) * (points.length - 1);
  const drawn = points.slice(0, Math.floor(reach) + 1);
  const [last, next] = [drawn.at(-1), points[drawn.length]];
  if (last && next) drawn.push({ col: lerp(last.col, next.col, reach % 1), row: lerp(last.row, next.row, reach % 1) });
  return { points: drawn, colour, alpha: Math.min(1, 4 * (1 - progress)) };
}

const drop = arriving((t) => ({ dy: -1.5 * (1 - t), alpha: t }));
const grow = arriving((t) => ({ scale: t }));
const pulse = arriving((t) => ({ scale: 1 + 0.08 * swell(t) }));
const shrink = leaving((t) => ({ scale: 1 - t }));
const swap = together(shrink, grow);

const banner: Effect = (picture, { event, progress }) => {
  const alpha = Math.min(1, 3 * swell(progress));
  if (event.type === "ModeEntered") picture.banner = { text: `${event.spins} free spins`, alpha };
  if (event.type === "ModeExited") picture.banner = { text: `You won ${event.win.toLocaleString()}`, alpha };
  if (event.type === "MultiplierApplied") picture.banner = { text: `×${event.factor}`, alpha };
};

export const EFFECTS: Record<string, Effect | undefined> = {
  drop,
  "card-land": drop,
  "card-lift": leaving((t) => ({ dy: -t, alpha: 1 - t })),
  settle: arriving((t) => ({ dy: 0.06 * swell(t) })),
  reveal: grow,
  convert: swap,
  flip: swap,
  uncover: swap,
  burst: shrink,
  fall: drop,
  glow: pulse,
  mark: pulse,
  anchor: pulse,
  box: pulse,
  slash: together(shrink, stroke("#ff4d6d")),
  win: together(pulse, stroke("#ffd166")),
  multiplier: banner,
  "mode-enter": banner,
  "mode-exit": banner,
  clear({ tiles }, { progress }, before) {
    tiles.push(...before.map((tile) => ({ ...tile, dy: progress, alpha: 1 - progress })));
  },
  grow(picture, { before, progress }) {
    picture.cols = lerp(before.grid.length, picture.cols, progress);
    picture.rows = lerp(before.grid[0]!.length, picture.rows, progress);
  },
  shake(picture, { progress }) {
    picture.dx += 0.06 * swell(6 * progress) * (1 - progress);
  },
  "count-up"(picture, { before, after, progress }) {
    picture.win = Math.round(lerp(before.round?.win ?? 0, after.round?.win ?? 0, Math.min(1, progress)));
  },
};
