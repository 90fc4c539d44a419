// The parts of a reel game, for any game's rules. A game lists the events of those that it uses.
import type { Spin } from "../define/index.ts";
import type { AnyConfig } from "../define/raw.ts";
import { payOnClusters, payOnCounts, payOnScatters } from "./groups.ts";
import { kitOf } from "./kit.ts";
import type { PayingConfig } from "./paytable.ts";
import type { Strips } from "./reel.ts";
import { ScatterAwaited } from "./suspense.ts";
import { playTumbles, TUMBLE_EVENTS } from "./tumbles.ts";
import { payOnWays } from "./ways.ts";
import { AnywhereWon, ClusterWon, ScattersWon, WaysWon } from "./wins.ts";

/** A symbol may leave its `payValues` out, but the game must have declared them. */
type Paying<Config extends AnyConfig> = Spin<Config> &
  ("payValues" extends keyof Config["symbols"][number]
    ? unknown
    : { readonly "the game's symbols need payValues": never });

/**
 * Stops each reel uniformly, by the draw `reels.stop`, and shows its strip from there down, around any cells that are
 * held. It is fastest with strips from the config. Given the free spins' `awards`, it emits `ScatterAwaited` before each
 * reel that could bring the last scatter that they need.
 */
export function landStrips(spin: Spin<unknown>, strips: Strips, awards?: readonly number[]): void {
  const kit = kitOf(spin);
  if (awards) kit.emitting(ScatterAwaited);
  kit.window.land(strips, awards);
}

/** Pays each of the config's `paylines` once, from column 0, and returns the credits. It emits `LineWon`. */
export function payLines<Config extends PayingConfig>(spin: Paying<Config>): number {
  return kitOf(spin).lines.pay();
}

/** Pays each symbol's run of columns, times its ways, and returns the credits. It emits `WaysWon`. */
export function payWays<Config extends PayingConfig>(spin: Paying<Config>): number {
  return payOnWays(kitOf(spin).emitting(WaysWon).payer);
}

/** Pays each group that is joined across or down, by its size, and returns the credits. It emits `ClusterWon`. */
export function payClusters<Config extends PayingConfig>(spin: Paying<Config>): number {
  return payOnClusters(kitOf(spin).emitting(ClusterWon).payer);
}

/** Pays each symbol by its count on the whole grid, and returns the credits. It emits `AnywhereWon`. */
export function payAnywhere<Config extends PayingConfig>(spin: Paying<Config>): number {
  return payOnCounts(kitOf(spin).emitting(AnywhereWon).payer);
}

/** Pays the scatters, in whole bets, and returns how many there are. It emits `ScattersWon`. */
export function payScatters<Config extends PayingConfig>(spin: Paying<Config>): number {
  return payOnScatters(kitOf(spin).emitting(ScattersWon).payer);
}

/**
 * After `landStrips`: pays the grid with one of the parts above, takes the winning cells out, lets the strips go on from
 * above, and pays again, until nothing wins. The k-th paying is times the k-th of `multipliers`. Returns the credits. It
 * emits `TUMBLE_EVENTS`.
 */
export function tumble<S extends Spin<unknown>>(
  spin: S,
  pay: (spin: S) => number,
  multipliers?: readonly number[],
): number {
  const kit = kitOf(spin);
  for (let at = 0; at < TUMBLE_EVENTS.length; at++) kit.emitting(TUMBLE_EVENTS[at]!);
  if (!kit.window.hasLanded)
    throw new RangeError("tumble needs strips to go on from. Call landStrips first, in this spin.");
  return playTumbles(kit.payer, kit.window, pay, spin, multipliers);
}
