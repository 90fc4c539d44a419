import { formatNumber } from "../../../engine/events/wording.ts";
import { GOLD } from "../../art/colours.ts";
import { lerp, phase, swell } from "../scene/curves.ts";
import { centreOf } from "../scene/layout.ts";
import { INK, outline, plate, traced } from "../scene/marks.ts";
import { path } from "../scene/shapes.ts";
import { caption } from "./plain.ts";
import { pose, type EffectPlayer } from "./shot.ts";

/** The winning cells light up, with their payline and the amount. */
export const win: EffectPlayer = (scene, shot) => {
  const { event, cells, config, t, hold } = shot;
  const lit = phase(t, 0, 0.2) * hold;
  for (const piece of scene.pieces) {
    const whole = piece.art.kind === "card";
    const cell = cells.find(({ col, row }) => col === piece.col && (whole || row === piece.row));
    pose(piece, cell ? { scale: 1 + (whole ? 0.02 : 0.12) * swell(cell.t) } : { alpha: 1 - 0.6 * lit });
  }
  for (const cell of cells) scene.marks.push(outline(cell, GOLD, "glowing", { alpha: phase(cell.t, 0, 0.2) * hold }));
  if (cells.length === 0) return;
  const rows = event.type === "LineWon" ? config.paylines[event.line] : undefined;
  if (rows) {
    const through = rows.map((row, col) => centreOf({ col, row }));
    const line = traced(through, phase(t, 0, 0.5));
    const run = line.slice(0, shot.clip.cells.length);
    scene.marks.push(
      path(line, { stroke: GOLD, width: 1.5, alpha: 0.6 * hold }),
      path(run, { stroke: INK, width: 7, alpha: 0.7 * hold }),
      path(run, { stroke: "#ffe9a8", width: 3.5, alpha: hold }),
    );
  }
  if ("payout" in event) {
    const shown = phase(t, 0.25, 0.5);
    const { col, row } = cells.at(-1)!;
    // A larger grid is drawn smaller. The amount stays the same size on the screen.
    const size = Math.round(6.5 * Math.ceil(scene.rows));
    const at = centreOf({ col, row: row + lerp(0.45, 0.3, shown) });
    scene.marks.push(plate(formatNumber(event.payout), at, GOLD, size, { alpha: shown * hold }));
  }
  caption(scene, shot);
};

export const countUp: EffectPlayer = (scene, shot) => {
  const { t, hold, after, before } = shot;
  caption(scene, shot);
  if (!scene.win || after.spin?.win !== scene.win.amount) return;
  const owed = Math.round(scene.win.amount * (1 - phase(t)));
  scene.win = { amount: scene.win.amount - owed, scale: 1 + 0.45 * phase(t, 0, 0.4) * hold };
  if (scene.total !== null && before.spin?.win === null) scene.total -= owed;
};
