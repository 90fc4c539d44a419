import { CELL, GOLD, INK, lettersIn, mix, type Lettering } from "../../../engine/view/index.ts";
import { ORNAMENTS } from "../../art/icons.ts";
import {
  downwards,
  fill,
  icon,
  outwards,
  panel,
  picture,
  rays,
  shadowed,
  stroke,
  write,
  type Context,
} from "./brush.ts";
import { CORNER, TILE, type Figure } from "./figure.ts";
import { paintName, paintNamed } from "./named.ts";

export function paintTile(context: Context): void {
  panel(context, TILE, TILE, CORNER);
  fill(context, downwards(context, TILE, "#261a37", "#191126"));
}

/** A symbol's figure alone: the user's image, its icon, or else its name in a ring. */
export function paintEmblem(context: Context, figure: Figure, size: number, y = 0): void {
  const { colour, data, own } = figure;
  if (own) return picture(context, own, size, size, "contain");
  if (data) return icon(context, data, size, y, mix(colour, "#ffffff", 0.35), colour, mix(colour, INK, 0.22));
  context.beginPath();
  context.arc(0, y, size / 2, 0, 2 * Math.PI);
  fill(context, mix(colour, INK, 0.8));
  stroke(context, colour, size / 30);
  paintName(context, figure, size * 0.78, y, mix(colour, "#ffffff", 0.4));
}

/** Larger lettering would cover the emblem that it goes with. */
const LARGEST_LEGEND = 22;

/** Words beside an emblem, grown to be readable, or none where they then have no room. */
function legendOf(lettering: Lettering, { smallest }: Figure, room: number): Lettering | undefined {
  if (lettering.size >= smallest) return lettering;
  const fits = smallest <= LARGEST_LEGEND && lettering.text.length <= lettersIn(room, smallest);
  return fits ? { ...lettering, size: smallest } : undefined;
}

/** The higher the tier, the richer the ground on which a symbol stands. */
export function paintSymbol(context: Context, face: Figure): void {
  const { colour, own } = face;
  if (own) {
    panel(context, TILE, TILE, CORNER);
    context.clip();
    return picture(context, own, TILE, TILE, face.tier === "TAROT" ? "cover" : "contain");
  }
  if (!face.data) return paintNamed(context, face);
  if (face.tier === "LOW") return paintEmblem(context, face, 66);
  const wild = face.tier === "WILD";
  panel(context, TILE - 1.5, TILE - 1.5, CORNER);
  const ground = wild ? ["#8a5412", "#2e1a0a"] : [mix(colour, "#2a1745", 0.68), "#1d122e"];
  fill(context, outwards(context, TILE * 0.66, ...ground));
  stroke(context, mix(colour, INK, face.tier === "PREMIUM" ? 0.6 : 0.15), 1.5);
  const role = wild ? { text: "WILD", size: 17 } : { text: "SCATTER", size: 13 };
  const legend = (wild || face.scatter) && legendOf({ ...role, colour: "#fff8e1" }, face, TILE - 10);
  if (!legend) return paintEmblem(context, face, 72);
  paintEmblem(context, face, wild ? 72 : 62, wild ? -7 : -9);
  shadowed(context, "#000000", 4, 1, () => write(context, legend, 34, TILE - 10));
}

export function paintCard(context: Context, face: Figure, rows: number): void {
  const { colour, own } = face;
  const h = rows * CELL - (CELL - TILE);
  panel(context, TILE - 2, h - 2, CORNER);
  fill(context, downwards(context, h, mix(colour, INK, 0.88), mix(colour, INK, 0.66), mix(colour, INK, 0.9)));
  context.save();
  context.clip();
  // A square image of a symbol that also stands alone would lose its sides.
  if (own && (face.tier === "TAROT" || own[0].height > 1.5 * own[0].width)) picture(context, own, TILE, h, "cover");
  else paintCardFace(context, face, h, colour);
  context.restore();
  panel(context, TILE - 2, h - 2, CORNER);
  stroke(context, downwards(context, h, GOLD, colour, GOLD), 2);
}

function paintCardFace(context: Context, face: Figure, h: number, colour: string): void {
  rays(context, 28, h);
  fill(context, outwards(context, h * 0.42, `${colour}00`, `${colour}38`, `${colour}00`));
  panel(context, TILE - 12, h - 12, CORNER - 4);
  stroke(context, `${GOLD}80`, 0.8);
  for (const side of [-1, 1]) {
    context.fillStyle = `${GOLD}80`;
    context.fillRect(-(TILE - 12) / 2, side * (h / 2 - 34), TILE - 12, 0.8);
    if (h < 2 * CELL) continue;
    star(context, side * (h / 2 - 62), 8);
    fill(context, GOLD);
  }
  paintEmblem(context, face, 76);
  const room = TILE - 20;
  const numeral = legendOf({ text: face.numeral ?? "", size: 14, colour: GOLD, spacing: 1 }, face, room);
  if (numeral) write(context, numeral, 20 - h / 2, room);
  const name = legendOf({ text: face.name, size: 13, colour: mix(colour, "#ffffff", 0.5) }, face, room);
  // Without art, the emblem is the name.
  if (name && (face.data || face.own)) write(context, name, h / 2 - 20, room);
}

export function paintCover(context: Context): void {
  const colour = "#b18cff";
  panel(context, TILE - 1.5, TILE - 1.5, CORNER);
  fill(context, outwards(context, TILE * 0.7, "#5a36a8", "#231048"));
  stroke(context, colour, 1.5);
  panel(context, TILE - 11, TILE - 11, CORNER - 4);
  stroke(context, `${colour}70`, 0.8);
  icon(context, ORNAMENTS.cover, 60, 0, "#f0e6ff", colour);
}

/** The path of a star of four points. */
export function star(context: Context, y: number, radius: number): void {
  context.beginPath();
  context.moveTo(0, y - radius);
  for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]] as const) context.quadraticCurveTo(0, y, dx * radius, y + dy * radius); // prettier-ignore
}
