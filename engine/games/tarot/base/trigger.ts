import type { Cause, Feature, Position, Trigger } from "../../../define/index.ts";
import { countBits, FeatureTriggered, membersOf, NONE, positionAt } from "../../../define/raw.ts";
import { COLS, ROWS, TRIGGER_COLUMNS } from "../constants.ts";
import { TarotRemoved, TriggerSuppressed } from "../events.ts";
import type { TarotSpin } from "./spin.ts";

/** A feature whose tarot landed on enough columns. */
interface Claim {
  readonly feature: Feature;
  readonly columns: readonly number[];
}

export class TarotTrigger implements Trigger {
  readonly count: number;
  readonly columns: readonly number[];
  readonly cause: Cause;
  /** The TarotRemoved of each of its columns. */
  readonly removed: readonly Cause[];

  constructor(columns: readonly number[], cause: Cause, removed: readonly Cause[]) {
    this.count = columns.length;
    this.columns = columns;
    this.cause = cause;
    this.removed = removed;
  }

  get cells(): Position[] {
    return this.columns.flatMap((col) => Array.from({ length: ROWS }, (_, row) => positionAt(col, row)));
  }
}

/** Plays the first feature in priority that has enough columns, once those are emptied. */
export function triggerFeature(spin: TarotSpin): void {
  const claims = claimsOf(spin);
  const claim = claims[0];
  if (!claim) return;
  const { feature, columns } = claim;
  const { log } = spin;
  // A copy, as a user's rule may change the trigger's list.
  const fields = log && { feature: feature.id, count: columns.length, columns: [...columns] };
  const cause = log?.note(FeatureTriggered, lastLanded(spin, claim), fields!);
  if (claims.length > 1) suppress(spin, claims.slice(1), "priority");
  const removed = columns.map((col) => {
    spin.grid.fillColumn(col, NONE);
    return log?.note(TarotRemoved, cause, { col });
  });
  spin.playFeature(feature, new TarotTrigger(columns, cause, removed));
}

/** Records that in a free spin nothing triggers. */
export function suppressTriggers(spin: TarotSpin): void {
  suppress(spin, claimsOf(spin), "isolation");
}

/** Each freed cell reveals a premium. */
export function revealFreedCells(spin: TarotSpin, { columns, removed }: TarotTrigger): void {
  columns.forEach((col, at) => {
    for (let row = 0; row < ROWS; row++) {
      const cell = spin.grid.cellAt(col, row);
      // A user's rule may have filled some already.
      if (spin.grid.symbols[cell] === NONE) spin.reveal(cell, spin.drawPremium("reveal.premium", cell), removed[at]);
    }
  });
}

function claimsOf({ triggers, tarots }: TarotSpin): Claim[] {
  const claims: Claim[] = [];
  for (const { feature, tarot } of triggers) {
    let columns = 0;
    for (let col = 0; col < COLS; col++) columns |= +(tarots[col] === tarot) << col;
    if (countBits(columns) >= TRIGGER_COLUMNS) claims.push({ feature, columns: membersOf(columns) });
  }
  return claims;
}

function suppress(spin: TarotSpin, claims: readonly Claim[], reason: "priority" | "isolation"): void {
  for (const claim of claims) {
    spin.log?.note(TriggerSuppressed, lastLanded(spin, claim), {
      feature: claim.feature.id,
      columns: claim.columns,
      reason,
    });
  }
}

function lastLanded(spin: TarotSpin, { columns }: Claim): Cause {
  return spin.tarotLanded[columns.at(-1)!];
}
