import type { Config } from "../config/schema.ts";
import type { Force } from "../events/force.ts";
import { InputError } from "../input/errors.ts";
import { casterOf } from "../rules/cast.ts";
import { Forcing } from "../rules/forcing.ts";
import { exactAmount } from "../rules/round.ts";
import { rulebookOf } from "../rules/rulebook.ts";
import { Spin } from "../rules/spin.ts";
import type { Start } from "../state/state.ts";
import type { WandState } from "../wand/state.ts";

/** All that decides a round but its number, already checked. It is plain data, so it can go to a worker. */
export interface Play {
  readonly config: Config;
  readonly seed: number;
  readonly betPerLine: number;
  readonly force?: Force | undefined;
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
export function betOf({ config, betPerLine }: Play): number {
  return exactAmount(betPerLine * config.lineBets, "the bet");
}

/** The start of a log of `count` of these rounds, with enough credits to lose them all. */
export function startFor(play: Play, count: number): Start {
  const stake = exactAmount(count * betOf(play), "the credits for these rounds");
  return { balance: Math.max(play.config.startBalance, stake), wand: play.wand };
}

/** A spin that is ready for `playSpins`, with no recorder. */
export function spinFor({ config, seed, betPerLine, force, wand }: Play): Spin {
  const spin = new Spin(rulebookOf(config));
  spin.seed = seed;
  spin.betPerLine = betPerLine;
  spin.forcing = force && new Forcing(spin.rules, force);
  spin.wand = casterOf(config, wand);
  return spin;
}
