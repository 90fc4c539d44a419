// The linear model: what a step of each knob, up and down, does to each figure.
import { InputError } from "../input/errors.ts";
import { total } from "../rules/total.ts";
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
  /** Where they were sampled. Their errors stand for those of the slopes. */
  readonly readings: readonly Reading[];
  /** By knob. There is none where a bound, or the game, refuses the step. */
  readonly up: readonly (Slope | undefined)[];
  readonly down: readonly (Slope | undefined)[];
}

const STRIDE = 0.15;
const LEAST_TRUST = 0.1;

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
  const stops = [...space.knobs.keys()].filter((knob) => space.knobs[knob]!.stopsOf !== undefined);
  const trust = readings.map(({ error95 }, at) => (error95 > 0 ? trustIn(stops, up, down, at) : 1));
  const steadied = (own: typeof up, other: typeof up): typeof up =>
    own.map((slope, knob) => {
      if (!slope) return undefined;
      const { stride, perUnit } = pooled(slope, other[knob], readings);
      return { stride, perUnit: stops.includes(knob) ? perUnit.map((each, at) => each * trust[at]!) : perUnit };
    });
  return { centre, level, readings, up: steadied(up, down), down: steadied(down, up) };
}

/**
 * A strip of another length lands anew, so the same rounds take no noise out of its slopes, and the steepest of many is
 * mostly luck. This is the part of them that is not noise, going by how far the two ways disagree.
 */
function trustIn(knobs: readonly number[], up: Slopes["up"], down: Slopes["down"], at: number): number {
  const pairs = knobs.flatMap((knob) => {
    const [rise, fall] = [up[knob]?.perUnit[at], down[knob]?.perUnit[at]];
    return rise === undefined || fall === undefined ? [] : [{ sum: rise + fall, gap: rise - fall }];
  });
  // The centre's own luck is in every gap, and in no sum.
  const luck = total(pairs, ({ gap }) => gap) / pairs.length;
  const [noise, all] = [total(pairs, ({ gap }) => (gap - luck) ** 2), total(pairs, ({ sum }) => sum ** 2)];
  return all > 0 ? Math.max(LEAST_TRUST, 1 - noise / all) : 1;
}

/** Slopes of the exact figures alone, with those of the sampled ones carried over from earlier slopes. */
export function filledFrom(earlier: Slopes, { centre, readings, up, down }: Slopes): Slopes {
  const isSampled = (at: number): boolean => Number.isNaN(readings[at]!.value);
  const filled = (slopes: Slopes["up"], way: number): Slopes["up"] =>
    slopes.map((slope, knob) => {
      if (!slope) return undefined;
      const [from, step] = [centre[knob]!, way * slope.stride];
      const carried = (at: number): number => effectOf(earlier, knob, from, from + step, at) / step;
      return { ...slope, perUnit: slope.perUnit.map((own, at) => (isSampled(at) ? carried(at) : own)) };
    });
  return { ...earlier, centre, up: filled(up, 1), down: filled(down, -1) };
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
