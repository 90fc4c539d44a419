import { defineFeature } from "../../../define/index.ts";
import { firstBits, membersOf, NONE, type ValuesOf, type Wheel } from "../../../define/raw.ts";
import { drawLanding, recordLanding } from "../base/landing.ts";
import type { Rulebook } from "../base/rulebook.ts";
import type { TarotSpin } from "../base/spin.ts";
import { suppressTriggers } from "../base/trigger.ts";
import { revealPremiums } from "../helpers.ts";
import { byColumns, cellCount, madeOnce, multiplier, orderFault, scaled, spins } from "../settings.ts";
import { cases } from "./cases.ts";
import { CoverFlipped, CoverPlaced, CoverRemoved, MysteryChosen } from "./events.ts";

const settings = { minCovers: cellCount, maxCovers: cellCount, ...byColumns({ spins, multiplier }) };

type Settings = ValuesOf<typeof settings>;

export const PRIESTESS_SETTINGS: Settings = {
  minCovers: 0,
  maxCovers: 15,
  two: { spins: 6, multiplier: 1 },
  threeOrMore: { spins: 9, multiplier: 2 },
};

const mysteriesOf = madeOnce((rules: Rulebook) => rules.byWeight("WILD", "LOW", "PREMIUM", "TAROT"));

/** The Priestess: free spins in which covered cells all flip to one mystery symbol. */
export const priestess = defineFeature({
  id: "PRIESTESS",
  colour: "#b18cff",
  events: [CoverPlaced, CoverRemoved, MysteryChosen, CoverFlipped],
  cases,
  settings,
  check: (settings) => orderFault(settings, "minCovers", "maxCovers"),

  play(spin: TarotSpin, trigger, settings) {
    revealPremiums(spin, trigger);
    const { spins, multiplier } = scaled(settings, trigger);
    const mysteries = mysteriesOf(spin.rules);
    return { mode: { spins, multiplier, stepSpin: () => playPriestessSpin(spin, settings, mysteries) } };
  },
});

function playPriestessSpin(spin: TarotSpin, settings: Settings, mysteries: Wheel): void {
  const { grid, log } = spin;
  // The covers are drawn last, so that forcing their number leaves the reels and the mystery as they were.
  drawLanding(spin);
  const mystery = spin.chance.weighted("priestess.mystery", mysteries);
  const covers = drawCovers(spin, settings);

  for (const cell of covers) log?.note(CoverPlaced, spin.started, grid.positionOf(cell));
  recordLanding(spin, (col) => {
    for (const cell of covers.filter((cover) => grid.colOf(cover) === col)) {
      log?.note(CoverRemoved, spin.tarotLanded[col], grid.positionOf(cell));
    }
  });
  suppressTriggers(spin);

  const chosen = log?.note(MysteryChosen, spin.started, { symbol: spin.idOf(mystery) });
  for (const cell of covers) {
    if (spin.tarots[grid.colOf(cell)] !== NONE) continue;
    log?.note(CoverFlipped, chosen, spin.change(cell, mystery));
    grid.symbols[cell] = mystery;
  }
}

/** Distinct cells, in position order. */
function drawCovers({ grid, chance }: TarotSpin, { minCovers, maxCovers }: Settings): number[] {
  const count = chance.between("priestess.covers", minCovers, maxCovers);
  return membersOf(chance.cellsOf("priestess.cell", firstBits(grid.size), count));
}
