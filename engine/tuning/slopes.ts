// The linear model: what a step of each knob, up and down, does to each figure.
import { InputError } from "../input/errors.ts";
import type { Gauge } from "./gauge.ts";
import type { Point } from "./knob.ts";
import type { Reading } from "./measurement.ts";
import type { Space } from "./space.ts";

/** For one knob: each figure's change for a rise of 1. It is measured over a stride, as a large number's step is lost in noise. */
interface Slope {
  readonly stride: number;
  readonly perUnit: readonly number[];
}

export interface Slopes {
  readonly centre: Point;
  readonly level: number;
  /** At the centre. Their errors stand for those of the slopes. */
  readonly readings: readonly Reading[];
  /** By knob. There is none where a bound, or the game, refuses the step. */
  readonly up: readonly (Slope | undefined)[];
  readonly down: readonly (Slope | undefined)[];
}

const STRIDE = 0.15;

export async function slopesAt(gauge: Gauge, space: Space, centre: Point, level: number): Promise<Slopes> {
  const readings = await gauge.read(centre, level);

  async function probe(way: number, strides: readonly number[]): Promise<(Slope | undefined)[]> {
    const knobs = [...strides.keys()].filter((knob) => strides[knob]! > 0);
    const probes = knobs.map((knob) => centre.with(knob, centre[knob]! + way * strides[knob]!));
    const found = await gauge.readAll(probes, level);
    return strides.map((stride, knob) => {
      const there = found[knobs.indexOf(knob)];
      if (there === undefined || there instanceof InputError) return undefined;
      return { stride, perUnit: there.map(({ value }, at) => (value - readings[at]!.value) / (way * stride)) };
    });
  }

  async function slopesGoing(way: number): Promise<(Slope | undefined)[]> {
    const strides = space.knobs.map(({ min, max }, knob) => {
      const value = centre[knob]!;
      const wanted = Math.max(1, Math.round(Math.abs(value) * STRIDE));
      return Math.min(wanted, way > 0 ? max - value : value - min);
    });
    const long = await probe(way, strides);
    // The game may allow a single step where it refuses a stride.
    const retries = strides.map((stride, knob) => Number(stride > 1 && !long[knob]));
    const short = await probe(way, retries);
    return long.map((slope, knob) => slope ?? short[knob]);
  }

  const [up, down] = [await slopesGoing(1), await slopesGoing(-1)];
  const steadied = (own: typeof up, other: typeof up): typeof up =>
    own.map((slope, knob) => slope && pooled(slope, other[knob], readings));
  return { centre, level, readings, up: steadied(up, down), down: steadied(down, up) };
}

/** Where the two ways differ by no more than noise, their mean is surer than either. */
function pooled(own: Slope, other: Slope | undefined, readings: readonly Reading[]): Slope {
  if (other?.stride !== own.stride) return own;
  const perUnit = own.perUnit.map((slope, at) => {
    const isNoise = Math.abs(slope - other.perUnit[at]!) * own.stride < 1.5 * readings[at]!.error95;
    return isNoise ? (slope + other.perUnit[at]!) / 2 : slope;
  });
  return { ...own, perUnit };
}

/** What one figure gains as a knob goes from one value to another. */
export function effectOf(slopes: Slopes, knob: number, from: number, to: number, at: number): number {
  return heightOf(slopes, knob, to, at) - heightOf(slopes, knob, from, at);
}

/** Between the two probes it follows the parabola through them, and beyond them a line. */
function heightOf({ centre, up, down }: Slopes, knob: number, value: number, at: number): number {
  const offset = value - centre[knob]!;
  const [own, other] = [(offset > 0 ? up : down)[knob], (offset > 0 ? down : up)[knob]];
  if (!own) return 0;
  const slope = own.perUnit[at]!;
  const short = Math.max(0, own.stride - Math.abs(offset));
  return offset * (other ? slope + ((other.perUnit[at]! - slope) * short) / (own.stride + other.stride) : slope);
}
