// Whole-number changes that the linear model expects to land on the targets, by a beam search over one knob at a time.
import { distanceOf, mayLand, missOf, priceOf, type Aim } from "./aims.ts";
import type { Point } from "./knob.ts";
import type { Reading } from "./measurement.ts";
import { effectOf, type Slopes } from "./slopes.ts";
import type { Space } from "./space.ts";

/** A point, with its figures as they were measured or are expected. */
export interface Candidate {
  readonly point: Point;
  readonly size: number;
  readonly readings: readonly Reading[];
}

interface Brief {
  readonly space: Space;
  readonly aims: readonly Aim[];
  readonly slopes: Slopes;
  /** Where the changes start from. */
  readonly anchor: Candidate;
  /** Only changes under this size are wanted. */
  readonly under: number;
  readonly count: number;
  isNew(point: Point): boolean;
}

/** One knob's move from a point. There are too many to make a point of each. */
interface Move {
  readonly from: Point;
  readonly knob: number;
  readonly to: number;
  readonly readings: readonly Reading[];
  readonly distance: number;
}

/** How many knobs' moves are weighed at each depth. It sets the beam's width. */
const BREADTH = 6_000;
const MOST_MOVES = 8;
/** A change that may land is often bettered by one with a move or two more. */
const FURTHER_MOVES = 2;
/** A game is not linear, so an effect is taken to be out by this part of itself. */
const CURVATURE = 0.04;
/** Noise alone gives any change some hope. It may stand for no more than this part of the way that is left to go. */
const LEFT_TO_LUCK = 1 / 3;

/** Those that may land, the best first. Where none may, the nearest. */
export async function propose(brief: Brief): Promise<Candidate[]> {
  const { space, aims, anchor, under, count } = brief;
  const width = Math.ceil(BREADTH / space.knobs.length);
  const seen = new Set([anchor.point.join()]);
  const likely: Candidate[] = [];
  const others: Candidate[] = [];
  const luck = aims.map(({ isExact }, at) => (isExact ? Infinity : LEFT_TO_LUCK * missOf(aims, anchor.readings, at)));
  const isLikely = (readings: readonly Reading[]): boolean =>
    aims.every(({ window }, at) => missOf(aims, readings, at) <= window + Math.min(luck[at]!, readings[at]!.error95));
  let beam = [anchor];
  for (let depth = 0, deepest = MOST_MOVES; depth < deepest; depth++) {
    const moves = beam.flatMap((from) => movesFrom(brief, from)).sort((a, b) => a.distance - b.distance);
    beam = [];
    let landing = 0;
    for (const { from, knob, to, readings } of moves) {
      const lands = landing < 10 * width && isLikely(readings);
      if (!lands && beam.length >= width) continue;
      const point = from.with(knob, to);
      const size = space.sizeOf(point);
      if (size >= under || seen.size === seen.add(point.join()).size) continue;
      const candidate = { point, size, readings };
      if (beam.length < width) beam.push(candidate);
      if (brief.isNew(point)) (lands ? likely : others).push(candidate);
      landing += Number(lands);
    }
    if (likely.length > 0) deepest = Math.min(deepest, depth + 1 + FURTHER_MOVES);
    // In the studio, this runs on the page's thread.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return (likely.length > 0 ? ranked(aims, likely, 1) : ranked(aims, others, 0)).slice(0, count);
}

/** Those that may land, within this part of their intervals, by their price. Then the rest, by their distance. */
export function ranked<One extends Candidate>(aims: readonly Aim[], candidates: readonly One[], part: number): One[] {
  const rated = candidates.map((candidate) => {
    const { readings, size } = candidate;
    const isOff = Number(!mayLand(aims, readings, part));
    return { candidate, isOff, rank: isOff ? distanceOf(aims, readings) : priceOf(aims, readings, size) };
  });
  rated.sort((a, b) => a.isOff - b.isOff || a.rank - b.rank || a.candidate.size - b.candidate.size);
  return rated.map(({ candidate }) => candidate);
}

function movesFrom(brief: Brief, { point, readings: before }: Candidate): Move[] {
  const { aims, slopes } = brief;
  return point.flatMap((value, knob) => {
    const stride = (slopes.up[knob] ?? slopes.down[knob])?.stride ?? 1;
    return valuesWorthTrying(brief, point, before, knob).map((to) => {
      const readings = before.map((reading, at) => {
        const effect = effectOf(slopes, knob, value, to, at);
        const noise = (slopes.readings[at]!.error95 * (to - value)) / stride;
        const error95 = Math.sqrt(reading.error95 ** 2 + noise ** 2 + (CURVATURE * effect) ** 2);
        return { value: reading.value + effect, error95 };
      });
      return { from: point, knob, to, readings, distance: distanceOf(aims, readings) };
    });
  });
}

/** A step either way, its own first value, and for each target, all and half of what would meet it. */
function valuesWorthTrying(brief: Brief, point: Point, readings: readonly Reading[], knob: number): number[] {
  const { space, aims, slopes, anchor } = brief;
  const value = point[knob]!;
  const values = [value - 1, value + 1, space.origin[knob]!];
  for (const way of [1, -1]) {
    aims.forEach((aim, at) => {
      const steps = (aim.value - readings[at]!.value) / effectOf(slopes, knob, value, value + way, at);
      if (steps > 1 && steps < Infinity)
        values.push(value + way * Math.round(steps), value + way * Math.round(steps / 2));
    });
  }
  // The slopes are trusted only until a number has about halved or doubled.
  const [held, centre] = [anchor.point[knob]!, slopes.centre[knob]!];
  const room = space.roomAt(point, knob);
  const min = Math.max(room.min, held - Math.ceil(Math.abs(held) / 2) - 1, slopes.down[knob] ? -Infinity : centre);
  const max = Math.min(room.max, held + Math.abs(held) + 2, slopes.up[knob] ? Infinity : centre);
  const allowed = values.map((to) => Math.min(max, Math.max(min, to)));
  const doesAnything = (to: number): boolean =>
    to === space.origin[knob] || aims.some((_, at) => effectOf(slopes, knob, value, to, at) !== 0);
  return allowed.filter((to, at) => to !== value && allowed.indexOf(to) === at && doesAnything(to));
}
