import { field } from "../define/index.ts";
import { counted, forceFault, Forcing, Stream, total } from "../define/raw.ts";
import type { AnyForce, Flat, RawSpin, Subject, Trace, ValuesOf } from "../define/raw.ts";
import { STOP_DRAW, type Reel } from "./reel.ts";

export const STRIP_FORCE_FIELDS = {
  stops: field.optional(
    field.list(field.object({ col: field.col(), stop: field.whole() }), {
      about: "Where reels stop in the round's first spin.",
    }),
  ),
  scatters: field.optional(field.whole({ about: "How many scatters land in the round's first spin." })),
};

export type StripForce = Flat<ValuesOf<typeof STRIP_FORCE_FIELDS> & AnyForce>;

/** No spin has this number, so choosing stops for a force changes no draw. */
const SIDE_STREAM = -1;

interface Choices {
  /** For each column and each count of scatters, the stops that it may take. */
  readonly stops: readonly (readonly (readonly number[])[])[];
  /** For each column and each count, the ways in which it and the columns after it show so many. */
  readonly ways: readonly (readonly number[])[];
}

/** Adds forced stops and scatters, in the round's first landing: the paid spin's, or a bought round's first. */
export class StripForcing extends Forcing {
  declare readonly force: StripForce;
  private readonly played: RawSpin;
  private readonly stream = new Stream();
  private readonly choices = new WeakMap<readonly Reel[], Choices>();
  private isWaiting = true;

  constructor(spin: RawSpin, force?: StripForce, trace?: Trace) {
    super(spin.ids, force, trace);
    this.played = spin;
    force?.stops?.forEach(({ col }, at, all) => {
      if (all.findIndex((other) => other.col === col) < at)
        throw forceFault(["stops", at], `column ${col} is forced twice.`);
    });
  }

  override beginSpin(spin: number): void {
    super.beginSpin(spin);
    if (spin === 0) this.isWaiting = true;
  }

  overwriteStops(reels: readonly Reel[], stops: Int32Array): void {
    if (!this.isWaiting) return;
    this.isWaiting = false;
    this.force.stops?.forEach(({ col, stop }, at) => {
      const length = reels[col]?.length;
      if (length === undefined)
        throw forceFault(["stops", at, "col"], `the columns are 0 to ${reels.length - 1}, not ${col}.`);
      if (stop >= length)
        throw forceFault(["stops", at, "stop"], `column ${col} has stops 0 to ${length - 1}, not ${stop}.`);
      stops[col] = stop;
    });
    if (this.force.scatters !== undefined) this.landScatters(reels, stops, this.force.scatters);
  }

  protected override overwrites(name: string, subject: Subject | undefined): boolean {
    if (name !== STOP_DRAW || !this.isLanding) return super.overwrites(name, subject);
    const { stops = [], scatters } = this.force;
    if (this.isWaiting && (scatters !== undefined || stops.some(({ col }) => col === subject?.col))) return true;
    // Under a painted grid, the stop still says what tumbles in.
    return !("tumble" in this.played.config) && super.overwrites(name, subject);
  }

  /** Every combination of stops that shows so many is as likely as any other, so that a forced simulation is fair. */
  private landScatters(reels: readonly Reel[], stops: Int32Array, wanted: number): void {
    const { stream, played } = this;
    if (!this.choices.has(reels)) this.choices.set(reels, this.choicesOf(reels));
    const choices = this.choices.get(reels)!;
    if (!choices.ways[0]![wanted]) throw this.cannotShow(wanted, choices.ways[0]!);
    stream.seed(played.seed, played.round, SIDE_STREAM);
    let left = wanted;
    choices.stops.forEach((byCount, col) => {
      const weights = byCount.map(({ length }, count) => length * (choices.ways[col + 1]![left - count] ?? 0));
      let drawn = ((stream.next() >>> 0) / 2 ** 32) * choices.ways[col]![left]!;
      const count = weights.findIndex((weight) => (drawn -= weight) < 0);
      stops[col] = byCount[count]![stream.below(byCount[count]!.length)]!;
      left -= count;
    });
  }

  private choicesOf(reels: readonly Reel[]): Choices {
    const { grid, vocabulary } = this.played;
    const scatter = vocabulary.manifest.symbols.findIndex(({ role }) => role === "scatter");
    const stops = reels.map((reel, col) => {
      const fixed = this.force.stops?.find((one) => one.col === col)?.stop;
      const byCount = reel.stopsByCount(grid.heightOf(col), scatter);
      return fixed === undefined ? byCount : byCount.map((list) => list.filter((stop) => stop === fixed));
    });
    const ways = [[1]];
    for (const byCount of stops.toReversed())
      ways.unshift(
        combined(
          byCount.map(({ length }) => length),
          ways[0]!,
        ),
      );
    return { stops, ways };
  }

  private cannotShow(wanted: number, ways: readonly number[]): Error {
    const possible = [...ways.keys()].filter((count) => ways[count]! > 0);
    const reels = this.force.stops?.length ? "with these stops, the reels" : "the reels";
    return forceFault(["scatters"], `${reels} cannot show ${counted(wanted, "scatter")}, only ${possible.join(", ")}.`);
  }
}

/** From the weights of each count on two sets of reels, those of each count on both together. */
export function combined(a: readonly number[], b: readonly number[]): number[] {
  return Array.from({ length: a.length + b.length - 1 }, (_, sum) =>
    total([...a.keys()], (count) => a[count]! * (b[sum - count] ?? 0)),
  );
}
