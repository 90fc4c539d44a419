import { formatNumber } from "../../events/wording.ts";
import { mix } from "../colours.ts";
import { phase } from "./curves.ts";
import { faded } from "./dissolve.ts";
import { legible } from "./legible.ts";
import { INK, PALE, shortened, text } from "./marks.ts";
import type { Gauge, Readout, Scene } from "./scene.ts";
import { grown, rect, sprite, type Point, type Shape } from "./shapes.ts";

const READOUT_HEIGHT = 66;
const SHORTEST_GAUGE = 80;
const MOST_TICKS = 50;
/** Of the room beside the widest grid. */
const WIDTH = 108;

/** The readouts, and under them the gauges, in a column from `top`. Many are drawn smaller. */
export function meters({ readouts, gauges, smallest }: Scene, top: Point, height: number): Shape[] {
  const scale = Math.min(1, height / (readouts.length * READOUT_HEIGHT + gauges.length * SHORTEST_GAUGE));
  const first = readouts.length * READOUT_HEIGHT;
  const each = (height / scale - first) / gauges.length;
  const gap = gauges.length > 1 ? 8 : 0;
  const shapes = [
    ...readouts.flatMap((one, at) => shownAs(readout(one, at * READOUT_HEIGHT), one)),
    ...gauges.flatMap((one, at) => shownAs(gauge(one, first + at * each, each - gap), one)),
  ];
  return shapes.map((shape) => {
    const at = { x: top.x + shape.x * scale, y: top.y + shape.y * scale };
    if (shape.kind === "rect") return { ...shape, ...at, w: shape.w * scale, h: shape.h * scale };
    return legible(
      { ...shape, ...at, scaleX: shape.scaleX * scale, scaleY: shape.scaleY * scale },
      smallest,
      WIDTH - 6,
    );
  });
}

type Placed = Exclude<Shape, { kind: "path" }>;

function shownAs(shapes: Placed[], { alpha }: Gauge | Readout): Placed[] {
  return alpha === undefined ? shapes : shapes.map((shape) => faded(shape, alpha));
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
      : sprite({ kind: "emblem", ...content }, at, { scale: 0.28 * scale }),
  ];
}

function gauge(
  { label, colour, fill, note, goal, value, filled, detailed, glow }: Gauge,
  y: number,
  h: number,
): Placed[] {
  const tube = { x: -11, y: y + 18, w: 22, h: h - 40 };
  const inside = grown(tube, -3);
  const full = inside.h * phase(filled);
  const level = { ...inside, y: inside.y + inside.h - full, h: full };
  const steps = detailed && goal && goal <= Math.min(MOST_TICKS, inside.h / 4) ? goal : 0;
  const ticks = Array.from({ length: steps - 1 }, (_, at) =>
    rect({ ...inside, y: inside.y + (inside.h * (at + 1)) / steps - 0.5, h: 1 }, 0, { fill: PALE, alpha: 0.35 }),
  );
  const count = `${shortened(label, 12)} ${formatNumber(value)}${detailed && goal !== null ? `/${formatNumber(goal)}` : ""}`;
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
