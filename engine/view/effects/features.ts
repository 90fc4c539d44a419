import { samePosition } from "../../declare/position.ts";
import { counted, formatNumber, shortened } from "../../events/wording.ts";
import { coversOf } from "../../state/covers.ts";
import { lerp, phase, swell } from "../scene/curves.ts";
import { halo, outline, tallOutline } from "../scene/marks.ts";
import { pieceOf, rowsOf, standsOn, type Scene } from "../scene/scene.ts";
import { namesSetBy, pulseReadouts } from "./meters.ts";
import { caption } from "./plain.ts";
import { add, coverAt, moving, pieceAt, pose, restore, symbolAt, type EffectPlayer, type Shot } from "./shot.ts";

/** The event's cells pulse in the feature's colour, and the rest step back. */
export const glow: EffectPlayer = (scene, shot) => {
  const { t, hold, colour } = shot;
  const lit = phase(t, 0, 0.2) * hold;
  const pulse = swell((phase(t) * 2) % 1);
  for (const piece of scene.pieces) {
    if (!shot.cells.some((cell) => standsOn(piece, cell))) {
      pose(piece, { alpha: 1 - 0.6 * lit });
      continue;
    }
    const scale = { scaleX: 1 + 0.06 * pulse, scaleY: 1 + 0.02 * pulse };
    pose(piece, scale);
    scene.marks.push(tallOutline(piece, rowsOf(piece), colour, "glowing", { ...scale, alpha: lit }));
  }
  caption(scene, shot);
};

export const dim: EffectPlayer = (scene, shot) => {
  const shown = phase(shot.t) * shot.hold;
  for (const cell of shot.cells) pose(pieceAt(scene, cell), { alpha: 1 - 0.6 * shown });
  caption(scene, shot);
};

/** The event's cells are ringed in the colour of its mark, or else of the feature. */
export const ring: EffectPlayer = (scene, shot) => {
  const [name] = namesSetBy(shot);
  const colour = shot.palette.vocabulary.kept.get(name ?? "")?.colour ?? shot.colour;
  for (const cell of shot.cells) {
    pose(pieceAt(scene, cell), { scale: 1 + 0.1 * swell(cell.t) });
    scene.marks.push(outline(cell, colour, "glowing", { alpha: phase(cell.t, 0, 0.5) * shot.hold }));
  }
  pulseReadouts(scene, shot);
  caption(scene, shot);
};

/** A choice of the rules, shown large and then set beside the grid. */
export const choose: EffectPlayer = (scene, shot) => {
  caption(scene, shot);
  pulseReadouts(scene, shot);
  const names = namesSetBy(shot);
  if (scene.chosen && (names.length === 0 || names.includes(scene.chosen.name)))
    Object.assign(scene.chosen, arrival(shot.t));
};

export const multiplier: EffectPlayer = (scene, shot) => {
  if (scene.multiplier) Object.assign(scene.multiplier, arrival(shot.t));
  caption(scene, shot);
};

function arrival(t: number): { alpha: number; scale: number; docked: number } {
  const shown = phase(t, 0, 0.2);
  return { alpha: shown, scale: lerp(0.4, 1, shown), docked: phase(t, 0.65, 1) };
}

/** The old symbol spins away, and the new one spins in. */
export const convert: EffectPlayer = (scene, shot) => {
  for (const cell of moving(shot)) {
    const [out, back] = [phase(cell.t, 0, 0.5), phase(cell.t, 0.4, 1)];
    pose(pieceAt(scene, cell), { scale: back, rotation: back - 1, alpha: back * 2 });
    pose(restore(scene, shot, cell), { scale: 1 - out, rotation: out, alpha: 1 - out });
    scene.marks.push(halo(cell, shot.colour, { alpha: swell(cell.t), scale: 1.1 }));
  }
  for (const cell of shot.cells)
    scene.marks.push(outline(cell, shot.colour, "solid", { alpha: phase(cell.t) * shot.hold }));
};

export const cover: EffectPlayer = (scene, shot) => {
  for (const cell of moving(shot)) pose(coverAt(scene, cell), { scale: lerp(1.4, 1, cell.t), alpha: cell.t });
};

export const uncover: EffectPlayer = (scene, shot) => {
  for (const cell of moving(shot)) {
    const { t } = cell;
    const side = cell.row % 2 === 0 ? 1 : -1;
    const thrown = { dx: side * 0.9 * t, dy: -0.5 * t, rotation: side * 0.8 * t, alpha: 1 - t ** 3 };
    pose(add(scene, pieceOf({ kind: "cover" }, cell)), thrown);
  }
};

/** Turns a cell over like a card: its cover, or else its old symbol, is the back. */
export const flip: EffectPlayer = (scene, shot) => {
  const covers = coversOf(shot.before, shot.palette.vocabulary);
  for (const cell of moving(shot)) {
    const turned = Math.cos(Math.PI * phase(cell.t));
    const scaleY = 1 + 0.1 * swell(cell.t);
    pose(pieceAt(scene, cell), { scaleX: Math.max(0, -turned), scaleY });
    scene.marks.push(halo(cell, shot.colour, { alpha: 0.5 * swell(cell.t) }));
    if (turned <= 0) continue;
    const covered = covers.some((other) => samePosition(other, cell)) || symbolAt(shot.before, cell) === undefined;
    pose(covered ? add(scene, pieceOf({ kind: "cover" }, cell)) : restore(scene, shot, cell), {
      scaleX: turned,
      scaleY,
    });
  }
};

export const modeEnter: EffectPlayer = (scene, shot) => {
  const { event } = shot;
  if (event.type !== "ModeEntered") return announce(scene, shot);
  announce(
    scene,
    shot,
    counted(event.spins, "SPIN", "SPINS") + (event.multiplier === 1 ? "" : ` AT ×${event.multiplier}`),
  );
};

export const modeExit: EffectPlayer = (scene, shot) => {
  const { event, t } = shot;
  if (event.type !== "ModeExited" && event.type !== "RoundEnded" && event.type !== "SpinSettled")
    return announce(scene, shot);
  announce(scene, shot, `WON ${formatNumber(Math.round(event.win * phase(t, 0.2, 0.7)))}`);
};

/** Without a `detail`, the banner has the event's own words. */
function announce(scene: Scene, { event, before, after, now, palette, t, hold, colour }: Shot, detail?: string): void {
  const feature = palette.featureIn(event.type === "ModeExited" ? before : after);
  const title = feature ? palette.headingOf(feature) : scene.title;
  // A closing banner keeps its feature's heading until the next event.
  if (feature && event.type === "ModeExited" && now === after) Object.assign(scene, { title, tone: colour });
  scene.banner = {
    title,
    detail: detail ?? shortened(palette.vocabulary.describe(event), 40),
    colour,
    face: feature ? palette.emblemOf(feature) : null,
    open: 1 - (1 - phase(t, 0, 0.45)) ** 3,
    alpha: hold,
  };
}
