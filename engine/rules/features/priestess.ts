import { scaled } from "../../config/vocabulary.ts";
import { firstBits, membersOf } from "../bits.ts";
import { NONE } from "../board.ts";
import { drawLanding, recordLanding } from "../landing.ts";
import type { Spin } from "../spin.ts";
import { revealPremiums, suppressTriggers, type Trigger } from "../trigger.ts";
import type { FeatureOutcome } from "./feature.ts";

/** The Priestess: free spins in which covered cells all flip to one mystery symbol. */
export function playPriestess(spin: Spin, trigger: Trigger): FeatureOutcome {
  revealPremiums(spin, trigger);
  const { spins, multiplier } = scaled(spin.features.priestess, trigger);
  return { freeSpins: { mode: "FEATURE_PRIESTESS", spins, multiplier, play: () => playPriestessSpin(spin) } };
}

function playPriestessSpin(spin: Spin): void {
  const { board, log } = spin;
  // The covers are drawn last, so that forcing their number leaves the reels and the mystery as they were.
  drawLanding(spin);
  const mystery = spin.draws.weighted("priestess.mystery", spin.rules.mysteries);
  const covers = drawCovers(spin);

  for (const cell of covers) log?.record("CoverPlaced", spin.started, board.positionOf(cell));
  recordLanding(spin, (col) => {
    for (const cell of covers.filter((cover) => board.colOf(cover) === col)) {
      log?.record("CoverRemoved", spin.tarotLanded[col], board.positionOf(cell));
    }
  });
  suppressTriggers(spin);
  const chosen = log?.record("MysteryChosen", spin.started, { symbol: spin.idOf(mystery) });
  for (const cell of covers) if (spin.tarots[board.colOf(cell)] === NONE) spin.flip(cell, mystery, chosen);
}

/** Distinct cells, in position order. */
function drawCovers({ board, draws, features }: Spin): number[] {
  const count = draws.between("priestess.covers", features.priestess.minCovers, features.priestess.maxCovers);
  return membersOf(draws.someOf("priestess.cell", firstBits(board.size), count));
}
