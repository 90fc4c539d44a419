import {
  CELL,
  GOLD,
  INK,
  mix,
  ROOM,
  scatter,
  SCENERY,
  LONGEST_LINE,
  STAGE,
  STAGE_COLOUR,
  type Art,
  type Face,
  type Lettering,
  type Palette,
} from "../../../engine/view/index.ts";
import { ORNAMENTS } from "../../art/icons.ts";
import type { OwnArt } from "../../art/own-art.ts";
import { fill, icon, outwards, panel, picture, setLettering, shadowed, stroke, write } from "./brush.ts";
import type { Context, Painting } from "./brush.ts";
import { CORNER, figureOf, TILE, type Figure } from "./figure.ts";
import { paintCard, paintCover, paintEmblem, paintSymbol, paintTile, star } from "./symbols.ts";

type ArtOf<Kind> = Extract<Art, { kind: Kind }>;

const square = (side: number, paint: Painting["paint"]): Painting => ({ w: side, h: side, paint });

export function paintingOf(art: Art, palette: Palette, own: OwnArt): Painting {
  const figure = (face: Face): Figure => figureOf(face, palette, own);
  switch (art.kind) {
    case "backdrop":
      return { ...STAGE, paint: (context) => paintBackdrop(context, art.colour, own) };
    case "casing":
      return casingPainting(own);
    case "tile":
      return square(CELL, paintTile);
    case "cover":
      return square(CELL, paintCover);
    case "symbol":
      return square(CELL, (context) => paintSymbol(context, figure(art)));
    case "half":
      return square(CELL, (context) => {
        context.beginPath();
        context.arc(0, 0, CELL, art.angle, art.angle + Math.PI);
        context.clip();
        paintSymbol(context, figure(art));
      });
    case "card":
      return { w: CELL, h: art.rows * CELL, paint: (context) => paintCard(context, figure(art), art.rows) };
    case "emblem":
      return square(128, (context) => paintEmblem(context, figure(art), 112));
    case "anchor":
      return square(80, (context) => icon(context, ORNAMENTS.anchor, 68, 0, "#ffd3e6", "#ff7eb6"));
    case "halo":
      return square(130, (context) => {
        panel(context, 130, 130, 0);
        fill(context, outwards(context, 65, `${art.colour}e0`, `${art.colour}58`, `${art.colour}00`));
      });
    case "spark":
      return square(28, (context) => {
        star(context, 0, 11);
        shadowed(context, art.colour, 3, 0, () => fill(context, art.colour));
      });
    case "medallion":
      return square(200, (context) => paintMedallion(context, art.colour));
    case "outline":
      return { w: CELL + 20, h: art.rows * CELL + 20, paint: (context) => paintOutline(context, art) };
    case "text":
      return textPainting(art);
    case "pill":
      return pillPainting(art);
    case "frame":
      return framePainting(art, palette, own);
  }
}

/** The stage's own colour at its edges, so that it blends with whatever room is left around it. */
function paintBackdrop(context: Context, tone: string, own: OwnArt): void {
  panel(context, STAGE.w * 2, STAGE.h * 2, 0);
  fill(context, STAGE_COLOUR);
  if (own.lengths.get(SCENERY.background) === 1) {
    return picture(context, own.sequences.get(SCENERY.background)![0]!, STAGE.w, STAGE.h, "cover");
  }
  const light = mix("#3a1a5c", tone, tone === GOLD ? 0 : 0.28);
  context.save();
  context.scale(1, STAGE.h / STAGE.w);
  fill(
    context,
    outwards(context, STAGE.w / 2, ...[0, 0.1, 0.5, 0.85, 1].map((dark) => mix(light, STAGE_COLOUR, dark))),
  );
  context.restore();
  for (let at = 0; at < 110; at++) {
    const [x, y] = [(scatter(at, 0) - 0.5) * STAGE.w, (scatter(at, 1) - 0.5) * STAGE.h];
    context.globalAlpha = 0.08 + 0.25 * scatter(at, 2) ** 2;
    context.beginPath();
    context.arc(x * 0.96, y * 0.96, 0.4 + 0.7 * scatter(at, 3), 0, 2 * Math.PI);
    fill(context, "#e8dcff");
  }
}

/** The part of the user's frame, each way, that the grid fills. */
const OPENING = 0.9;

/** For the largest grid. It is stretched to any other. */
function casingPainting({ sequences }: OwnArt): Painting {
  const [w, h] = [ROOM.w / OPENING, ROOM.h / OPENING];
  return { w, h, paint: (context) => picture(context, sequences.get(SCENERY.frame)![0]!, w, h, "stretch") };
}

function paintMedallion(context: Context, colour: string): void {
  panel(context, 164, 164, 82);
  shadowed(context, `${colour}a0`, 14, 0, () => fill(context, outwards(context, 82, mix(colour, INK, 0.75), INK)));
  stroke(context, colour, 4);
  panel(context, 150, 150, 75);
  stroke(context, `${colour}60`, 1.5);
}

function paintOutline(context: Context, { colour, rows, style }: ArtOf<"outline">): void {
  const side = style === "ring" ? CELL : TILE - 1;
  panel(context, side, side + (rows - 1) * CELL, style === "ring" ? CORNER + 3 : CORNER);
  if (style === "dashed") context.setLineDash([5, 4]);
  if (style === "held") paintClasps(context, colour, side, side + (rows - 1) * CELL);
  else if (style === "glowing") shadowed(context, colour, 9, 0, () => stroke(context, colour, 4));
  else stroke(context, colour, style === "dashed" ? 1.5 : 2.5);
}

/** A held symbol's frame, whose path is set: thin, with a clasp on each corner. */
function paintClasps(context: Context, colour: string, w: number, h: number): void {
  stroke(context, colour, 1.5);
  context.beginPath();
  for (const x of [-1, 1]) for (const y of [-1, 1]) context.rect((x * w) / 2 - 22, (y * h) / 2 - 22, 44, 44);
  context.clip();
  panel(context, w - 2, h - 2, CORNER);
  stroke(context, mix(colour, "#ffffff", 0.45), 5);
}

let ruler: Context | undefined;

function widthOf(lettering: Lettering): number {
  ruler ??= document.createElement("canvas").getContext("2d")!;
  setLettering(ruler, lettering);
  return Math.min(lettering.room ?? LONGEST_LINE, ruler.measureText(lettering.text).width + 1);
}

function textPainting(art: ArtOf<"text">): Painting {
  const width = widthOf(art);
  const margin = art.glow ? 18 : 4;
  const glow = art.glow ? `${art.glow}90` : "#000000c0";
  return {
    w: width + 2 * margin,
    h: art.size * 1.2 + 2 * margin,
    paint: (context) => shadowed(context, glow, margin * 0.8, 0, () => write(context, art, 0, width)),
  };
}

function pillPainting(art: ArtOf<"pill">): Painting {
  const width = widthOf(art);
  const [w, h] = [width + art.size * (art.border ? 1.1 : 0.65), art.size * (art.border ? 1.55 : 1.35)];
  return {
    w: w + 6,
    h: h + 6,
    paint(context) {
      panel(context, w, h, art.border ? h / 2 : 4);
      fill(context, art.fill);
      if (art.border) stroke(context, art.border, Math.min(3, art.size / 13));
      write(context, art, 0, width);
    },
  };
}

/** Which of a sequence's images shows, or undefined if this browser lacks the sequence. */
export function frameOf({ sequence, progress }: ArtOf<"frame">, own: OwnArt): number | undefined {
  const frames = own.sequences.get(sequence)?.length;
  return frames ? Math.min(frames - 1, Math.floor(progress * frames)) : undefined;
}

const FRAME_SIDE = 1.5 * CELL;

function framePainting(art: ArtOf<"frame">, palette: Palette, own: OwnArt): Painting {
  const image = own.sequences.get(art.sequence)?.[frameOf(art, own) ?? 0];
  const { w, h } = art.large ? ROOM : { w: FRAME_SIDE, h: FRAME_SIDE };
  if (image) return { w, h, paint: (context) => picture(context, image, w, h, "contain") };
  if (!palette.vocabulary.symbolOf(art.sequence)) return paintingOf({ kind: "halo", colour: "#8a82a3" }, palette, own);
  return square(h, (context) => paintEmblem(context, figureOf(palette.faceOf(art.sequence), palette, own), h * 0.9));
}
