// Keeps words readable on a small screen. They grow, and what then has no room is shortened.
import { STAGE } from "./layout.ts";
import type { Shape } from "./shapes.ts";

export const READABLE_PIXELS = 11;
/** In the stage's units. Larger labels would run into each other. */
export const LARGEST_FLOOR = 22;
/** The least width of a letter, as a part of its size. Squeezed further, it can't be read. */
const NARROWEST_LETTER = 0.5;

const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", roundingMode: "trunc" });

/** The size of the smallest readable letters, in the stage's units, where the stage is so many pixels wide. */
export function smallestLettersAt(width: number): number {
  return Math.min(LARGEST_FLOOR, Math.ceil((READABLE_PIXELS * STAGE.w) / width));
}

export function lettersIn(room: number, size: number): number {
  return Math.max(1, Math.floor(room / (size * NARROWEST_LETTER)));
}

/** Words in so many letters. A figure keeps its magnitude, as in 12K, and the words before a last figure give way first. */
export function fitted(words: string, letters: number): string {
  if (words.length <= letters) return words;
  const compact = words.replace(/\d{1,3}(?:,\d{3})+/g, (figure) => COMPACT.format(Number(figure.replaceAll(",", ""))));
  if (compact.length <= letters || /^×?[\d.]+[A-Z]?×?$/.test(compact)) return compact;
  const figure = / [\d.KMBT/]+$/.exec(compact)?.[0] ?? "";
  const kept = figure.length + 2 <= letters ? figure : "";
  return `${compact.slice(0, Math.max(1, letters - kept.length - 1)).trimEnd()}…${kept}`;
}

/** A figure that can't be made shorter takes more room, as it could not be read if it were squeezed. */
function within(words: string, size: number, room: number): { text: string; room: number } {
  const text = fitted(words, lettersIn(room, size));
  return { text, room: Math.max(room, Math.ceil(text.length * size * NARROWEST_LETTER)) };
}

/**
 * Words at `smallest` or more, whatever their scale, and then no wider than `room`. A symbol is told the size, for the
 * lettering in its picture. Without `smallest`, as in an export, all stays as it is.
 */
export function legible(shape: Shape, smallest: number | undefined, room?: number): Shape {
  if (smallest === undefined || shape.kind !== "sprite") return shape;
  const { art, scaleX, scaleY } = shape;
  if ("symbolId" in art) return { ...shape, art: { smallest: Math.ceil(smallest), ...art } };
  if (!("text" in art) || scaleY <= 0 || art.size * scaleY >= smallest) return shape;
  // Each size is painted anew, so one whose scale is changing keeps its size and is held at a scale.
  const size = Math.max(art.size, Math.ceil(smallest));
  const scale = Math.max(scaleY, smallest / size);
  const fit = room && within(art.text, size, Math.floor(room / scale));
  return { ...shape, art: { ...art, size, spacing: 0, ...fit }, scaleX: (scaleX * scale) / scaleY, scaleY: scale };
}
