import { ROWS, scaled } from "../../config/vocabulary.ts";
import { firstBits, hasBit } from "../bits.ts";
import type { Cause } from "../recorder.ts";
import type { Spin } from "../spin.ts";
import type { Trigger } from "../trigger.ts";
import type { FeatureOutcome } from "./feature.ts";

/** The Fool: each freed column rolls some wilds, under a cap that is spent left to right. */
export function playFool(spin: Spin, trigger: Trigger): FeatureOutcome {
  const { fool } = spin.features;
  const rolled = trigger.columns.map(() => spin.draws.weighted("fool.wilds", scaled(spin.rules.wildCounts, trigger)));
  let capLeft = fool.wildCap;
  const granted = rolled.map((wilds) => {
    const grant = Math.min(wilds, capLeft);
    capLeft -= grant;
    return grant;
  });
  const cause = spin.log?.record("WildsRolled", trigger.cause, { rolled, granted });
  trigger.columns.forEach((col, at) => revealColumn(spin, col, granted[at]!, cause));
  return { multiplier: scaled(fool, trigger).multiplier };
}

/** Wilds take uniformly chosen rows, and the rest are premiums. */
function revealColumn(spin: Spin, col: number, wilds: number, cause: Cause): void {
  const top = spin.board.cellAt(col, 0);
  const wildCells = spin.draws.someOf("fool.cell", firstBits(ROWS) << top, wilds);
  for (let cell = top; cell < top + ROWS; cell++) {
    spin.reveal(cell, hasBit(wildCells, cell) ? spin.rules.wild : spin.drawPremium("fool.premium"), cause);
  }
}
