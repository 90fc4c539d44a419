// What a game may know of its own return. Without it, `rtp` samples plain rounds.
import type { AnyForce } from "../events/force.ts";
import type { RawSpin } from "./spin.ts";

/** Each is given a spin that is ready to play, with its config and any wand. They run on a worker. */
export interface Exact {
  returnOf(spin: RawSpin): ExactReturn | NoExactReturn;
  /** For a game that has strata. */
  dealerFor?(spin: RawSpin, stratum: Stratum): Dealer;
}

/** The return is that of its parts, and of its strata. With no strata it is wholly exact. It is plain data. */
export interface ExactReturn {
  readonly parts: readonly ExactPart[];
  /** The share of rounds that trigger no feature, and by id, each feature. One that is left out never triggers. */
  readonly chances: { readonly noFeature: number; readonly features: Readonly<Record<string, number>> };
  /** A stratum's place in the list chooses its rounds. */
  readonly strata: readonly Stratum[];
}

export interface ExactPart {
  /** As in "Scatters". */
  readonly title: string;
  /** A fraction of the bet. */
  readonly rtp: number;
  /** The id of the feature that pays it. */
  readonly feature?: string | undefined;
}

/** A config for which nothing is exact. */
export interface NoExactReturn {
  /** A whole sentence, as in "Tumbles have no closed form." */
  readonly because: string;
  /** The ids of the features that can trigger under this config. */
  readonly features: readonly string[];
  readonly topPays: readonly TopPay[];
}

/** Rounds of one kind, which are sampled by forcing and weighted by their exact chance. A game may add fields. */
export interface Stratum {
  readonly feature: string | undefined;
  readonly chance: number;
  /** False where the parts already hold all that its rounds win. */
  readonly isSampled: boolean;
  readonly topPays: readonly TopPay[];
}

/** The most that the paytable offers for a symbol. A sample that has hardly met it may be far out. */
export interface TopPay {
  readonly symbol: string;
  /** As in "7 of WILD". */
  readonly title: string;
  /** In line bets. */
  readonly pay: number;
}

export interface Dealer {
  /** Forces the spin's next round into the stratum, by its true odds, and returns the force that replays it. */
  deal(round: number): AnyForce;
  /** Of the round just played, the credits that the exact parts already hold. */
  exactWin(): number;
}
