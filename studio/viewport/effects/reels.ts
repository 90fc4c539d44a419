import { samePosition } from "../../../engine/events/cells.ts";
import { lerp, phase, swell } from "../scene/curves.ts";
import { columnOutline, halo } from "../scene/marks.ts";
import { piecesOf, sizeOf } from "../scene/rest.ts";
import type { Piece } from "../scene/scene.ts";
import { colourOf } from "../../art/colours.ts";
import { add, moving, pieceAt, pose, rewindReap, symbolAt, type EffectPlayer } from "./shot.ts";

/** The last spin's symbols fall out of the window, the leftmost first. */
export const clear: EffectPlayer = (scene, shot) => {
  const { before, config, t } = shot;
  if (t === 1) return;
  const { cols, rows } = sizeOf(before);
  for (const piece of piecesOf(before, config)) {
    const lead = (0.3 * piece.col) / cols;
    pose(add(scene, piece), { dy: rows * phase(t, lead * lead, 0.7 + lead), alpha: 1 - t / 2 });
  }
  grow(scene, shot);
};

export const drop: EffectPlayer = (scene, shot) => {
  for (const cell of moving(shot)) {
    pose(pieceAt(scene, cell), { dy: (cell.t - 1) * scene.rows, scaleY: 1 + 0.18 * swell(cell.t) });
  }
};

/** A landed symbol sinks a little, and springs back. */
export const settle: EffectPlayer = (scene, shot) => {
  for (const cell of moving(shot)) {
    const sunk = swell(cell.t);
    pose(pieceAt(scene, cell), { dy: 0.07 * sunk, scaleX: 1 + 0.04 * sunk, scaleY: 1 - 0.08 * sunk });
  }
};

export const cardLand: EffectPlayer = (scene, shot) => {
  for (const cell of moving(shot)) {
    const piece = pieceAt(scene, cell);
    const { t } = cell;
    pose(piece, { dy: (t - 1) * scene.rows, rotation: (1 - t) * 0.18, scale: lerp(1.15, 1, t) });
    if (piece?.art.kind !== "card") continue;
    const glow = { alpha: swell(phase(t, 0.9, 1)) };
    scene.marks.push(columnOutline(cell.col, piece.art.rows, colourOf(piece.art.symbolId), "glowing", glow));
  }
};

/** What stood on the cells rises and thins to nothing. */
export const cardLift: EffectPlayer = (scene, shot) => {
  const earlier = piecesOf(shot.before, shot.config);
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
    scene.marks.push(halo(cell, colourOf(symbolAt(shot.after, cell) ?? ""), { alpha: 0.7 * swell(cell.t) }));
  }
};

/** The frame moves from the size before the event to the size after it. */
export const grow: EffectPlayer = (scene, shot) => {
  const { before, after, cells, t, colour } = shot;
  if (t === 1) return;
  const [from, to] = [sizeOf(before), sizeOf(after)];
  scene.cols = Math.max(1, scene.cols + (from.cols - to.cols) * (1 - phase(t)));
  scene.rows = Math.max(1, scene.rows + (from.rows - to.rows) * (1 - phase(t)));
  rewindReap(scene, shot);
  for (const cell of cells) scene.marks.push(halo(cell, colour, { alpha: 0.6 * swell(phase(t, 0.6, 1)) }));
};

/** In place of any movement, for those who have asked for less of it: what has changed fades over. */
export const crossfade: EffectPlayer = (scene, { before, after, config, t }) => {
  if (t === 1) return;
  const keyOf = ({ art, col, row }: Piece): string => JSON.stringify([col, row, art]);
  const [earlier, later] = [piecesOf(before, config), piecesOf(after, config)];
  const [had, has] = [new Set(earlier.map(keyOf)), new Set(later.map(keyOf))];
  for (const piece of scene.pieces) if (has.has(keyOf(piece)) && !had.has(keyOf(piece))) pose(piece, { alpha: t });
  for (const piece of earlier) if (!has.has(keyOf(piece))) pose(add(scene, piece), { alpha: 1 - t });
};
