import { defineFeature, field } from "../../../define/index.ts";
import { countBits, lowestBit, membersOf, NONE } from "../../../define/raw.ts";
import type { TarotSpin } from "../base/spin.ts";
import { revealPremiums } from "../helpers.ts";
import { byColumns, scaled } from "../settings.ts";
import { cases } from "./cases.ts";
import { LowChosen } from "./events.ts";

export const CUPS_SETTINGS = { two: { limit: 4 }, threeOrMore: { limit: 7 } };

/** Cups: the most common low symbol turns premium, up to a limit. */
export const cups = defineFeature({
  id: "CUPS",
  colour: "#5aa9ff",
  modes: [],
  events: [LowChosen],
  cases,
  settings: byColumns({ limit: field.whole() }),

  play(spin: TarotSpin, trigger, settings) {
    revealPremiums(spin, trigger);
    const { limit } = scaled(settings, trigger);
    const low = mostCommonLow(spin);
    const cells = low === NONE ? [] : membersOf(spin.grid.bitsOf(low));
    const symbol = low === NONE ? null : spin.idOf(low);
    const chosen = spin.log?.note(LowChosen, trigger.cause, { symbol, found: cells.length, limit });
    for (const cell of cells.slice(0, limit)) spin.convert(cell, spin.drawPremium("cups.premium", cell), chosen);
  },
});

/** A tie goes to the one that appears first in position order. */
function mostCommonLow({ grid, rules }: TarotSpin): number {
  let best = NONE;
  let highest = 0;
  for (const symbol of rules.lows) {
    const cells = grid.bitsOf(symbol);
    const rank = cells === 0 ? 0 : countBits(cells) * grid.size - lowestBit(cells);
    if (rank <= highest) continue;
    best = symbol;
    highest = rank;
  }
  return best;
}
