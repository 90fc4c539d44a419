import { COLS, ROWS } from "../config/vocabulary.ts";
import { InputError } from "../input/errors.ts";
import type { FreeSpins } from "./features/feature.ts";
import { FEATURE_RULES } from "./features/index.ts";
import { drawLanding, recordLanding } from "./landing.ts";
import type { Cause } from "./recorder.ts";
import { settle } from "./settle.ts";
import type { Spin } from "./spin.ts";
import { triggerFeature, type Trigger } from "./trigger.ts";

/**
 * Plays the paid spin and any free spins, and returns their win in credits.
 * The caller sets the spin's `seed`, `betPerLine`, `forcing` and `log`. `started` is the round's RoundStarted.
 */
export function playSpins(spin: Spin, round: number, started?: Cause): number {
  spin.round = round;
  spin.feature = undefined;
  spin.board.cols = COLS;
  spin.board.rows = ROWS;
  spin.draws.hook = spin.forcing?.hook;

  spin.begin(0, "BASE", started);
  const tarotRepeats = drawLanding(spin);
  if (spin.log) recordLanding(spin);
  const trigger = tarotRepeats ? triggerFeature(spin) : undefined;
  const win = trigger ? playFeature(spin, trigger) : settle(spin, 1, undefined);

  spin.forcing?.endRound();
  return exactAmount(win, "the round's win");
}

function playFeature(spin: Spin, trigger: Trigger): number {
  const { multiplier = 1, freeSpins } = FEATURE_RULES[trigger.feature](spin, trigger);
  const win = settle(spin, multiplier, trigger.cause);
  return freeSpins ? win + playFreeSpins(spin, freeSpins, trigger) : win;
}

function playFreeSpins(spin: Spin, { mode, spins, multiplier, play }: FreeSpins, trigger: Trigger): number {
  const entered = spin.log?.record("ModeEntered", trigger.cause, { mode, spins, multiplier });
  let win = 0;
  for (let number = 1; number <= spins; number++) {
    spin.begin(number, mode, entered);
    play();
    win += settle(spin, multiplier, entered);
  }
  spin.log?.record("ModeExited", entered, { mode, win });
  return win;
}

/** Amounts only grow as they are added up, so if the last is exact, all that went into it were. */
export function exactAmount(amount: number, name: string): number {
  if (amount <= Number.MAX_SAFE_INTEGER) return amount;
  throw new InputError(`${name} would pass ${Number.MAX_SAFE_INTEGER} (2⁵³−1), the most credits that stay exact.`);
}
