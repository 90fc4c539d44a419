import {
  event,
  field,
  setSpinsLeft,
  type Feature,
  type Mode,
  type Position,
  type Spin,
  type Trigger,
} from "../define/index.ts";
import { counted, LIMITS, sound, step } from "../define/raw.ts";
import { countScatters } from "./groups.ts";
import { kitOf } from "./kit.ts";
import { entryFor } from "./paytable.ts";

interface FreeSpins {
  /** The spins for 1, 2, 3… scatters. The last entry serves for any more. */
  readonly awards: readonly number[];
  /** Whether a free spin's scatters award more. */
  readonly retrigger?: boolean | undefined;
  /** On all that a free spin wins. */
  readonly multiplier?: number | undefined;
}

export const SpinsRetriggered = event("SpinsRetriggered", {
  // `withheld` is there only where the award would take the round past its limit, and `spins` is then the rest.
  fields: {
    count: field.whole(),
    cells: field.cells(),
    spins: field.whole(),
    left: field.whole(),
    withheld: field.optional(field.whole({ min: 1 })),
  },
  cells: "cells",
  does: [setSpinsLeft("left")],
  says: "{count} scatters award {spins} more spins: {left} left",
  words({ count, spins, left, withheld }) {
    const limit = withheld ? `, as a round has at most ${counted(LIMITS.spins, "free spin")}` : "";
    return `${counted(spins, "more spin")} for ${counted(count, "scatter")}${limit}: ${left} left`;
  },
  cues: [step("retrigger", "glow", "Feature", 900), sound("retrigger", 0, "stock:sparkle")],
});

/** The scatters on the grid, in position order. */
export function scattersOn(spin: Spin<unknown>): Position[] {
  const { grid, table } = kitOf(spin).payer;
  return grid.positionsOf(grid.cellsOf(table.scatter));
}

/** Triggers a feature from the scatters on the grid, if `awards` has any spins for so many. */
export function triggerOnScatters(spin: Spin<unknown>, feature: Feature, awards: readonly number[]): void {
  if (entryFor(awards, countScatters(kitOf(spin).payer)) > 0) spin.trigger(feature, scattersOn(spin));
}

/** What a bought round starts with. */
export function firstAward(awards: readonly number[]): number {
  return awards.find((award) => award > 0) ?? 0;
}

/**
 * Free spins, as the mode of a feature that scatters triggered or that was bought. `playSpin` lands and pays one. They end
 * with the round's 1,000th at the latest. With `retrigger` it emits `SpinsRetriggered`.
 */
export function freeSpinsMode(spin: Spin<unknown>, trigger: Trigger, settings: FreeSpins, playSpin: () => void): Mode {
  const { awards, retrigger = false, multiplier = 1 } = settings;
  const award = trigger.count === 0 ? firstAward(awards) : entryFor(awards, trigger.count);
  return {
    spins: Math.min(award, LIMITS.spins),
    multiplier,
    stepSpin() {
      playSpin();
      if (retrigger) awardMore(spin, awards);
    },
    isFinished: () => spin.spinsLeft === 0 || spin.number === LIMITS.spins,
  };
}

function awardMore(spin: Spin<unknown>, awards: readonly number[]): void {
  const count = countScatters(kitOf(spin).payer);
  const award = entryFor(awards, count);
  if (award === 0) return;
  const spins = Math.max(0, Math.min(award, LIMITS.spins - spin.number - spin.spinsLeft));
  const withheld = spins < award ? award - spins : undefined;
  spin.emit(SpinsRetriggered, { count, cells: scattersOn(spin), spins, left: spin.spinsLeft + spins, withheld });
}
