import { locatorOf } from "../../declare/places.ts";
import { samePosition, type Position } from "../../declare/position.ts";
import { sizeOfGrid } from "../../state/state.ts";
import { lerp, phase, swell } from "../scene/curves.ts";
import { gridSizeOf, insetAt } from "../scene/layout.ts";
import { halo, tallOutline } from "../scene/marks.ts";
import { piecesOf } from "../scene/rest.ts";
import { standsOn, type Piece } from "../scene/scene.ts";
import { rewindGauges } from "./meters.ts";
import { caption } from "./plain.ts";
import { add, moving, pieceAt, pose, restore, symbolAt, type EffectPlayer, type Shot, type ShotCell } from "./shot.ts";

/** The last spin's symbols fall out of the window, the leftmost first. Those that are held stay. */
export const clear: EffectPlayer = (scene, shot) => {
  const { before, after, palette, t } = shot;
  if (t === 1) return;
  const { cols, rows } = gridSizeOf(before.grid);
  for (const piece of piecesOf(before, palette)) {
    if (piece.art.kind !== "cover" && after.grid[piece.col]?.[piece.row]?.held) continue;
    const lead = (0.3 * piece.col) / cols;
    pose(add(scene, piece), { dy: rows * phase(t, lead * lead, 0.7 + lead), alpha: 1 - t / 2 });
  }
  grow(scene, shot);
};

/** The cells that are on their way, without those that were held through the event. */
function landing(shot: Shot): ShotCell[] {
  return moving(shot).filter(
    ({ col, row }) => !(shot.before.grid[col]?.[row]?.held && shot.after.grid[col]?.[row]?.held),
  );
}

export const drop: EffectPlayer = (scene, shot) => {
  for (const cell of landing(shot)) {
    pose(pieceAt(scene, cell), { dy: (cell.t - 1) * scene.rows, scaleY: 1 + 0.18 * swell(cell.t) });
  }
};

/** A landed symbol sinks a little, and springs back. */
export const settle: EffectPlayer = (scene, shot) => {
  for (const cell of landing(shot)) {
    const sunk = swell(cell.t);
    pose(pieceAt(scene, cell), { dy: 0.07 * sunk, scaleX: 1 + 0.04 * sunk, scaleY: 1 - 0.08 * sunk });
  }
};

export const cardLand: EffectPlayer = (scene, shot) => {
  for (const cell of landing(shot)) {
    const piece = pieceAt(scene, cell);
    const { t } = cell;
    pose(piece, { dy: (t - 1) * scene.rows, rotation: (1 - t) * 0.18, scale: lerp(1.15, 1, t) });
    if (piece?.art.kind !== "card") continue;
    const glow = { alpha: swell(phase(t, 0.9, 1)) };
    scene.marks.push(tallOutline(cell, piece.art.rows, shot.palette.colourOf(piece.art.symbolId), "glowing", glow));
  }
};

/** What stood on the cells rises and thins to nothing. */
export const cardLift: EffectPlayer = (scene, shot) => {
  const earlier = piecesOf(shot.before, shot.palette);
  for (const cell of moving(shot)) {
    const piece = earlier.find((candidate) => samePosition(candidate, cell));
    const { t } = cell;
    if (piece) pose(add(scene, piece), { dy: -0.5 * t, scaleX: 1 - 0.9 * phase(t), alpha: 1 - t ** 2 });
    scene.marks.push(halo(cell, shot.colour, { alpha: 0.7 * swell(t) }));
  }
};

/** A new symbol grows out of a flash of its colour. */
export const reveal: EffectPlayer = (scene, shot) => {
  for (const cell of moving(shot)) {
    pose(pieceAt(scene, cell), { scale: lerp(0.2, 1, cell.t), alpha: cell.t * 2 });
    pose(restore(scene, shot, cell), { alpha: 1 - cell.t * 2 });
    scene.marks.push(
      halo(cell, shot.palette.colourOf(symbolAt(shot.after, cell) ?? ""), { alpha: 0.7 * swell(cell.t) }),
    );
  }
};

/** What stood on the cells swells, and shrinks to nothing. What takes its place fades in. */
export const vanish: EffectPlayer = (scene, shot) => {
  for (const piece of piecesOf(shot.before, shot.palette)) {
    const cell = moving(shot).find((one) => standsOn(piece, one));
    if (!cell || piece.art.kind === "cover") continue;
    pose(pieceAt(scene, piece), { alpha: phase(cell.t, 0.5, 1) });
    shrink(add(scene, piece), cell.t);
  }
  for (const cell of moving(shot)) scene.marks.push(halo(cell, shot.colour, { alpha: 0.6 * swell(cell.t) }));
  caption(scene, shot);
};

function shrink(piece: Piece, t: number): void {
  const gone = phase(t, 0.25, 1);
  pose(piece, { scale: (1 + 0.15 * phase(t, 0, 0.25)) * (1 - gone), alpha: 1 - gone ** 2 });
}

/** Symbols travel as the event's moves say, over the others. Those that it takes away shrink, and new ones grow. */
export const move: EffectPlayer = (scene, shot) => {
  const { before, after, t, palette } = shot;
  caption(scene, shot);
  if (t === 1) return;
  const journeys = journeysOf(shot);
  const rewritten = ({ col, row }: Position): boolean =>
    before.grid[col]?.[row]?.symbolId !== after.grid[col]?.[row]?.symbolId;
  const arrived = scene.pieces.filter(({ art }) => art.kind === "symbol" || art.kind === "card");
  for (const piece of piecesOf(before, palette)) {
    const own = journeys.filter(({ from }) => standsOn(piece, from));
    if (piece.art.kind === "cover" || own.some(({ to }) => symbolAt(after, to) !== undefined)) continue;
    if (rewritten(piece) || journeys.some(({ to }) => samePosition(to, piece))) shrink(add(scene, piece), t);
  }
  for (const piece of arrived) {
    const from = journeys.findLast(({ to }) => samePosition(to, piece))?.from;
    const left = 1 - (shot.cells.find((cell) => samePosition(cell, piece))?.t ?? t);
    if (!from) {
      if (rewritten(piece)) pose(piece, { scale: phase(t), alpha: t });
      continue;
    }
    pose(piece, { dx: (from.col - piece.col) * left, dy: (from.row - piece.row) * left });
    if (!piece.held && before.grid[from.col]?.[from.row]?.held) {
      Object.assign(piece, { held: palette.toneOf(before), heldAlpha: phase(left) });
    }
    scene.pieces.push(...scene.pieces.splice(scene.pieces.indexOf(piece), 1));
  }
};

function journeysOf({ event, before, after, palette }: Shot): { from: Position; to: Position }[] {
  const [was, is] = [sizeOfGrid(before.grid), sizeOfGrid(after.grid)];
  // A move may come after the event has resized the grid, and columns are then as high as it made them.
  const { does } = palette.vocabulary.kindOf(event);
  return does.flatMap((operation, at) => {
    if (operation.op !== "move") return [];
    const size = does.slice(0, at).some(({ op }) => op === "resize") ? is : was;
    const [from, to] = [operation.at, operation.to].map((place) => locatorOf(place)(event, size));
    return from!.slice(0, to!.length).map((cell, index) => ({ from: cell, to: to![index]! }));
  });
}

/** The frame moves from the size before the event to the size after it. */
export const grow: EffectPlayer = (scene, shot) => {
  const { before, after, cells, t, colour } = shot;
  if (t === 1) return;
  const [from, to] = [gridSizeOf(before.grid), gridSizeOf(after.grid)];
  scene.cols = Math.max(1, scene.cols + (from.cols - to.cols) * (1 - phase(t)));
  scene.rows = Math.max(1, scene.rows + (from.rows - to.rows) * (1 - phase(t)));
  scene.insets = scene.insets.map((inset, col) => inset + (insetAt(from, col) - insetAt(to, col)) * (1 - phase(t)));
  rewindGauges(scene, shot);
  for (const cell of cells) scene.marks.push(halo(cell, colour, { alpha: 0.6 * swell(phase(t, 0.6, 1)) }));
};

/** In place of any movement, for those who have asked for less of it: what has changed fades over. */
export const crossfade: EffectPlayer = (scene, { before, after, palette, t }) => {
  if (t === 1) return;
  const keyOf = ({ art, col, row, label }: Piece): string => JSON.stringify([col, row, art, label]);
  const [earlier, later] = [piecesOf(before, palette), piecesOf(after, palette)];
  const [had, has] = [new Set(earlier.map(keyOf)), new Set(later.map(keyOf))];
  for (const piece of scene.pieces) if (has.has(keyOf(piece)) && !had.has(keyOf(piece))) pose(piece, { alpha: t });
  for (const piece of earlier) if (!has.has(keyOf(piece))) pose(add(scene, piece), { alpha: 1 - t });
};
