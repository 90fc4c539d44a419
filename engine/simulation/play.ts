import type { AnyConfig } from "../declare/config.ts";
import type { AnyForce } from "../events/force.ts";
import { InputError } from "../input/errors.ts";
import { costOf } from "../rules/cost.ts";
import { exactAmount } from "../rules/faults.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { RawSpin } from "../rules/spin.ts";
import type { Start } from "../state/state.ts";
import type { WandState } from "../wand/state.ts";

/** All that decides a round but its number, already checked. */
export interface Play {
  readonly game: Ruleset;
  /** Where a worker imports the game from, unless it is built in. */
  readonly rulesUrl?: string | undefined;
  /** The file that it is from, for the commands that replay its rounds. */
  readonly gameFile?: string | undefined;
  readonly config: AnyConfig;
  readonly seed: number;
  readonly betPerLine: number;
  readonly buy?: boolean | undefined;
  readonly force?: AnyForce | undefined;
  readonly wand?: WandState | undefined;
}

/** `count` rounds in a row. */
export interface Span {
  readonly from: number;
  readonly count: number;
}

/** Refuses a span whose last round would have no number. */
export function checkSpan({ from, count }: Span): void {
  if (count - 1 <= Number.MAX_SAFE_INTEGER - from) return;
  throw new InputError(`${count} rounds from round ${from} would pass the last, ${Number.MAX_SAFE_INTEGER}.`);
}

/** What a round costs. */
export function betOf({ config, betPerLine, buy }: Play): number {
  return costOf(config, betPerLine, buy);
}

/** The start of a log of `count` of these rounds, with enough credits to lose them all. */
export function startFor(play: Play, count: number): Start {
  const stake = exactAmount(count * betOf(play), "the credits for these rounds");
  return { balance: Math.max(play.config.startBalance, stake), wand: play.wand };
}

/** A spin that is ready to play, with no recorder. */
export function spinFor({ game, config, seed, betPerLine, buy = false, force, wand }: Play): RawSpin {
  const spin = game.spinFor(config);
  spin.seed = seed;
  spin.betPerLine = betPerLine;
  spin.bought = buy;
  spin.forcing = force && spin.forcingOf(force);
  spin.holdWand(wand);
  return spin;
}
