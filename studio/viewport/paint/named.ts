// Symbols that have no art. Their kind shows in their frame, and each differs from the next in shape as well as colour.
import { GOLD, INK, lettersIn, mix } from "../../../engine/view/index.ts";
import { downwards, fill, outwards, panel, rays, shadowed, stroke, write, type Context } from "./brush.ts";
import { CORNER, TILE, type Figure } from "./figure.ts";

/** What games call the symbol that stands for nothing. */
const BLANK = /^(blank|empty|none)$/i;

/** Each as its corners round the middle, from the top, in halves of a tile. All are wide enough for a name. */
const GEMS: readonly (readonly (readonly [x: number, y: number])[])[] = [
  [[0, -1], [0.92, -0.5], [0.92, 0.5], [0, 1]],
  [[0.88, -0.86], [0.88, 0.36], [0, 1]],
  [[0.42, -0.94], [0.94, -0.42], [0.94, 0.42], [0.42, 0.94]],
  [[0, -1], [1, -0.26], [0.66, 0.88]],
  [[0.56, -0.84], [1, -0.2], [0.72, 0.42], [0, 1]],
  [[0.52, -0.86], [1, 0], [0.52, 0.86]],
]; // prettier-ignore

export function paintNamed(context: Context, figure: Figure): void {
  const { name, colour, tier, scatter, labelled } = figure;
  if (BLANK.test(name)) return paintBlank(context);
  if (tier === "WILD") paintWild(context, colour);
  else if (scatter) paintDisc(context, colour);
  else if (tier === "LOW") paintGem(context, figure);
  else paintPlaque(context, colour);
  const side = TILE - (tier === "LOW" || scatter ? 26 : 20);
  const ink = mix(colour, "#ffffff", 0.85);
  if (labelled) paintName(context, figure, side * 0.72, -17, ink);
  else paintName(context, figure, side, 0, ink);
}

/** A symbol's name, as large as fits a square. One of several words takes two lines, and one that can't be read, its initials. */
export function paintName(context: Context, figure: Figure, side: number, y: number, colour: string): void {
  const { name, initials, smallest } = figure;
  const [first = "", ...rest] = name.split(/[_ ]+/).filter(Boolean);
  const whole = rest.length > 0 ? [first, rest.join(" ")] : [name];
  const fits = whole.length * smallest <= side && whole.every(({ length }) => length <= lettersIn(side, smallest));
  const lines = fits ? whole : [initials];
  const longest = Math.max(...lines.map(({ length }) => length));
  const size = Math.max(smallest, side * Math.max(0.19, Math.min(lines.length > 1 ? 0.3 : 0.58, 1.25 / longest)));
  for (const [at, text] of lines.entries()) {
    const down = (at - (lines.length - 1) / 2) * size * 1.15;
    shadowed(context, "#000000c0", 4, 1.5, () => write(context, { text, size, colour }, y + down, fits ? side : TILE));
  }
}

function paintBlank(context: Context): void {
  panel(context, 12, 12, 6);
  fill(context, "#3a2d52");
}

function paintWild(context: Context, colour: string): void {
  panel(context, TILE - 3, TILE - 3, CORNER);
  fill(context, outwards(context, TILE * 0.7, "#b06a10", "#4a2608"));
  context.save();
  context.clip();
  rays(context, 16, TILE);
  fill(context, outwards(context, TILE * 0.7, `${colour}00`, `${colour}70`, `${colour}20`));
  context.restore();
  panel(context, TILE - 3, TILE - 3, CORNER);
  stroke(context, downwards(context, TILE, "#fff8e1", colour, "#b06a10"), 3);
}

function paintDisc(context: Context, colour: string): void {
  rays(context, 20, TILE / 2);
  fill(context, colour);
  panel(context, TILE - 12, TILE - 12, TILE / 2);
  fill(context, outwards(context, TILE / 2, mix(colour, INK, 0.35), mix(colour, INK, 0.72)));
  stroke(context, mix(colour, "#ffffff", 0.3), 2.5);
}

function paintPlaque(context: Context, colour: string): void {
  panel(context, TILE - 4, TILE - 4, CORNER);
  fill(context, downwards(context, TILE, mix(colour, INK, 0.22), mix(colour, INK, 0.72)));
  stroke(context, downwards(context, TILE, "#fff3d6", GOLD, mix(GOLD, INK, 0.4)), 2.5);
  panel(context, TILE - 14, TILE - 14, CORNER - 3);
  stroke(context, `${GOLD}90`, 0.8);
}

function paintGem(context: Context, { colour, place }: Figure): void {
  const right = GEMS[place % GEMS.length]!;
  const corners = [...right, ...right.map(([x, y]) => [-x, y] as const).reverse()];
  const trace = (radius: number): void => {
    context.beginPath();
    for (const [x, y] of corners) context.lineTo(x * radius, y * radius);
    context.closePath();
  };
  context.lineJoin = "round";
  trace(TILE / 2 - 4);
  fill(context, downwards(context, TILE, mix(colour, INK, 0.1), mix(colour, INK, 0.66)));
  stroke(context, downwards(context, TILE, colour, mix(colour, INK, 0.4)), 1.5);
  trace(TILE / 2 - 10);
  fill(context, downwards(context, TILE, mix(colour, INK, 0.66), mix(colour, INK, 0.45)));
}
