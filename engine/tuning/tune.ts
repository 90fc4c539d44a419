import type { AnyConfig } from "../declare/config.ts";
import { within } from "../input/errors.ts";
import type { Play } from "../simulation/play.ts";
import { Abandoned, type Crew } from "../simulation/pool.ts";
import type { Watch } from "../simulation/simulate.ts";
import { missOf, type Aim } from "./aims.ts";
import { Gauge } from "./gauge.ts";
import type { Knob } from "./knob.ts";
import { Cancelled, type Bench, type Reading } from "./measurement.ts";
import { planFor } from "./plan.ts";
import { Search } from "./search.ts";
import { Space, type Change } from "./space.ts";
import type { Target } from "./targets.ts";

export interface Wishes {
  /** Each gives a config. */
  readonly returns: readonly Target[];
  /** These hold for all of them. */
  readonly targets: readonly Target[];
  readonly knobs: readonly Knob[];
  /** Whether symbols may pass one another in rarity and in pay. */
  readonly anyOrder?: boolean | undefined;
}

export interface Outcome extends Aim {
  readonly before: Reading;
  readonly after: Reading;
  readonly met: boolean;
}

/** The config for one return, or the nearest that was found. */
export interface Tuned {
  readonly config: AnyConfig;
  readonly changes: readonly Change[];
  /** The return's first. */
  readonly outcomes: readonly Outcome[];
  /** Until it is `met` or `missed`, its figures are the search's own. */
  readonly verdict: "met" | "missed" | "unfinished";
  /** How many fresh rounds confirmed it. */
  readonly rounds: number;
  readonly isHeldByOrder: boolean;
}

export interface Tuning {
  /** One for each return that has been started on. */
  readonly results: readonly Tuned[];
  readonly stage: "start" | "slopes" | "trials" | "confirmation";
  /** A guess, from 0 to 1. */
  readonly done: number;
  /** How many configs were tried, how many of those the game refused, and why it refused the first. */
  readonly tried: number;
  readonly refused: number;
  readonly refusal?: string | undefined;
}

/** A change that fresh rounds show to miss is given up for another, but not for ever. */
const MOST_CONFIRMATIONS = 3;
/** For the progress: a search takes about this many full measurements, and its confirmation one. */
const USUAL_SEARCH = 3;
/** One that has gone on for longer is taken to have this part as much to go. */
const OVERRUN = 1 / 4;

/** The result follows from the seed alone. If it is ended early, the last config is the nearest so far. */
export async function tune(crew: Crew, play: Play, wishes: Wishes, watch: Watch<Tuning> = {}): Promise<Tuning> {
  const tuner = new Tuner({ crew, signal: watch.signal }, play, wishes, watch.onProgress);
  try {
    await tuner.run();
  } catch (error) {
    if (!(error instanceof Cancelled || error instanceof Abandoned)) throw error;
  }
  return tuner.soFar();
}

/** Progress is reported at most this often, in milliseconds. */
const PAUSE = 100;

class Tuner {
  private readonly bench: Bench;
  private readonly play: Play;
  private readonly wishes: Wishes;
  private readonly space: Space;
  private readonly onProgress: Watch<Tuning>["onProgress"];
  private readonly finished: Tuned[] = [];
  private gauge: Gauge | undefined;
  private nearest: (() => Tuned) | undefined;
  private stage: Tuning["stage"] = "start";
  /** On the return in hand, in full measurements. */
  private spent = 0;
  /** What `spent` will be once the confirmation in hand is over. */
  private confirmedAt = 0;
  private reported = -Infinity;

  constructor(bench: Bench, play: Play, wishes: Wishes, onProgress: Watch<Tuning>["onProgress"]) {
    this.bench = bench;
    this.play = play;
    this.wishes = wishes;
    this.space = new Space(play, wishes.knobs, !wishes.anyOrder);
    this.onProgress = onProgress;
  }

  soFar(): Tuning {
    const { finished, stage, gauge } = this;
    const { refusals = [], tried = 0 } = gauge ?? {};
    return {
      results: this.nearest ? [...finished, this.nearest()] : [...finished],
      stage,
      done: (finished.length + this.partDone) / this.wishes.returns.length,
      tried,
      refused: refusals.length,
      refusal: refusals[0]?.message,
    };
  }

  async run(): Promise<void> {
    const { bench, play, space } = this;
    const { returns, targets } = this.wishes;
    within("within these bounds", () => space.configAt(space.start));
    const plan = await planFor(bench, play, [...returns, ...targets]);
    const aimsFor = (at: number): Aim[] => [plan.aims[at]!, ...plan.aims.slice(returns.length)];
    const gauge = (this.gauge = new Gauge(bench, play, space, plan, aimsFor(0)));
    gauge.onSpent = (cost) => this.report(cost);
    for (const at of returns.keys()) {
      this.finished.push(await this.tuneTo(gauge, aimsFor(at)));
      this.nearest = undefined;
      this.spent = 0;
      this.stage = "start";
    }
  }

  /** Of the return in hand. */
  private get partDone(): number {
    const { spent, stage, confirmedAt } = this;
    if (stage === "confirmation") return Math.min(1, spent / confirmedAt);
    return spent / (spent + Math.max(USUAL_SEARCH - spent, OVERRUN * spent) + 1);
  }

  private async tuneTo(gauge: Gauge, aims: readonly Aim[]): Promise<Tuned> {
    const { space } = this;
    const level = Math.max(0, gauge.top - 1);
    const before = await gauge.read(space.origin, level);
    const readings = await gauge.read(space.start, level);
    const search = new Search(gauge, space, aims, {
      point: space.start,
      size: space.sizeOf(space.start),
      level,
      readings,
    });
    search.onStage = (stage) => (this.stage = stage);

    const resultOf = (after: readonly Reading[]): Tuned => {
      const { point } = search.best;
      const outcomes = aims.map((aim, at) => {
        return { ...aim, before: before[at]!, after: after[at]!, met: missOf(aims, after, at) <= aim.tolerance };
      });
      const [config, changes] = [space.configAt(point), space.changesAt(point)];
      return { config, changes, outcomes, verdict: "unfinished", rounds: 0, isHeldByOrder: space.isHeldByOrder(point) };
    };
    this.nearest = () => resultOf(search.best.readings);

    for (let attempt = 1; ; attempt++) {
      await search.run();
      this.stage = "confirmation";
      this.confirmedAt = this.spent + 1;
      const fresh = await gauge.readAfresh(search.best.point);
      const result = resultOf(fresh.readings);
      const isMet = result.outcomes.every(({ met }) => met);
      if (isMet || !search.hasLanded || attempt === MOST_CONFIRMATIONS) {
        return { ...result, verdict: isMet ? "met" : "missed", rounds: fresh.rounds };
      }
      search.overrule(fresh.readings);
    }
  }

  private report(cost: number): void {
    this.spent += cost;
    if (!this.onProgress || performance.now() - this.reported < PAUSE) return;
    this.reported = performance.now();
    this.onProgress(this.soFar());
  }
}
