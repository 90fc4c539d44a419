import { formatEffect, formatFactor, shortened } from "../../events/wording.ts";
import { discoveryOf, displayNameOf, isDiscoveryEvent, KIND_NAMES } from "../../wand/discoveries.ts";
import { GOLD, WAND_COLOUR } from "../colours.ts";
import { lerp, phase } from "../scene/curves.ts";
import { boardOf, STAGE } from "../scene/layout.ts";
import { INK, plate } from "../scene/marks.ts";
import { rect, sprite, type Lettering, type Shape } from "../scene/shapes.ts";
import { caption } from "./plain.ts";
import type { EffectPlayer } from "./shot.ts";

const MIDDLE = STAGE.w / 2;
const LONGEST_LINE = 48;

/** The spell's type, on the frame's top edge. */
export const spell: EffectPlayer = (scene, shot) => {
  const { event, t, hold } = shot;
  caption(scene, shot);
  if (event.type !== "SpellCast") return;
  const bonus = event.deckPercent === 100 ? "" : ` · DECK ${formatFactor(event.deckPercent)}`;
  const pose = { scale: lerp(0.7, 1, phase(t, 0, 0.5)), alpha: phase(t, 0, 0.3) * hold };
  const at = { x: MIDDLE, y: boardOf(scene).y };
  scene.popups.push(plate(event.spellType.toUpperCase() + bonus, at, WAND_COLOUR, 24, pose));
};

/** A joker's message floats up over the grid. */
export const joker: EffectPlayer = (scene, shot) => {
  const { event, config, t, hold } = shot;
  caption(scene, shot);
  if (event.type !== "JokerTriggered") return;
  const name = config.wand?.jokers.find(({ id }) => id === event.joker)?.name ?? event.joker;
  const { y, h } = boardOf(scene);
  const lines = [name, event.message, formatEffect(event.effect)] as const;
  scene.popups.push(...popup(lines, y + h / 2 + lerp(30, -30, t), WAND_COLOUR, phase(t, 0, 0.3) * hold));
};

export const discovery: EffectPlayer = (scene, shot) => {
  const { event, t, hold } = shot;
  caption(scene, shot);
  if (!isDiscoveryEvent(event)) return;
  const found = discoveryOf(event);
  const { y, h } = boardOf(scene);
  const alpha = phase(t, 0, 0.3) * hold;
  scene.popups.push(
    sprite({ kind: "halo", colour: GOLD }, { x: MIDDLE, y: y + h / 2 }, { scale: lerp(2, 3.5, t), alpha: alpha / 2 }),
    ...popup(["Discovery", displayNameOf(found), KIND_NAMES[found.kind]], y + h / 2, GOLD, alpha),
  );
};

function popup(
  [above, title, below]: readonly [string, string, string],
  y: number,
  colour: string,
  alpha: number,
): Shape[] {
  const line = (words: string, dy: number, largest: number, look: Omit<Lettering, "text" | "size">): Shape => {
    const text = shortened(words, LONGEST_LINE);
    const size = Math.min(largest, Math.floor(480 / Math.max(1, text.length)));
    return sprite({ kind: "text", text, size, ...look }, { x: MIDDLE, y: y + dy }, { alpha });
  };
  return [
    rect({ x: MIDDLE - 190, y: y - 68, w: 380, h: 136 }, 14, {
      fill: INK,
      stroke: colour,
      width: 2,
      alpha: 0.95 * alpha,
    }),
    line(above.toUpperCase(), -42, 15, { colour: "#d9cdb8", spacing: 2 }),
    line(title, -2, 36, { colour, glow: colour }),
    line(below, 40, 19, { colour: "#fff3d6", plain: true }),
  ];
}
