import type { Feature } from "../config/vocabulary.ts";
import { InputError, quote } from "../input/errors.ts";
import type { GameState, WinLine } from "./state.ts";

/** One spin in summary. */
export interface SpinResult {
  readonly grid: GameState["grid"];
  /** The tarots that landed, also those that a feature then removed. */
  readonly tarotColumns: readonly { readonly col: number; readonly tarotType: string }[];
  readonly feature: { readonly type: Feature; readonly count: number; readonly columns: readonly number[] } | null;
  readonly wins: readonly WinLine[];
  /** With the multiplier. 0 until the spin is settled. */
  readonly totalPayout: number;
  readonly multiplier: number;
}

/** The state's latest spin, as far as it has got. */
export function spinResultOf(state: GameState): SpinResult {
  if (!state?.grid) throw new InputError(`expected a state, as stateAt and game.state give, not ${quote(state)}.`);
  const { grid, spin } = state;
  if (!spin) throw new InputError("this state has no spin yet. Pass one from after a SpinStarted.");
  const { tarotColumns, feature, wins, multiplier } = spin;
  return { grid, tarotColumns, feature, wins, totalPayout: spin.win ?? 0, multiplier };
}
