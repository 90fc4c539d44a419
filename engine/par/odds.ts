// What a measurement says of each item: exactly where it can, and otherwise with its 95% interval.
import { total } from "../rules/total.ts";
import { keyOf, type Audit, type Entry, type Item, type PartNumber, type Sums } from "../simulation/audit.ts";
import { betOf, type Play } from "../simulation/play.ts";
import { missedOf } from "../simulation/rare-pays.ts";
import { WELL_SEEN, type SampledRound } from "../simulation/sample.ts";
import { Z_95 } from "../simulation/sums.ts";
import { partOf, type Group, type Measurement } from "./measure.ts";

type Basis = "exact" | "sampled" | "exact + sampled" | "sampled, rare" | "not seen";

export interface Figure {
  readonly value: number;
  /** Half of its interval. An exact figure has none, and nor has the worth of what was not seen. */
  readonly margin: number | null;
  readonly basis: Basis;
}

export interface Reading {
  /** How often it comes in a round, on average. */
  readonly times: Figure;
  readonly rtp: Figure;
  /** What a pay or a prize would return with no multiplier. */
  readonly listed: number;
  /** In how many of the rounds that were sampled for it. */
  readonly seen: number | null;
}

interface Known {
  readonly item: Item;
  times: number;
  credits: number;
  listed: number;
}

const exactly = (value: number): Figure => ({ value, margin: null, basis: "exact" });
const chanceOf = ({ stratum }: Group): number => stratum?.chance ?? 1;
const isTrigger = ({ kind }: Item): boolean => kind === "trigger" || kind === "triggers";

export class Odds {
  readonly play: Play;
  /** What a round costs, in credits. */
  readonly bet: number;
  /** The base game, unless the round is bought, and the features that can trigger. */
  readonly parts: readonly PartNumber[];
  /** All that is known to happen, or was seen to. */
  readonly items: readonly Item[];
  private readonly measured: Measurement;
  private readonly known = new Map<string, Known>();
  private readonly exactParts: readonly PartNumber[];
  private readonly knowsTriggers: boolean;

  constructor(measured: Measurement) {
    const { play, exact, inexact, isWalked, groups } = (this.measured = measured);
    this.play = play;
    this.bet = betOf(play);
    const closed = isWalked ? undefined : exact;
    this.exactParts = closed?.parts.map(({ feature }) => partOf(play, feature)) ?? [];
    this.knowsTriggers = closed !== undefined && !groups.some(triggersMore);
    if (closed) this.learn(closed);
    const seen = groups.flatMap(({ audit }) => [...audit.entries.values()]);
    this.items = [...new Map([...this.known.values(), ...seen].map(({ item }) => [keyOf(item), item])).values()];
    const mayTrigger = (id: string): boolean =>
      !isWalked && !this.knowsTriggers && (inexact?.features.includes(id) ?? true);
    const features = play.game.features
      .map(({ id }) => ({ id, part: partOf(play, id) }))
      .filter(
        ({ id, part }) =>
          mayTrigger(id) || this.items.some((item) => isTrigger(item) && "part" in item && item.part === part),
      );
    this.parts = [...(play.buy ? [] : [0]), ...features.map(({ part }) => part)];
  }

  isExact(part: PartNumber): boolean {
    return this.measured.isWalked || this.exactParts.includes(part);
  }

  read(item: Item): Reading {
    const key = keyOf(item);
    if ("part" in item && (isTrigger(item) ? this.knowsTriggers : this.exactParts.includes(item.part))) {
      const { times = 0, credits = 0, listed = 0 } = this.known.get(key) ?? {};
      return { times: exactly(times), rtp: exactly(credits / this.bet), listed: listed / this.bet, seen: null };
    }
    const entryIn = ({ entries }: Audit): Entry | undefined => entries.get(key);
    const seen = total(this.measured.groups, ({ audit }) => entryIn(audit)?.seen ?? 0);
    const times = this.meanOf((audit) => entryIn(audit)?.times, seen);
    const rtp = scaled(
      this.meanOf((audit) => entryIn(audit)?.credits, seen),
      1 / this.bet,
    );
    const listed = this.meanOf((audit) => ({ sum: entryIn(audit)?.listed ?? 0, squares: 0 })).value / this.bet;
    if (this.measured.isWalked) return { times, rtp, listed, seen: null };
    // What never came, or always did, shows no spread, and yet the sample may have missed it.
    const margin = times.margin || missedOf(0) * this.worthOfOneRound(item);
    return { times: { ...times, margin }, rtp, listed, seen };
  }

  /** The exact parts, and the mean of all else that a round wins. So it is the sum of its rows, and has their joint interval. */
  get rtp(): Figure {
    const { config } = this.play;
    const ofExactParts = total(this.exactParts, (part) => this.read({ kind: "part", part }).rtp.value);
    const isWhole =
      this.parts.every((part) => this.exactParts.includes(part)) && config.maxWin === undefined && !config.wand;
    if (isWhole) return exactly(ofExactParts);
    const rest = this.read({ kind: "unknown" }).rtp;
    const basis = ofExactParts > 0 ? "exact + sampled" : rest.basis;
    return { value: ofExactParts + rest.value, margin: rest.margin, basis };
  }

  /** Of a round's win, in bets. Its interval is that of the mean squared distance from the mean, carried through the root. */
  get deviation(): Figure {
    const mean = total(
      this.measured.groups,
      (group) => (chanceOf(group) * group.audit.powers[0]!) / group.audit.weight,
    );
    const variance = this.meanOf(({ weight, powers: [s1 = 0, s2 = 0, s3 = 0, s4 = 0] }) => ({
      sum: s2 - 2 * mean * s1 + mean ** 2 * weight,
      squares: s4 - 4 * mean * s3 + 6 * mean ** 2 * s2 - 4 * mean ** 3 * s1 + mean ** 4 * weight,
    }));
    const value = Math.sqrt(Math.max(0, variance.value));
    const margin = variance.margin && (value > 0 ? variance.margin / (2 * value) : 0);
    return scaled({ value, margin, basis: variance.basis }, 1 / this.bet);
  }

  /** The largest win of the rounds that were played, and the chance of winning as much. */
  get largest(): SampledRound & { readonly chance: Figure } {
    const all = this.measured.groups.map(({ audit }) => audit.largest);
    const top = all.reduce((best, one) => (one.win > best.win ? one : best));
    const seen = total(all, (one) => (one.win === top.win ? one.seen : 0));
    const sumsOf = ({ largest: { win, weight } }: Audit): Sums | undefined =>
      win === top.win ? { sum: weight, squares: weight } : undefined;
    return { ...top, chance: this.meanOf(sumsOf, seen) };
  }

  /** Each group's mean, weighted by its chance. A few sightings understate their spread, so they get a Poisson count's. */
  private meanOf(sumsOf: (audit: Audit) => Sums | undefined, seen = Infinity): Figure {
    const { groups, isWalked } = this.measured;
    const terms = groups.map((group) => {
      const { weight } = group.audit;
      const { sum = 0, squares = 0 } = sumsOf(group.audit) ?? {};
      const variance = Math.max(0, squares - sum ** 2 / weight) / (weight - 1);
      return { mean: (chanceOf(group) * sum) / weight, variance: (chanceOf(group) ** 2 * variance) / weight };
    });
    const value = total(terms, ({ mean }) => mean);
    if (isWalked) return exactly(value);
    if (seen === 0) return { value, margin: null, basis: "not seen" };
    const error = Math.sqrt(total(terms, ({ variance }) => variance));
    if (seen >= WELL_SEEN) return { value, margin: Z_95 * error, basis: "sampled" };
    return { value, margin: (missedOf(seen) / Math.sqrt(seen)) * error, basis: "sampled, rare" };
  }

  /** The most chance that one sampled round stands for, of those in which an item could have come. */
  private worthOfOneRound(item: Item): number {
    const { groups, play } = this.measured;
    const own = groups.filter(
      ({ stratum }) => "part" in item && stratum && partOf(play, stratum.feature) === item.part,
    );
    return Math.max(...(own.length > 0 ? own : groups).map((group) => chanceOf(group) / group.audit.rounds));
  }

  private learn({ parts, triggers }: NonNullable<Measurement["exact"]>): void {
    const add = (item: Item, times: number, credits: number, listed = 0): void => {
      if (times <= 0 && credits <= 0) return;
      const known = this.known.get(keyOf(item)) ?? { item, times: 0, credits: 0, listed: 0 };
      known.times += times;
      known.credits += credits;
      known.listed += listed;
      this.known.set(keyOf(item), known);
    };
    for (const { feature, pays } of parts) {
      const part = partOf(this.play, feature);
      for (const { symbol, count, hits, pay, multiplier } of pays.filter(({ pay }) => pay > 0)) {
        const listed = hits * pay * this.play.betPerLine;
        add({ kind: "pay", part, symbol, count }, hits, listed * multiplier, listed);
        add({ kind: "part", part }, 0, listed * multiplier);
      }
    }
    for (const { feature, count, chance } of triggers) {
      const part = partOf(this.play, feature);
      add({ kind: "trigger", part, count }, chance, 0);
      add({ kind: "triggers", part }, chance, 0);
    }
  }
}

export function scaled({ value, margin, basis }: Figure, factor: number): Figure {
  return { value: value * factor, margin: margin && margin * factor, basis };
}

/** Whether a feature that was forced set off another, of which the game's closed form knows nothing. */
function triggersMore({ stratum, audit }: Group): boolean {
  const triggers = total([...audit.entries.values()], ({ item, times }) => (item.kind === "triggers" ? times.sum : 0));
  return stratum !== undefined && triggers > audit.rounds;
}
