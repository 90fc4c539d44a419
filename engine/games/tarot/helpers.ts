// For a user's feature of the tarot slot.
import type { Spin, Trigger } from "../../define/index.ts";
import { tarotSpinOf } from "./base/spin.ts";
import { revealFreedCells, TarotTrigger } from "./base/trigger.ts";

/** A trigger leaves its tarots' columns empty. This has each freed cell reveal a premium. */
export function revealPremiums(spin: Spin<unknown>, trigger: Trigger): void {
  if (!(trigger instanceof TarotTrigger)) throw new RangeError("revealPremiums needs the trigger of a tarot.");
  revealFreedCells(tarotSpinOf(spin), trigger);
}

/** A symbol by weight, and never a tarot. */
export function drawSymbol(spin: Spin<unknown>, name: string): string {
  const { ids, chance, rules } = tarotSpinOf(spin);
  return ids[chance.weighted(name, rules.reels)]!;
}

/** A premium, each as likely as any other. */
export function drawPremium(spin: Spin<unknown>, name: string): string {
  const { ids, chance, rules } = tarotSpinOf(spin);
  return ids[chance.weighted(name, rules.premiums)]!;
}

/** Lands the reels of a free spin, with no tarots, around any cells that are held. */
export function landReels(spin: Spin<unknown>): void {
  spin.land(() => drawSymbol(spin, "reels.symbol"));
}
