import type { AnyConfig } from "../declare/config.ts";
import type { AnyForce } from "../events/force.ts";
import type { Dealer, Stratum, TopPay } from "../rules/exact.ts";
import type { RawSpin, SpinWatcher } from "../rules/spin.ts";
import { spinFor, type Play, type Span } from "./play.ts";
import { inRound } from "./refusal.ts";
import { Sum, type Moments } from "./sums.ts";

/** A kind of round to count apart: those that trigger a feature (or none), emit an event, or win a top pay. */
export type Sought =
  | { readonly kind: "feature"; readonly id: string | undefined }
  | { readonly kind: "event"; readonly type: string }
  | ({ readonly kind: "pay" } & TopPay);

/** What to sample: a stratum, or without one, plain rounds. */
export interface Sampling {
  readonly stratum: Stratum | undefined;
  readonly sought: readonly Sought[];
}

/** A round as it was sampled, with any force that it needs to be played again. */
export interface SampledRound {
  readonly win: number;
  readonly round: number;
  readonly force?: AnyForce;
}

/** The moments are of the win, less any part of it that is known exactly. */
export interface Rounds extends Moments {
  readonly largest: SampledRound | undefined;
}

export interface Sample extends Rounds {
  /** What the rounds cost to play, roughly: for each, its spins times the cells of its last grid. */
  readonly work: number;
  /** The largest amounts, in falling order, up to WELL_SEEN of them. */
  readonly top: readonly number[];
  /** One for each that is sought. */
  readonly found: readonly Rounds[];
}

/** From this many sightings on, a sample's own spread is a fair guide to what a pay may do. */
export const WELL_SEEN = 30;

export const NO_ROUNDS: Rounds = { rounds: 0, sum: 0n, squares: 0n, largest: undefined };
export const NO_SAMPLE: Sample = { ...NO_ROUNDS, work: 0, top: [], found: [] };

export function sampleRounds(play: Play, { from, count }: Span, { stratum, sought }: Sampling): Sample {
  const { spin, dealer } = seatOf(play, stratum);
  const lookout = (spin.watcher = new Lookout(spin, sought));
  const all = new Count();
  let work = 0;
  let top: number[] = [];
  try {
    for (let round = from; round < from + count; round++) {
      const force = dealer?.deal(round);
      const win = spin.play(round);
      const amount = win - (dealer?.exactWin() ?? 0);
      all.note(amount, win, round, force);
      lookout.endRound(amount, win, force);
      work += (spin.number + 1) * spin.grid.size;
      if (amount > (top[WELL_SEEN - 1] ?? 0)) top = topOf([...top, amount]);
    }
  } catch (error) {
    throw inRound(spin.round, spin.blame(error));
  }
  return { ...all.total, work, top, found: lookout.counts.map(({ total }) => total) };
}

/** `later` is of the rounds that follow those of `earlier`. */
export function addRounds(earlier: Rounds, later: Rounds): Rounds {
  return {
    rounds: earlier.rounds + later.rounds,
    sum: earlier.sum + later.sum,
    squares: earlier.squares + later.squares,
    largest: (later.largest?.win ?? -1) > (earlier.largest?.win ?? -1) ? later.largest : earlier.largest,
  };
}

export function addSamples(earlier: Sample, later: Sample): Sample {
  return {
    ...addRounds(earlier, later),
    work: earlier.work + later.work,
    top: topOf([...earlier.top, ...later.top]),
    found: later.found.map((rounds, at) => addRounds(earlier.found[at] ?? NO_ROUNDS, rounds)),
  };
}

function topOf(amounts: number[]): number[] {
  return amounts.sort((a, b) => b - a).slice(0, WELL_SEEN);
}

interface Seat {
  readonly spin: RawSpin;
  readonly dealer: Dealer | undefined;
}

const seats = new WeakMap<AnyConfig, Map<string, Seat>>();

/** A dealer takes long to make, so each is kept, with the spin that it forces. */
export function seatOf(play: Play, stratum: Stratum | undefined): Seat {
  const { game, config, ...rest } = play;
  if (!seats.has(config)) seats.set(config, new Map());
  const kept = seats.get(config)!;
  const key = JSON.stringify([game.id, rest, stratum]);
  if (!kept.has(key)) {
    const spin = spinFor(play);
    kept.set(key, { spin, dealer: stratum && game.exact!.dealerFor!(spin, stratum) });
  }
  return kept.get(key)!;
}

class Count {
  private rounds = 0;
  private readonly gains = new Sum();
  private readonly losses = new Sum();
  private readonly squares = new Sum();
  private largest: SampledRound | undefined = undefined;

  get total(): Rounds {
    const { rounds, gains, losses, squares, largest } = this;
    return { rounds, sum: gains.total - losses.total, squares: squares.total, largest };
  }

  note(amount: number, win: number, round: number, force: AnyForce | undefined): void {
    this.rounds++;
    (amount < 0 ? this.losses : this.gains).add(Math.abs(amount));
    this.squares.addSquare(Math.abs(amount));
    if (!this.largest || win > this.largest.win) this.largest = { win, round, ...(force && { force }) };
  }
}

/** Counts the rounds of each kind that is sought. A top pay is seen when its symbol wins that much in a spin. */
class Lookout implements SpinWatcher {
  readonly counts: readonly Count[];
  private readonly spin: RawSpin;
  private readonly features = new Map<string | undefined, Count>();
  private readonly events = new Map<string, Count>();
  /** By symbol. */
  private readonly pays: { readonly credits: number; readonly count: Count }[] = [];
  private readonly seen: Count[] = [];

  constructor(spin: RawSpin, sought: readonly Sought[]) {
    this.spin = spin;
    this.counts = sought.map((one) => {
      const count = new Count();
      if (one.kind === "feature") this.features.set(one.id, count);
      else if (one.kind === "event") this.events.set(one.type, count);
      else this.pays[spin.ids.indexOf(one.symbol)] = { credits: one.pay * spin.betPerLine, count };
      return count;
    });
  }

  symbolPaid(_round: number, symbol: number, credits: number): void {
    const top = this.pays[symbol];
    if (top !== undefined && credits >= top.credits) this.see(top.count);
  }

  emitted(type: string): void {
    this.see(this.events.get(type));
  }

  tallied(): void {
    // A game's own figures are for `simulate`.
  }

  endRound(amount: number, win: number, force: AnyForce | undefined): void {
    const { triggered, round } = this.spin;
    if (this.features.size > 0) {
      if (triggered.length === 0) this.see(this.features.get(undefined));
      for (const id of triggered) this.see(this.features.get(id));
    }
    while (this.seen.length > 0) this.seen.pop()!.note(amount, win, round, force);
  }

  private see(count: Count | undefined): void {
    if (count && !this.seen.includes(count)) this.seen.push(count);
  }
}
