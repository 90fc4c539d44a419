import { formatNumber } from "../../events/wording.ts";
import { GOLD } from "../colours.ts";
import { lerp, phase, swell } from "../scene/curves.ts";
import { centreOf, ROOM, zoomOf } from "../scene/layout.ts";
import { INK, outline, plate, traced } from "../scene/marks.ts";
import { standsOn } from "../scene/scene.ts";
import { path } from "../scene/shapes.ts";
import { caption } from "./plain.ts";
import { pieceAt, pose, type EffectPlayer, type Shot } from "./shot.ts";

function litOf({ t, hold }: Shot): number {
  return phase(t, 0, 0.2) * hold;
}

/** The alpha of the symbols that are no part of a win, while it shows. */
export function dimmingOf(shot: Shot): number {
  return 1 - 0.6 * litOf(shot);
}

/** The winning cells light up, with their payline and the amount. */
export const win: EffectPlayer = (scene, shot) => {
  const { before, after, cells, config, t, hold } = shot;
  const wins = after.spin?.wins.slice(before.spin?.wins.length) ?? [];
  const amount = formatNumber(wins.reduce((sum, { payout }) => sum + payout, 0));
  const lit = litOf(shot);
  for (const piece of scene.pieces) {
    const whole = piece.art.kind === "card";
    const cell = cells.find((one) => standsOn(piece, one));
    pose(piece, cell ? { scale: 1 + (whole ? 0.02 : 0.12) * swell(cell.t) } : { alpha: dimmingOf(shot) });
  }
  for (const cell of cells) scene.marks.push(outline(cell, GOLD, "glowing", { alpha: phase(cell.t, 0, 0.2) * hold }));
  if (shot.clip.cells.length === 0) {
    const grown = { scale: lerp(0.5, 1, 1 - (1 - phase(t, 0, 0.4)) ** 3), alpha: lit };
    if (wins.length > 0) scene.popups.push(plate(amount, ROOM.centre, GOLD, 56, grown));
    return caption(scene, shot);
  }
  if (cells.length === 0) return;
  const rows = config.paylines?.[wins[0]?.line ?? -1];
  if (rows) {
    const through = rows.map((row, col) => centreOf({ col, row }));
    const line = traced(through, phase(t, 0, 0.5));
    const cols = shot.clip.cells.map(({ col }) => col);
    const run = line.slice(Math.min(...cols), Math.max(...cols) + 1);
    scene.marks.push(
      path(line, { stroke: GOLD, width: 1.5, alpha: 0.6 * hold }),
      path(run, { stroke: INK, width: 7, alpha: 0.7 * hold }),
      path(run, { stroke: "#ffe9a8", width: 3.5, alpha: hold }),
    );
  }
  if (wins.length > 0) {
    const shown = phase(t, 0.25, 0.5);
    const { col, row } = cells.at(-1)!;
    // A larger grid is drawn smaller. The amount stays the same size on the screen.
    const size = Math.round(6.5 * zoomOf(scene));
    const at = centreOf({ col, row: row + lerp(0.45, 0.3, shown) });
    const alpha = shown * hold;
    // Among the values that the symbols carry, it would be lost in a corner.
    if (cells.length > 1 && pieceAt(scene, { col, row })?.label)
      scene.popups.push(plate(amount, ROOM.centre, GOLD, 44, { alpha }));
    else scene.marks.push(plate(amount, at, GOLD, size, { alpha }));
  }
  caption(scene, shot);
};

export const countUp: EffectPlayer = (scene, shot) => {
  const { t, hold, after, before } = shot;
  caption(scene, shot);
  if (!scene.win || after.spin?.win !== scene.win.amount) return;
  const owed = Math.round(scene.win.amount * (1 - phase(t)));
  scene.win = { ...scene.win, amount: scene.win.amount - owed, scale: 1 + 0.1 * phase(t, 0, 0.4) * hold };
  if (scene.total !== null && before.spin?.win === null) scene.total -= owed;
};
