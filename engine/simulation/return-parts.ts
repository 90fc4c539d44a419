// How exact figures and samples add up to a return.
import type { ExactPart, ExactReturn, NoExactReturn } from "../rules/exact.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { total } from "../rules/total.ts";
import { betOf, type Play } from "./play.ts";
import { paysToSeek } from "./rare-pays.ts";
import {
  addRounds,
  NO_ROUNDS,
  type Rounds,
  type Sample,
  type SampledRound,
  type Sampling,
  type Sought,
} from "./sample.ts";
import { varianceOf, Z_95 } from "./sums.ts";

/** The rounds of one feature, or those with none. */
export interface Part {
  /** The share of rounds that are of this kind. It is exact, unless plain rounds were sampled. */
  readonly chance: number;
  readonly rtp: number;
  readonly error95: number;
  /** How many of its rounds were sampled. */
  readonly samples: number;
  readonly largest: SampledRound | null;
}

export interface Parts {
  readonly rtp: number;
  readonly error95: number;
  /** `exactRtp` is without the wand, whose effect can only be sampled. */
  readonly noFeature: Part & { readonly exactRtp: number };
  readonly features: Readonly<Record<string, Part>>;
  /** Where the game splits its exact return further. `noFeature` and `features` are then sums of these. */
  readonly parts?: readonly ExactPart[];
  /** Why only plain rounds were sampled, if so. */
  readonly sampledBecause?: string;
}

export interface Sampled {
  readonly sampling: Sampling;
  readonly sample: Sample;
}

/** A way to a return: what to sample, and what the samples come to. */
export interface Method {
  /** Each with the place that chooses its rounds. */
  readonly samplings: readonly { readonly sampling: Sampling; readonly place: number }[];
  partsOf(sampled: readonly Sampled[]): Parts;
}

export function methodFor(play: Play, exact: ExactReturn | NoExactReturn | undefined): Method {
  return exact && "strata" in exact ? byStrata(play, exact) : byPlainRounds(play, exact);
}

function byStrata(play: Play, { parts, chances, strata }: ExactReturn): Method {
  const { game } = play;
  const samplings = strata.flatMap((stratum, place) => {
    const events = (!game.builtIn && game.features.find(({ id }) => id === stratum.feature)?.events) || [];
    const sampling = { stratum, sought: paysToSeek(stratum.topPays, events) };
    return stratum.isSampled && stratum.chance > 0 ? [{ sampling, place }] : [];
  });
  const exactOf = (id?: string): number => total(parts, ({ feature, rtp }) => (feature === id ? rtp : 0));
  const partsOf = (sampled: readonly Sampled[]): Parts => {
    const weighted = sampled.map(({ sampling, sample }) => ({ ...sampling.stratum!, sample }));
    const partOf = (chance: number, id?: string): Part => {
      const own = combine(
        play,
        weighted.filter(({ feature }) => feature === id),
      );
      return { chance, ...own, rtp: exactOf(id) + own.rtp };
    };
    const { rtp, error95 } = combine(play, weighted);
    return {
      rtp: total(parts, (part) => part.rtp) + rtp,
      error95,
      noFeature: { ...partOf(chances.noFeature), exactRtp: exactOf() },
      features: Object.fromEntries(game.features.map(({ id }) => [id, partOf(chances.features[id] ?? 0, id)])),
      ...((parts.length > 1 || strata.length === 0) && { parts }),
    };
  };
  return { samplings, partsOf };
}

function byPlainRounds(play: Play, known: NoExactReturn | undefined): Method {
  const { game } = play;
  const ids = [undefined, ...(known?.features ?? game.features.map(({ id }) => id))];
  const sought = [
    ...ids.map((id): Sought => ({ kind: "feature", id })),
    ...paysToSeek(known?.topPays ?? [], usersEventsOf(game)),
  ];
  const partsOf = ([first]: readonly Sampled[]): Parts => {
    const { sample } = first!;
    const partOf = (id?: string): Part => {
      const found = sample.found[ids.indexOf(id)] ?? NO_ROUNDS;
      // To this part, every other round is one that wins nothing.
      const own = combine(play, [{ chance: 1, sample: { ...found, rounds: sample.rounds } }]);
      return { chance: found.rounds / sample.rounds, ...own, samples: found.rounds };
    };
    const { rtp, error95 } = combine(play, [{ chance: 1, sample }]);
    return {
      rtp,
      error95,
      noFeature: { ...partOf(), exactRtp: 0 },
      features: Object.fromEntries(game.features.map(({ id }) => [id, partOf(id)])),
      sampledBecause: known?.because ?? "This game has no exact return.",
    };
  };
  return { samplings: [{ sampling: { stratum: undefined, sought }, place: 0 }], partsOf };
}

/** A built-in game's top pays stand for its own events, which a config may leave unused. */
function usersEventsOf({ builtIn, madeFrom, events, features }: Ruleset): Ruleset["events"] {
  if (builtIn) return [];
  return madeFrom === undefined ? events : features.flatMap((feature) => feature.events);
}

/** What some samples add to the return, each weighted by the chance of its kind of round. */
function combine(play: Play, weighted: readonly { chance: number; sample: Rounds }[]): Omit<Part, "chance"> {
  const bet = betOf(play);
  const variance = total(weighted, ({ chance, sample }) => (chance ** 2 * varianceOf(sample)) / sample.rounds);
  const { rounds, largest } = weighted.map(({ sample }) => sample).reduce(addRounds, NO_ROUNDS);
  return {
    rtp: total(weighted, ({ chance, sample }) => (chance * Number(sample.sum)) / sample.rounds) / bet,
    error95: (Z_95 * Math.sqrt(variance)) / bet,
    samples: rounds,
    largest: largest ?? null,
  };
}
