import { InputError } from "../input/errors.ts";
import type { Play } from "../simulation/play.ts";
import type { Aim } from "./aims.ts";
import type { Point } from "./knob.ts";
import { checkGoing, measure, type Bench, type Measurement, type Reading, type Rounds } from "./measurement.ts";
import type { Plan } from "./plan.ts";
import type { Space } from "./space.ts";

/** At level 0 nothing is played. Each level from 1 has four times the rounds of the one before, and half the error. */
export const FULL_LEVEL = 5;

const SEARCH_SET = 1;
const FEWEST_ROUNDS = 100;
/** What to count for a measurement that plays nothing, as a part of a full one. */
const COST_OF_EXACT = 1 / 300;

interface Entry {
  readonly measurement: Measurement;
  /** By level, as far as it has been measured. */
  readonly readings: (readonly Reading[])[];
}

/** Measures points, all on the same rounds, and plays none of them twice. */
export class Gauge {
  /** The level of a full measurement: 0 where every figure is exact. */
  readonly top: number;
  /** Of a full measurement, as the plan gives it. */
  readonly effort: number;
  /** Hears of work as it is done, in full measurements. */
  onSpent: (cost: number) => void = () => undefined;
  private readonly bench: Bench;
  private readonly play: Play;
  private readonly space: Space;
  private readonly rounds: Rounds;
  /** One of each kind that is read. Their values are not used. */
  private readonly aims: readonly Aim[];
  /** An error where the game refuses the config, or a round of it. */
  private readonly entries = new Map<string, Entry | InputError>();
  private freshSets = 0;

  constructor(bench: Bench, play: Play, space: Space, { rounds, effort }: Plan, aims: readonly Aim[]) {
    this.bench = bench;
    this.play = play;
    this.space = space;
    this.rounds = rounds;
    this.effort = effort;
    this.aims = aims;
    this.top = aims.every(({ isExact }) => isExact) ? 0 : FULL_LEVEL;
  }

  get tried(): number {
    return this.entries.size;
  }

  get refusals(): InputError[] {
    return [...this.entries.values()].filter((entry) => entry instanceof InputError);
  }

  /** Each point's readings, or why the game refuses it. */
  async readAll(points: readonly Point[], level: number): Promise<(readonly Reading[] | InputError)[]> {
    checkGoing(this.bench);
    const unseen = points.filter((point) => !this.entries.has(point.join()));
    const opened = await Promise.all(unseen.map((point) => orRefusal(this.open(point))));
    unseen.forEach((point, at) => this.entries.set(point.join(), opened[at]!));
    // One config at a time, as a worker keeps the tables of only one.
    const all: (readonly Reading[] | InputError)[] = [];
    for (const point of points) {
      const entry = this.entries.get(point.join())!;
      const readings = entry instanceof InputError ? entry : await orRefusal(this.climb(entry, level));
      if (readings instanceof InputError) this.entries.set(point.join(), readings);
      all.push(readings);
    }
    return all;
  }

  /** For a point that must not be refused. */
  async read(point: Point, level: number): Promise<readonly Reading[]> {
    const [readings] = await this.readAll([point], level);
    if (readings instanceof InputError) throw readings;
    return readings!;
  }

  /** A full measurement, on rounds that nothing has been chosen by. */
  async readAfresh(point: Point): Promise<{ readings: readonly Reading[]; rounds: number }> {
    const entry = await this.open(point, SEARCH_SET + ++this.freshSets);
    return { readings: await this.climb(entry, this.top), rounds: entry.measurement.rounds };
  }

  private async open(point: Point, set = SEARCH_SET): Promise<Entry> {
    const measurement = await measure(this.bench, { ...this.play, config: this.space.configAt(point) }, set, this.aims);
    const readings = this.aims.map((aim) => measurement.read(aim));
    if (this.aims.some(({ isExact }, at) => isExact && Number.isNaN(readings[at]!.value))) {
      throw new InputError("its return has no closed form.");
    }
    if (this.top === 0) this.onSpent(COST_OF_EXACT);
    return { measurement, readings: [readings] };
  }

  /** By way of each level, so that every point has its readings on the same rounds. */
  private async climb({ measurement, readings }: Entry, level: number): Promise<readonly Reading[]> {
    while (readings.length <= level) {
      const part = 4 ** (readings.length - FULL_LEVEL);
      const partOf = (rounds: number): number => rounds && Math.max(FEWEST_ROUNDS, Math.ceil(rounds * part));
      const rounds = {
        sampled: (place: number) => partOf(this.rounds.sampled(place)),
        plain: partOf(this.rounds.plain),
      };
      await measurement.extendTo(rounds, (played) => this.onSpent(played * part));
      readings.push(this.aims.map((aim) => measurement.read(aim)));
    }
    return readings[level]!;
  }
}

function orRefusal<Result>(work: Promise<Result>): Promise<Result | InputError> {
  return work.catch((error: unknown) => {
    if (error instanceof InputError) return error;
    throw error;
  });
}
