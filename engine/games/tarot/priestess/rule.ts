import { defineFeature } from "../../../define/index.ts";
import {
  firstBits,
  lowestBit,
  membersOf,
  NONE,
  type Recorder,
  type ValuesOf,
  type Wheel,
} from "../../../define/raw.ts";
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
  if (log) recordUnderCovers(spin, log, membersOf(covers));

  const chosen = log?.note(MysteryChosen, spin.started, { symbol: spin.idOf(mystery) });
  // A tarot column throws off its covers.
  for (let left = covers & ~cellsOfTarots(spin); left !== 0; left &= left - 1) {
    const cell = lowestBit(left);
    log?.note(CoverFlipped, chosen, spin.change(cell, mystery));
    grid.symbols[cell] = mystery;
  }
}

function recordUnderCovers(spin: TarotSpin, log: Recorder, covers: readonly number[]): void {
  const { grid } = spin;
  for (const cell of covers) log.note(CoverPlaced, spin.started, grid.positionOf(cell));
  recordLanding(spin, (col) => {
    for (const cell of covers.filter((cover) => grid.colOf(cover) === col)) {
      log.note(CoverRemoved, spin.tarotLanded[col], grid.positionOf(cell));
    }
  });
  suppressTriggers(spin);
}

/** As bits. */
function cellsOfTarots({ grid, tarots }: TarotSpin): number {
  let cells = 0;
  for (let col = 0; col < tarots.length; col++) {
    if (tarots[col] !== NONE) cells |= firstBits(grid.rows) << grid.cellAt(col, 0);
  }
  return cells;
}

/** Distinct cells, as bits. */
function drawCovers({ grid, chance }: TarotSpin, { minCovers, maxCovers }: Settings): number {
  const count = chance.between("priestess.covers", minCovers, maxCovers);
  return chance.cellsOf("priestess.cell", firstBits(grid.size), count);
}
