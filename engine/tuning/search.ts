import { InputError } from "../input/errors.ts";
import { distanceOf, lengthOf, mayLand, noiseOf, type Aim } from "./aims.ts";
import { FULL_LEVEL, type Gauge } from "./gauge.ts";
import type { Point } from "./knob.ts";
import type { Reading } from "./measurement.ts";
import { propose, ranked, type Candidate } from "./propose.ts";
import { filledFrom, slopesAt, type Slopes } from "./slopes.ts";
import type { Space } from "./space.ts";

/** A candidate that has been measured. */
interface Trial extends Candidate {
  readonly level: number;
}

/** How many candidates are measured at each level, in one pass. */
const FIELD = [150, 24, 14, 5, 2, 1];
/** A candidate goes up from each level only if it comes within this part of its interval of the targets. */
const HOPE = [1, 0.5, 0.5, 0.4, 0, 0];
/** Below this level, a measurement says less than the model does. Above it, a whole field costs too much. */
const FIRST_HEAT = 2;
const MOST_PASSES = 60;
/** The search ends after this many passes that bring it no nearer. One with nothing likely to try counts for more. */
const PATIENCE = 12;
const UNLIKELY_PASS = 4;
/** Slopes are measured again once the figures have moved this many times their noise. */
const SLOPES_REACH = 20;
/** The probes may always cost this much, as `Plan.effort` counts it. A rare pay's slope shows only in many rounds. */
const SLOPES_EFFORT = 0.4;

/**
 * Looks for the smallest change that meets the targets. Each pass measures the slopes if they are stale, has the linear
 * model propose changes from the best point so far, and races those on ever more rounds.
 */
export class Search {
  best: Trial;
  onStage: (stage: "slopes" | "trials") => void = () => undefined;
  private readonly gauge: Gauge;
  private readonly space: Space;
  private readonly aims: readonly Aim[];
  private readonly raced = new Set<string>();
  private slopes: Slopes | undefined;

  constructor(gauge: Gauge, space: Space, aims: readonly Aim[], start: Trial) {
    this.gauge = gauge;
    this.space = space;
    this.aims = aims;
    this.best = start;
  }

  get hasLanded(): boolean {
    return this.lands(this.best);
  }

  async run(): Promise<void> {
    const { aims, gauge } = this;
    if (this.best.level < gauge.top && mayLand(aims, this.best.readings, 1)) {
      this.best = { ...this.best, level: gauge.top, readings: await gauge.read(this.best.point, gauge.top) };
    }
    this.raced.add(this.best.point.join());
    for (let pass = 0, idle = 0; pass < MOST_PASSES && idle < PATIENCE; pass++) {
      // Where trials cost no rounds, it goes on to look for a smaller change.
      if (this.hasLanded && (gauge.top > 0 || this.best.size === 0)) return;
      const slopes = await this.freshSlopes();
      this.onStage("trials");
      const heat = Math.min(FIRST_HEAT, slopes.level);
      const level = aims.some(({ isExact }) => isExact) ? 0 : heat;
      const candidates = await this.candidatesBy(slopes, FIELD[level]!);
      if (candidates.length === 0) return;
      const isLikely = !this.hasLanded && mayLand(aims, candidates[0]!.readings, 1);
      const before = this.best;
      const winner = await this.race(candidates, level, heat);
      if (winner && this.beats(winner, before)) this.best = winner;
      const gains = this.hasLanded ? this.best !== before : this.distanceOf(this.best) < 0.95 * this.distanceOf(before);
      idle = gains ? 0 : idle + (isLikely ? 1 : UNLIKELY_PASS);
    }
  }

  /** Fresh rounds have shown the best point to miss. The search goes on from what both measurements say. */
  overrule(fresh: readonly Reading[]): void {
    const readings = this.best.readings.map(({ value, error95 }, at) => ({
      value: (value + fresh[at]!.value) / 2,
      error95: Math.hypot(error95, fresh[at]!.error95) / 2,
    }));
    this.best = { ...this.best, readings };
  }

  private distanceOf({ readings }: Candidate): number {
    return distanceOf(this.aims, readings);
  }

  private lands(trial: Trial): boolean {
    return trial.level === this.gauge.top && this.distanceOf(trial) === 0;
  }

  private beats(one: Trial, other: Trial): boolean {
    if (this.lands(one) !== this.lands(other)) return this.lands(one);
    return (this.distanceOf(one) - this.distanceOf(other) || one.size - other.size) < 0;
  }

  private candidatesBy(slopes: Slopes, count: number): Promise<Candidate[]> {
    const { space, aims, best: anchor } = this;
    const under = this.hasLanded ? anchor.size : Infinity;
    return propose({ space, aims, slopes, anchor, under, count, isNew: (point) => !this.raced.has(point.join()) });
  }

  private async freshSlopes(): Promise<Slopes> {
    const { aims, best, slopes } = this;
    const level = this.levelForSlopes();
    if (slopes && slopes.level >= level) {
      const moved = lengthOf(aims, (at) => best.readings[at]!.value - slopes.readings[at]!.value);
      if (slopes.centre === best.point) return slopes;
      if (moved < SLOPES_REACH * noiseOf(aims, slopes.readings)) {
        if (!aims.some(({ isExact }) => isExact)) return slopes;
        // An exact figure's window is narrow, and its slopes cost no rounds.
        return (this.slopes = filledFrom(slopes, await slopesAt(this.gauge, this.space, best.point, 0)));
      }
    }
    this.onStage("slopes");
    return (this.slopes = await slopesAt(this.gauge, this.space, best.point, level));
  }

  /** Fine enough for the way that is left to go, but so that all the probes cost little, or at most two full measurements. */
  private levelForSlopes(): number {
    const { aims, best, gauge, space } = this;
    if (gauge.top === 0) return 0;
    const noiseAt = (level: number): number => noiseOf(aims, best.readings) * 2 ** (best.level - level);
    const allowance = Math.max(2, SLOPES_EFFORT / gauge.effort);
    const isAffordable = (level: number): boolean => 2 * space.knobs.length * 4 ** (level - FULL_LEVEL) < allowance;
    let level = 1;
    while (level < FULL_LEVEL - 2 && isAffordable(level + 1) && 10 * noiseAt(level) > this.distanceOf(best)) level++;
    return level;
  }

  /** Measures the candidates, and the likeliest of them on more rounds, until one has landed or none can. */
  private async race(candidates: readonly Candidate[], first: number, heat: number): Promise<Trial | undefined> {
    const { aims, gauge } = this;
    let field = candidates;
    for (let level = first; ; level = Math.max(level + 1, heat)) {
      const trials = ranked(aims, await this.measure(field, level), HOPE[level]!);
      const [leader] = trials;
      if (!leader || level === gauge.top) return leader;
      const hopeful = trials.filter(({ readings }) => mayLand(aims, readings, HOPE[level]!));
      if (hopeful.length === 0 && level > 0 && this.isKnownEnough(leader)) return leader;
      const next = hopeful.length > 0 ? hopeful : level === 0 ? trials : [leader];
      field = next.slice(0, FIELD[Math.max(level + 1, heat)]);
    }
  }

  /** A trial that will not land needs only enough rounds to go on from, and none if it is no nearer. */
  private isKnownEnough(trial: Trial): boolean {
    const enough = Math.min(3 * noiseOf(this.aims, trial.readings), this.distanceOf(this.best));
    return trial.level === this.gauge.top - 1 || this.distanceOf(trial) > enough;
  }

  /** Leaves out those that the game refuses. */
  private async measure(candidates: readonly Candidate[], level: number): Promise<Trial[]> {
    const { gauge, best } = this;
    const points: Point[] = candidates.map(({ point }) => point);
    const all = await gauge.readAll(points, level);
    // What the first rounds' luck did to the best point, it does to its neighbours too, so it is taken off.
    const lucky = level > 0 && level < best.level ? await gauge.read(best.point, level) : best.readings;
    const luckOf = (at: number): number => lucky[at]!.value - best.readings[at]!.value;
    return candidates.flatMap((candidate, place) => {
      this.raced.add(candidate.point.join());
      const found = all[place]!;
      if (found instanceof InputError) return [];
      const readings = found.map(({ value, error95 }, at) =>
        Number.isNaN(value) ? candidate.readings[at]! : { value: value - luckOf(at), error95 },
      );
      return [{ ...candidate, level, readings }];
    });
  }
}
