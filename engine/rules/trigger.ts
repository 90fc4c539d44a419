import { COLS, ROWS, type Feature } from "../config/vocabulary.ts";
import type { TriggerSuppressed } from "../events/types.ts";
import { countBits, membersOf } from "./bits.ts";
import { NONE } from "./board.ts";
import type { Cause } from "./recorder.ts";
import type { Spin } from "./spin.ts";

/** The fewest columns of one tarot that trigger its feature. */
export const TRIGGER_COLUMNS = 2;

/** A feature whose tarot landed on enough columns. */
interface Claim {
  readonly feature: Feature;
  readonly columns: readonly number[];
}

export interface Trigger extends Claim {
  readonly count: number;
  /** Its FeatureTriggered. */
  readonly cause: Cause;
  /** The TarotRemoved of each of its columns. */
  readonly removed: readonly Cause[];
}

/** Triggers the first feature in priority that has enough columns, and empties those. */
export function triggerFeature(spin: Spin): Trigger | undefined {
  const claims = claimsOf(spin);
  const claim = claims[0];
  if (!claim) return undefined;
  const { feature, columns } = claim;
  const count = columns.length;
  spin.feature = feature;
  const cause = spin.log?.record("FeatureTriggered", lastLanded(spin, claim), { feature, count, columns });
  if (claims.length > 1) suppress(spin, claims.slice(1), "priority");
  const removed = columns.map((col) => {
    spin.board.fillColumn(col, NONE);
    return spin.log?.record("TarotRemoved", cause, { col });
  });
  return { feature, columns, count, cause, removed };
}

/** In a free spin nothing triggers. */
export function suppressTriggers(spin: Spin): void {
  if (spin.log) suppress(spin, claimsOf(spin), "isolation");
}

/** Each freed cell reveals a premium. */
export function revealPremiums(spin: Spin, { columns, removed }: Trigger): void {
  columns.forEach((col, at) => {
    for (let row = 0; row < ROWS; row++) {
      spin.reveal(spin.board.cellAt(col, row), spin.drawPremium("reveal.premium"), removed[at]);
    }
  });
}

function claimsOf({ rules, tarots }: Spin): Claim[] {
  const claims: Claim[] = [];
  for (const { feature, tarot } of rules.triggers) {
    let columns = 0;
    for (let col = 0; col < COLS; col++) if (tarots[col] === tarot) columns |= 1 << col;
    if (countBits(columns) >= TRIGGER_COLUMNS) claims.push({ feature, columns: membersOf(columns) });
  }
  return claims;
}

function suppress(spin: Spin, claims: readonly Claim[], reason: TriggerSuppressed["reason"]): void {
  for (const claim of claims) spin.log?.record("TriggerSuppressed", lastLanded(spin, claim), { ...claim, reason });
}

function lastLanded(spin: Spin, { columns }: Claim): Cause {
  return spin.tarotLanded[columns.at(-1)!];
}
