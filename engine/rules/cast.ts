import type { Config } from "../config/schema.ts";
import { Caster } from "../wand/caster.ts";
import { EMPTY_WAND, type WandState } from "../wand/state.ts";
import { cellsOfWin } from "./pays.ts";
import type { Spin } from "./spin.ts";
import type { Win } from "./wins.ts";

/** The wand for a spin to cast through, if the config has one. */
export function casterOf(config: Config, state: WandState = EMPTY_WAND): Caster | undefined {
  return config.wand && new Caster(config.wand, state);
}

/** A winning spin is a cast. Returns its win in credits. */
export function castWins(spin: Spin, wand: Caster, baseWin: number, multiplier: number): number {
  if (!spin.log && wand.isInert) return baseWin * multiplier;
  const wins = spin.wins.list(spin.rules);
  const modifiers = {
    multicast: wins.length,
    damageMultiplier: multiplier,
    speedMultiplier: 1,
    delayMultiplier: 1,
    spread: touchesEveryRow(spin, wins),
  };
  const spell = { actions: actionsOf(spin, wins), modifiers, base: baseWin, flatUnit: spin.betPerLine };
  return wand.cast(spell, spin.log, spin.started);
}

interface SymbolAction {
  readonly id: string;
  readonly tags: readonly string[];
  manaCost: number;
}

/** An action for each winning symbol, in the order of its first win. Its mana is all that it pays, in line bets. */
function actionsOf({ rules }: Spin, wins: readonly Win[]): SymbolAction[] {
  const actions: SymbolAction[] = [];
  for (const { symbol, pay } of wins) {
    const { id, tags = [] } = rules.config.symbols[symbol]!;
    const action = actions.find((earlier) => earlier.id === id);
    if (action) action.manaCost += pay;
    else actions.push({ id, tags, manaCost: pay });
  }
  return actions;
}

function touchesEveryRow({ rules, board }: Spin, wins: readonly Win[]): boolean {
  const everyRow = (1 << board.rows) - 1;
  let touched = 0;
  for (let at = 0; at < wins.length && touched !== everyRow; at++) {
    for (const { row } of cellsOfWin(rules, board, wins[at]!)) touched |= 1 << row;
  }
  return touched === everyRow;
}
