import { samePosition } from "../../../engine/events/cells.ts";
import { tarotOf, featureOfMode } from "../../../engine/config/vocabulary.ts";
import { counted, describeEvent, formatNumber } from "../../../engine/events/wording.ts";
import { lerp, phase, swell } from "../scene/curves.ts";
import { centreOf } from "../scene/layout.ts";
import { columnOutline, halo, outline, plate } from "../scene/marks.ts";
import { cardTitleOf, faceOf, featureOf } from "../scene/rest.ts";
import { pieceOf, type Scene } from "../scene/scene.ts";
import { caption } from "./plain.ts";
import { add, coverAt, moving, pieceAt, pose, restore, symbolAt, type EffectPlayer, type Shot } from "./shot.ts";

/** The event's cells pulse in the feature's colour, and the rest step back. */
export const glow: EffectPlayer = (scene, shot) => {
  const { t, hold, colour } = shot;
  const lit = phase(t, 0, 0.2) * hold;
  const pulse = swell((phase(t) * 2) % 1);
  for (const piece of scene.pieces) {
    if (!shot.cells.some((cell) => samePosition(cell, piece))) {
      pose(piece, { alpha: 1 - 0.6 * lit });
      continue;
    }
    const { art } = piece;
    const scale = { scaleX: 1 + 0.06 * pulse, scaleY: 1 + 0.02 * pulse };
    pose(piece, scale);
    const ring = { ...scale, alpha: lit };
    scene.marks.push(
      art.kind === "card"
        ? columnOutline(piece.col, art.rows, colour, "glowing", ring)
        : outline(piece, colour, "glowing", ring),
    );
  }
  caption(scene, shot);
};

export const dim: EffectPlayer = (scene, shot) => {
  const shown = phase(shot.t) * shot.hold;
  for (const cell of shot.cells) {
    pose(pieceAt(scene, cell), { alpha: 1 - 0.6 * shown });
    if (cell.row !== 1 || shot.event.type !== "TriggerSuppressed") continue;
    scene.marks.push(plate("NO TRIGGER", centreOf(cell), "#c9c2dc", 11, { alpha: shown }));
  }
  caption(scene, shot);
};

/** A choice of the rules: a symbol, shown large and then set beside the grid, or the Fool's wilds over their columns. */
export const choose: EffectPlayer = (scene, shot) => {
  const { event, after, t, hold, colour } = shot;
  caption(scene, shot);
  if (event.type === "WildsRolled") {
    for (const [at, col] of (after.spin?.feature?.columns ?? []).entries()) {
      const words = counted(event.granted[at] ?? 0, "WILD", "WILDS");
      const shown = phase(t, at * 0.12, at * 0.12 + 0.3);
      const rise = centreOf({ col, row: lerp(1.5, 1, shown) });
      scene.marks.push(plate(words, rise, colour, 15, { alpha: shown * hold }));
    }
  } else if (scene.chosen) {
    Object.assign(scene.chosen, arrival(t));
  }
  if (event.type !== "LowChosen") return;
  for (const cell of after.grid.flat()) {
    if (cell?.symbolId === event.symbol)
      scene.marks.push(outline(cell, colour, "glowing", { alpha: phase(t, 0.5, 1) * hold }));
  }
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

export const anchor: EffectPlayer = (scene, shot) => {
  for (const cell of shot.cells) {
    const placed = scene.anchors.find((candidate) => samePosition(candidate, cell));
    if (placed) placed.landed = phase(cell.t);
    scene.marks.push(outline(cell, shot.colour, "glowing", { alpha: phase(cell.t) * shot.hold }));
  }
};

export const box: EffectPlayer = (scene, { t }) => {
  if (scene.box) scene.box.drawn = phase(t);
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
  for (const cell of moving(shot)) {
    const turned = Math.cos(Math.PI * phase(cell.t));
    const scaleY = 1 + 0.1 * swell(cell.t);
    pose(pieceAt(scene, cell), { scaleX: Math.max(0, -turned), scaleY });
    scene.marks.push(halo(cell, shot.colour, { alpha: 0.5 * swell(cell.t) }));
    if (turned <= 0) continue;
    const covered = shot.before.grid[cell.col]?.[cell.row]?.mysteryMask || symbolAt(shot.before, cell) === undefined;
    pose(covered ? add(scene, pieceOf({ kind: "cover" }, cell)) : restore(scene, shot, cell), {
      scaleX: turned,
      scaleY,
    });
  }
};

export const modeEnter: EffectPlayer = (scene, shot) => {
  const { event } = shot;
  const factor = event.type === "ModeEntered" && event.multiplier !== 1 ? ` AT ×${event.multiplier}` : "";
  const spins = "spins" in event ? counted(event.spins, "FREE SPIN", "FREE SPINS") : describeEvent(event);
  announce(scene, shot, spins + factor);
};

export const modeExit: EffectPlayer = (scene, shot) => {
  const { event, t } = shot;
  const won = "win" in event ? `FREE SPINS WON ${formatNumber(Math.round(event.win * phase(t, 0.2, 0.7)))}` : undefined;
  announce(scene, shot, won ?? describeEvent(event));
};

function announce(scene: Scene, { event, after, config, t, hold, colour }: Shot, detail: string): void {
  const feature = ("mode" in event ? featureOfMode(event.mode) : undefined) ?? featureOf(after);
  if (feature && hold === 1) Object.assign(scene, { title: cardTitleOf(feature), tone: colour });
  scene.banner = {
    title: scene.title,
    detail,
    colour,
    face: feature ? faceOf(config, tarotOf(feature)) : null,
    open: 1 - (1 - phase(t, 0, 0.45)) ** 3,
    alpha: hold,
  };
}
