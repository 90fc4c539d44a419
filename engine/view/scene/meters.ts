import { formatNumber, shortened } from "../../events/wording.ts";
import { mix } from "../colours.ts";
import { phase } from "./curves.ts";
import { fitted, legible, lettersIn } from "./legible.ts";
import { INK, PALE, text } from "./marks.ts";
import type { Gauge, Readout, Scene } from "./scene.ts";
import { grown, rect, sprite, type Point, type Shape } from "./shapes.ts";

const READOUT_HEIGHT = 66;
const SHORTEST_GAUGE = 80;
const MOST_TICKS = 50;
/** Of the room beside the widest grid. */
const WIDTH = 108;

const EMBLEM_SCALE = 0.28;

/** The readouts, and under them the gauges, in a column from `top`. Many are drawn smaller, or listed if words may not be. */
export function meters(scene: Scene, top: Point, height: number): Shape[] {
  const { readouts, gauges, smallest } = scene;
  const scale = Math.min(1, height / (readouts.length * READOUT_HEIGHT + gauges.length * SHORTEST_GAUGE));
  if (scale < 1 && smallest !== undefined) return listed(scene, top, height, smallest);
  const first = readouts.length * READOUT_HEIGHT;
  const each = (height / scale - first) / gauges.length;
  const gap = gauges.length > 1 ? 8 : 0;
  const shapes = [
    ...readouts.flatMap((one, at) => readout(one, at * READOUT_HEIGHT)),
    ...gauges.flatMap((one, at) => gauge(one, first + at * each, each - gap)),
  ];
  return shapes.map((shape) => {
    const at = { x: top.x + shape.x * scale, y: top.y + shape.y * scale };
    if (shape.kind === "rect") return { ...shape, ...at, w: shape.w * scale, h: shape.h * scale };
    const placed = { ...shape, ...at, scaleX: shape.scaleX * scale, scaleY: shape.scaleY * scale };
    return legible(placed, smallest && smallest / (shape.art.kind === "emblem" ? EMBLEM_SCALE : 1), WIDTH - 6);
  });
}

type Placed = Exclude<Shape, { kind: "path" }>;

/** Each as its label over its value, in letters of one size. The last line counts those that have no room. */
function listed({ readouts, gauges }: Scene, top: Point, height: number, size: number): Shape[] {
  const entries = [
    ...readouts.map(({ label, colour, content }) => ({
      label,
      colour,
      value: typeof content === "string" ? content : content.symbolId,
    })),
    ...gauges.map((one) => ({ label: one.label, colour: one.colour, value: figuresOf(one) })),
  ];
  const each = 2 * size + 10;
  const shown = entries.length * each <= height ? entries : entries.slice(0, Math.floor((height - size) / each));
  const line = (words: string, y: number, colour: string): Shape =>
    text(top.x, top.y + y + size / 2, { text: fitted(words, lettersIn(WIDTH, size)), size, colour, room: WIDTH });
  const more = entries.length - shown.length;
  return [
    ...shown.flatMap(({ label, colour, value }, at) => [
      line(label, at * each, PALE),
      line(value, at * each + size + 1, colour),
    ]),
    ...(more > 0 ? [line(`+${more} MORE`, shown.length * each, PALE)] : []),
  ];
}

function figuresOf({ value, goal, detailed }: Gauge): string {
  return `${formatNumber(value)}${detailed && goal !== null ? `/${formatNumber(goal)}` : ""}`;
}

function readout({ label, colour, content, scale }: Readout, y: number): Placed[] {
  const at = { x: 0, y: y + 38 };
  const words = shortened(label, 16);
  return [
    rect({ x: -WIDTH / 2, y, w: WIDTH, h: READOUT_HEIGHT - 8 }, 9, {
      fill: "#0c0813",
      stroke: mix(colour, INK, 0.5),
      width: 1.5,
    }),
    text(0, y + 13, { text: words, size: Math.min(12, Math.floor(135 / words.length)), colour: PALE, spacing: 0.5 }),
    typeof content === "string"
      ? sprite({ kind: "text", text: content, size: Math.min(28, Math.floor(140 / content.length)), colour }, at, {
          scale,
        })
      : sprite({ kind: "emblem", ...content }, at, { scale: EMBLEM_SCALE * scale }),
  ];
}

function gauge(meter: Gauge, y: number, h: number): Placed[] {
  const { label, colour, fill, note, goal, filled, detailed, glow } = meter;
  const tube = { x: -11, y: y + 18, w: 22, h: h - 40 };
  const inside = grown(tube, -3);
  const full = inside.h * phase(filled);
  const level = { ...inside, y: inside.y + inside.h - full, h: full };
  const steps = detailed && goal && goal <= Math.min(MOST_TICKS, inside.h / 4) ? goal : 0;
  const ticks = Array.from({ length: steps - 1 }, (_, at) =>
    rect({ ...inside, y: inside.y + (inside.h * (at + 1)) / steps - 0.5, h: 1 }, 0, { fill: PALE, alpha: 0.35 }),
  );
  const count = `${shortened(label, 12)} ${figuresOf(meter)}`;
  return [
    rect(tube, 11, { fill: "#0c0813", stroke: mix(mix(colour, INK, 0.55), "#ffffff", glow * 0.6), width: 1.5 }),
    ...(full >= 1 ? [rect(level, Math.min(8, full / 2), { fill: mix(fill, "#ffd9c9", glow * 0.7) })] : []),
    ...ticks,
    sprite({ kind: "halo", colour }, { x: 0, y: level.y }, { alpha: glow, scale: 0.7 }),
    text(0, y + 2, { text: note, size: 14, colour: PALE }),
    text(0, y + h - 4, {
      text: count,
      size: Math.min(14, Math.floor(190 / count.length)),
      colour: mix(colour, "#ffffff", 0.45),
    }),
  ];
}
