import { percent } from "./figures.ts";
import type { Reading, Summary } from "./summary.ts";

/** The chart of the return as it settles, as SVG coordinates. The report and the studio both draw it. */
interface Course {
  readonly line: string;
  /** The 95% interval, as a polygon. */
  readonly band: string;
  readonly xTicks: readonly Tick[];
  readonly yTicks: readonly Tick[];
}

interface Tick {
  readonly at: number;
  readonly label: string;
}

/** The chart's size, and the box within it that holds the line. */
export const FRAME = { width: 560, height: 240, left: 52, right: 540, top: 10, bottom: 216 } as const;

/** Earlier readings are so loose that they would flatten the rest. */
const DECADES_SHOWN = 2;

export function courseOf(summary: Summary): Course | undefined {
  const shown = ({ rounds }: Reading): boolean =>
    rounds < summary.rounds && rounds >= summary.rounds / 10 ** DECADES_SHOWN;
  const readings = [...summary.course.filter(shown), summary];
  if (readings.length < 2) return undefined;
  const edge = (side: number) => (reading: Reading) => Math.max(0, reading.rtp + side * (reading.error95 ?? 0));
  const [least, most] = [Math.min(...readings.map(edge(-1))), Math.max(...readings.map(edge(1)))];
  const step = roundStep((most - least || 1) / 4);
  const [low, high] = [Math.floor(least / step), Math.floor(most / step) + 1];
  const [first, last] = [Math.log10(readings[0]!.rounds), Math.log10(summary.rounds)];

  const xOf = (rounds: number): number =>
    between(FRAME.left, FRAME.right, (Math.log10(rounds) - first) / (last - first));
  const yOf = (rtp: number): number => between(FRAME.bottom, FRAME.top, (rtp / step - low) / (high - low));
  const points = (side: number): string[] =>
    readings.map((reading) => `${xOf(reading.rounds)},${yOf(edge(side)(reading))}`);
  const marks = wholeNumbers(Math.floor(first), last).flatMap((decade) => [10 ** decade, 3 * 10 ** decade]);
  const digits = Math.max(0, Math.ceil(-Math.log10(step * 100) - 1e-9));
  return {
    line: points(0).join(" "),
    band: [...points(1), ...points(-1).reverse()].join(" "),
    xTicks: marks
      .filter((rounds) => rounds >= readings[0]!.rounds && rounds <= summary.rounds)
      .map((rounds) => ({ at: xOf(rounds), label: rounds.toLocaleString("en-US", { notation: "compact" }) })),
    yTicks: wholeNumbers(low, high).map((steps) => ({ at: yOf(steps * step), label: percent(steps * step, digits) })),
  };
}

/** The least of 1, 2, 5, 10, 20 … and their tenths that is no less than `size`. */
function roundStep(size: number): number {
  const decade = 10 ** Math.floor(Math.log10(size));
  return decade * ([1, 2, 5].find((factor) => factor * decade >= size) ?? 10);
}

function between(from: number, to: number, fraction: number): number {
  return Math.round((from + (to - from) * fraction) * 10) / 10;
}

function wholeNumbers(from: number, to: number): number[] {
  return Array.from({ length: Math.floor(to) - from + 1 }, (_, at) => from + at);
}
