import { ease } from "../../declare/easing.ts";
import { mix } from "../colours.ts";
import { phase, scatter, swell } from "../scene/curves.ts";
import { CELL, centreOf } from "../scene/layout.ts";
import { outline } from "../scene/marks.ts";
import type { Scene } from "../scene/scene.ts";
import { sprite } from "../scene/shapes.ts";
import { placesUnderWay, symbolAt, type EffectPlayer, type Shot, type ShotCell } from "./shot.ts";

const LONGEST_CAPTION = 100;

/** The event in words, under the grid. */
export const caption: EffectPlayer = (scene, { event, t, hold, palette }) => {
  const words = palette.vocabulary.describe(event).slice(0, LONGEST_CAPTION);
  scene.caption = { text: words.charAt(0).toUpperCase() + words.slice(1), alpha: phase(t, 0, 0.3) * hold };
};

/** Suits any event, so it is what one without a cue gets. */
export const flash: EffectPlayer = (scene, shot) => {
  for (const cell of shot.cells) scene.marks.push(outline(cell, "#ffffff", "glowing", { alpha: swell(cell.t) }));
  caption(scene, shot);
};

const SPARKS = 8;

export const sparkle: EffectPlayer = (scene, shot) => {
  for (const cell of placesOf(scene, shot)) {
    const symbolId = symbolAt(shot.after, cell);
    const colour = mix(symbolId === undefined ? shot.colour : shot.palette.colourOf(symbolId), "#ffffff", 0.4);
    const { x, y } = centreOf(cell);
    const flown = 1 - (1 - cell.t) ** 2;
    for (let spark = 0; spark < SPARKS; spark++) {
      // Not keyed by `seq`, which changes when the round is cut out of its log.
      const chance = (salt: number): number => scatter(cell.col, cell.row, spark, salt);
      const angle = ((spark + chance(0)) / SPARKS) * 2 * Math.PI;
      const distance = CELL * (0.15 + (0.3 + 0.35 * chance(1)) * flown);
      const at = { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance + 14 * cell.t ** 2 };
      const pose = { scale: (0.5 + 0.5 * chance(2)) * swell(flown), rotation: cell.t * 2 * chance(3) };
      scene.marks.push(sprite({ kind: "spark", colour }, at, pose));
    }
  }
};

export const shake: EffectPlayer = (scene, { t }) => {
  if (t <= 0 || t >= 1) return;
  scene.shake.x += Math.sin(t * 6 * Math.PI) * 3.5 * (1 - t);
  scene.shake.y += Math.sin(t * 8 * Math.PI) * 2 * (1 - t);
};

/** The animator's own numbered images, on each of the event's cells, or over the whole grid if it has none. */
export const sequence: EffectPlayer = (scene, shot) => {
  const scale = shot.clip.cells.length > 0 ? 1 : scene.rows;
  const { sequence = "", easing } = shot.clip.cue;
  for (const cell of placesUnderWay(scene, shot)) {
    const art = { kind: "frame", sequence, progress: phase(ease(easing, cell.part)) } as const;
    scene.marks.push(sprite(art, centreOf(cell), { scale }));
  }
};

/** Where a flourish is playing now. */
function placesOf({ cols, rows }: Scene, { clip, cells, t }: Shot): ShotCell[] {
  const places = clip.cells.length > 0 ? cells : [{ col: (cols - 1) / 2, row: (rows - 1) / 2, t }];
  return places.filter((place) => place.t > 0 && place.t < 1);
}
