import type { Lettering } from "../../../engine/view/index.ts";
import { ICON_SIZE } from "../../art/icons.ts";
import { copyFor, type Picture } from "../../art/picture.ts";

export type Context = CanvasRenderingContext2D;

/** How to paint one picture, around the origin, and how much room it takes. */
export interface Painting {
  readonly w: number;
  readonly h: number;
  paint(context: Context): void;
}

/** Both are declared in ui/fonts.css. */
const GAME_FONT = "Cinzel";
const TOOL_FONT = "Inter";

export function fontOf({ size, plain }: Pick<Lettering, "size" | "plain">): string {
  return plain ? `600 ${size}px ${TOOL_FONT}, sans-serif` : `700 ${size}px ${GAME_FONT}, serif`;
}

export function panel(context: Context, w: number, h: number, radius: number): void {
  context.beginPath();
  context.roundRect(-w / 2, -h / 2, w, h, radius);
}

/** The path of so many rays from the origin. */
export function rays(context: Context, count: number, length: number): void {
  context.beginPath();
  for (let ray = 0; ray < count; ray++) {
    context.moveTo(0, 0);
    context.arc(0, 0, length, (ray / count) * 2 * Math.PI, ((ray + 0.4) / count) * 2 * Math.PI);
  }
}

export function fill(context: Context, style: string | CanvasGradient): void {
  context.fillStyle = style;
  context.fill();
}

export function stroke(context: Context, style: string | CanvasGradient, width: number): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.stroke();
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [at, colour] of colours.entries()) gradient.addColorStop(at / (colours.length - 1), colour);
  return gradient;
}

export function downwards(context: Context, h: number, ...colours: string[]): CanvasGradient {
  return withStops(context.createLinearGradient(0, -h / 2, 0, h / 2), colours);
}

export function outwards(context: Context, radius: number, ...colours: string[]): CanvasGradient {
  return withStops(context.createRadialGradient(0, 0, 0, 0, 0, radius), colours);
}

/** Pixels to a unit. */
function densityOf(context: Context): number {
  const { a, b } = context.getTransform();
  return Math.hypot(a, b);
}

/** Paints with a shadow. A canvas takes shadows in pixels, so they are scaled here as everything else is. */
export function shadowed(context: Context, colour: string, blur: number, drop: number, paint: () => void): void {
  const scale = densityOf(context);
  context.save();
  context.shadowColor = colour;
  context.shadowBlur = blur * scale;
  context.shadowOffsetY = drop * scale;
  paint();
  context.restore();
}

/** An icon, centred on the x axis at `y`, and shaded from the first colour at its top to the last. */
export function icon(context: Context, data: string, size: number, y: number, ...colours: string[]): void {
  const shape = new Path2D();
  shape.addPath(new Path2D(data), new DOMMatrix().translate(-size / 2, -size / 2).scale(size / ICON_SIZE));
  shadowed(context, "#000000b0", 4, 2, () => {
    context.translate(0, y);
    context.fillStyle = downwards(context, size, ...colours);
    context.fill(shape);
  });
}

export function setLettering(context: Context, lettering: Lettering): void {
  context.font = fontOf(lettering);
  context.letterSpacing = `${lettering.spacing ?? 0}px`;
  context.textAlign = "center";
  context.fillStyle = lettering.colour;
}

/** One line, with its capitals centred on `y`, squeezed if it is wider than `room`. */
export function write(context: Context, lettering: Lettering, y = 0, room?: number): void {
  setLettering(context, lettering);
  context.fillText(lettering.text, (lettering.spacing ?? 0) / 2, y + lettering.size * 0.355, room);
}

/** An image, as large as fits the box, as small as fills it, or stretched to it. */
export function picture(
  context: Context,
  own: Picture,
  w: number,
  h: number,
  fit: "contain" | "cover" | "stretch",
): void {
  const [image] = own;
  const scale = (fit === "cover" ? Math.max : Math.min)(w / image.width, h / image.height);
  const [width, height] = fit === "stretch" ? [w, h] : [image.width * scale, image.height * scale];
  context.imageSmoothingQuality = "high";
  context.drawImage(copyFor(own, width * densityOf(context)), -width / 2, -height / 2, width, height);
}
