// What a game may know of its own return. Without it, `rtp` samples plain rounds.
import type { AnyForce } from "../events/force.ts";
import type { RawSpin } from "./spin.ts";

/** Each is given a spin that is ready to play, with its config and any wand. They run on a worker. */
export interface Exact {
  /** With `byRound`, a feature's parts hold all that its rounds win, with the paid spin that triggers it. */
  returnOf(spin: RawSpin, byRound?: boolean): ExactReturn | NoExactReturn;
  /** For the PAR sheet: what is known pay by pay, if anything is. */
  paysOf?(spin: RawSpin): ExactPays | undefined;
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

/** All is on average for one round, and before any `maxWin` or wand. It is plain data. */
export interface ExactPays {
  /** The parts of the game whose every pay is known. */
  readonly parts: readonly PartPays[];
  /** Every trigger, with the `count` of its FeatureTriggered. */
  readonly triggers: readonly { readonly feature: string; readonly count: number; readonly chance: number }[];
  /** If there are any, their chances add up to 1. */
  readonly strata: readonly Stratum[];
  /** How many equally likely ways the paid spin can land in. */
  readonly cycle?: number | undefined;
  /** How all this is known, in whole sentences. */
  readonly method: string;
}

interface PartPays {
  /** Undefined for the base game. */
  readonly feature: string | undefined;
  /** A symbol and count may be listed many times, and the entries then add up. */
  readonly pays: readonly ExactPay[];
}

export interface ExactPay {
  readonly symbol: number;
  readonly count: number;
  /** Winning lines or ways. */
  readonly hits: number;
  /** The paytable's entry, in line bets. */
  readonly pay: number;
  readonly multiplier: number;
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
