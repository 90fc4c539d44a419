import { scaled } from "../../config/vocabulary.ts";
import { countBits, membersOf } from "../bits.ts";
import { NONE } from "../board.ts";
import type { Spin } from "../spin.ts";
import { revealPremiums, type Trigger } from "../trigger.ts";
import type { FeatureOutcome } from "./feature.ts";

/** Cups: the most common low symbol turns premium, up to a limit. */
export function playCups(spin: Spin, trigger: Trigger): FeatureOutcome {
  revealPremiums(spin, trigger);
  const { limit } = scaled(spin.features.cups, trigger);
  const low = mostCommonLow(spin);
  const cells = low === NONE ? [] : membersOf(spin.board.bitsOf(low));
  const symbol = low === NONE ? null : spin.idOf(low);
  const chosen = spin.log?.record("LowChosen", trigger.cause, { symbol, found: cells.length, limit });
  for (const cell of cells.slice(0, limit)) spin.convert(cell, spin.drawPremium("cups.premium"), chosen);
  return {};
}

/** A tie goes to the one that appears first in position order. */
function mostCommonLow({ board, rules }: Spin): number {
  let best = NONE;
  let most = 0;
  for (let cell = 0; cell < board.size; cell++) {
    const symbol = board.symbols[cell]!;
    const found = countBits(board.bitsOf(symbol));
    if (found <= most || rules.tierOf(symbol) !== "LOW") continue;
    best = symbol;
    most = found;
  }
  return best;
}
