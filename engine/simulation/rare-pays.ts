// A sample's spread says nothing of a pay that it has not met, and too little of one that it has met a few times.
import type { EventDeclaration } from "../declare/event.ts";
import { counted, formatNumber } from "../events/wording.ts";
import type { TopPay } from "../rules/exact.ts";
import { betOf, type Play } from "./play.ts";
import { WELL_SEEN, type Rounds, type Sample, type Sampling, type Sought } from "./sample.ts";
import { Z_95 } from "./sums.ts";

/** A pay that has hardly been seen, and could move the return past its margin. */
export interface RarePay {
  /** In words. */
  readonly pay: string;
  /** The feature whose rounds were being sampled. */
  readonly feature: string | null;
  /** In how many rounds, of how many. */
  readonly seen: number;
  readonly samples: number;
  /** How far it could move the return, or null where nothing says how much it wins. */
  readonly reach: number | null;
}

/** Ways and multipliers make a win worth more than its entry in the paytable. Until one is seen, this is allowed for them. */
const UNSEEN_FACTOR = 4;

/** What to look out for in some rounds: the top pays, and those of a user's events that pay. */
export function paysToSeek(topPays: readonly TopPay[], events: readonly EventDeclaration[]): Sought[] {
  const paying = events.filter(({ does = [] }) => does.some(({ op }) => op === "win"));
  return [
    ...topPays.map((top): Sought => ({ kind: "pay", ...top })),
    ...paying.map(({ type }): Sought => ({ kind: "event", type })),
  ];
}

/** Of the pays that could move the return by more than `error95`, the furthest. One that has a name comes first. */
export function rarePayIn(
  play: Play,
  { stratum, sought }: Sampling,
  sample: Sample,
  error95: number,
): RarePay | undefined {
  const { rounds: samples, top, found } = sample;
  const rare = (pay: string, seen: number, credits: number | null): RarePay => {
    const reach = credits && (((stratum?.chance ?? 1) * credits) / betOf(play) / samples) * missedOf(seen);
    return { pay, feature: stratum?.feature ?? null, seen, samples, reach };
  };
  const matters = ({ seen, reach }: RarePay): boolean => seen < WELL_SEEN && (reach ?? Infinity) > error95;
  const named = sought.flatMap((one, at) => {
    const name = nameOf(play, one);
    return name === undefined ? [] : [rare(name, found[at]!.rounds, worthOf(play, one, found[at]!))];
  });
  const [largest = 0] = top;
  const like = top.filter((amount) => amount >= largest / 2).length;
  const unnamed = rare(largestWinText(play, sought, sample), like, largest);
  return furthestOf(named.filter(matters)) ?? [unnamed].find(matters);
}

/** A pay that is often seen may still be rare on many ways at once. Of the pays in the round, this names the dearest. */
function largestWinText(play: Play, sought: readonly Sought[], { top: [amount = 0], largest, found }: Sample): string {
  const worth = (at: number): number => worthOf(play, sought[at]!, found[at]!) ?? 0;
  const inRound = [...sought.keys()].filter((at) => found[at]!.largest?.round === largest?.round && worth(at) > 0);
  const [dearest] = inRound.sort((a, b) => worth(b) - worth(a));
  const win = `a win of about ${counted(amount, "credit")}`;
  return dearest === undefined ? win : `${win}, with ${nameOf(play, sought[dearest]!)},`;
}

export function furthestOf(pays: readonly RarePay[]): RarePay | undefined {
  const furthest = Math.max(...pays.map(({ reach }) => reach ?? Infinity));
  return pays.find(({ reach }) => (reach ?? Infinity) === furthest);
}

/** How many more sightings could have been due: the top of a Poisson count's 95% interval, less the count, within 3%. */
export function missedOf(seen: number): number {
  return Z_95 * Math.sqrt(seen + 1) + 1.73;
}

function nameOf({ game }: Play, sought: Sought): string | undefined {
  if (sought.kind === "pay") return `the pay of ${formatNumber(sought.pay)} for ${sought.title}`;
  if (sought.kind === "event") return `the pay of ${sought.type}`;
  const feature = game.features.find(({ id }) => id === sought.id);
  return feature && `the feature ${feature.title}`;
}

/** What one more such round would win, in credits. A few rounds of a feature do not tell. */
function worthOf({ betPerLine }: Play, sought: Sought, { rounds, sum }: Rounds): number | null {
  if (sought.kind === "feature") return null;
  if (rounds > 0) return Math.abs(Number(sum)) / rounds;
  return sought.kind === "pay" ? sought.pay * betPerLine * UNSEEN_FACTOR : null;
}
