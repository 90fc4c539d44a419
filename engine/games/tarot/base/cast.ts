import type { Caster } from "../../../define/raw.ts";
import { cellsOfWin } from "./pays.ts";
import type { TarotSpin } from "./spin.ts";
import type { Win } from "./wins.ts";

/** A winning spin is a cast. Returns its win in credits. */
export function castWins(spin: TarotSpin, wand: Caster, baseWin: number, multiplier: number): number {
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
function actionsOf({ rules }: TarotSpin, wins: readonly Win[]): SymbolAction[] {
  const actions: SymbolAction[] = [];
  for (const { symbol, pay } of wins) {
    const { id, tags = [] } = rules.config.symbols[symbol]!;
    const action = actions.find((earlier) => earlier.id === id);
    if (action) action.manaCost += pay;
    else actions.push({ id, tags, manaCost: pay });
  }
  return actions;
}

function touchesEveryRow({ rules, grid }: TarotSpin, wins: readonly Win[]): boolean {
  const everyRow = (1 << grid.rows) - 1;
  let touched = 0;
  for (let at = 0; at < wins.length && touched !== everyRow; at++) {
    for (const { row } of cellsOfWin(rules, grid, wins[at]!)) touched |= 1 << row;
  }
  return touched === everyRow;
}
