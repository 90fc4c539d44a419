import { defineFeature, field, type Cause } from "../../../define/index.ts";
import { countWheel, firstBits, hasBit } from "../../../define/raw.ts";
import type { TarotSpin } from "../base/spin.ts";
import { ROWS } from "../constants.ts";
import { byColumns, cellCount, checkTotal, madeOnce, multiplier, scaled, weight } from "../settings.ts";
import { cases } from "./cases.ts";
import { WildsRolled } from "./events.ts";

export const FOOL_SETTINGS = {
  wildCap: 9,
  two: { wildWeights: [1, 1, 1], multiplier: 3 },
  threeOrMore: { wildWeights: [20, 40, 40], multiplier: 5 },
};

const wheelOfWilds = madeOnce(countWheel);

/** The Fool: each freed column rolls some wilds, under a cap that is spent left to right. */
export const fool = defineFeature({
  id: "FOOL",
  colour: "#5fd38d",
  modes: [],
  events: [WildsRolled],
  cases,
  settings: {
    wildCap: cellCount,
    ...byColumns({ wildWeights: field.list(weight, { min: 1, max: ROWS }), multiplier }),
  },

  check(settings) {
    for (const size of ["two", "threeOrMore"] as const) {
      checkTotal(["features", "fool", size, "wildWeights"], settings[size].wildWeights);
    }
  },

  play(spin: TarotSpin, trigger, settings) {
    const { wildWeights, multiplier } = scaled(settings, trigger);
    const wheel = wheelOfWilds(wildWeights);
    const rolled = trigger.columns.map((col) => spin.chance.forReel("fool.wilds", wheel, col));
    let capLeft = settings.wildCap;
    const granted = rolled.map((wilds) => {
      const grant = Math.min(wilds, capLeft);
      capLeft -= grant;
      return grant;
    });
    const cause = spin.log?.note(WildsRolled, trigger.cause, { rolled, granted });
    trigger.columns.forEach((col, at) => revealColumn(spin, col, granted[at]!, cause));
    return { multiplier };
  },
});

/** Wilds take uniformly chosen rows, and the rest are premiums. */
function revealColumn(spin: TarotSpin, col: number, wilds: number, cause: Cause): void {
  const top = spin.grid.cellAt(col, 0);
  const wildCells = spin.chance.cellsOf("fool.cell", firstBits(ROWS) << top, wilds);
  for (let cell = top; cell < top + ROWS; cell++) {
    spin.reveal(cell, hasBit(wildCells, cell) ? spin.rules.wild : spin.drawPremium("fool.premium", cell), cause);
  }
}
