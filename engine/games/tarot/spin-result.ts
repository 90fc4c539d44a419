import type { State } from "../../define/index.ts";
import { InputError, quote } from "../../define/raw.ts";
import { gameStateOf, type GameState, type WinLine } from "./state.ts";
import type { FeatureId } from "./types.ts";

/** One spin in summary. */
export interface SpinResult {
  readonly grid: GameState["grid"];
  /** The tarots that landed, also those that a feature then removed. */
  readonly tarotColumns: readonly { readonly col: number; readonly tarotType: string }[];
  readonly feature: { readonly type: FeatureId; readonly count: number; readonly columns: readonly number[] } | null;
  readonly wins: readonly WinLine[];
  /** With the multiplier. 0 until the spin is settled. */
  readonly totalPayout: number;
  readonly multiplier: number;
}

/** The state's latest spin, as far as it has got. */
export function spinResultOf(state: GameState): SpinResult {
  if (!state?.grid) throw new InputError(`expected a state, as stateAt and game.state give, not ${quote(state)}.`);
  // A game that is made from the slot has the general state.
  const { grid, spin } = "marks" in state ? gameStateOf(state as unknown as State) : state;
  if (!spin) throw new InputError("this state has no spin yet. Pass one from after a SpinStarted.");
  const { tarotColumns, feature, wins, multiplier } = spin;
  return { grid, tarotColumns, feature, wins, totalPayout: spin.win ?? 0, multiplier };
}
