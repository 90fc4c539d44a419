import { defineFeature, field, type Cause, type Trigger } from "../../../define/index.ts";
import { firstBits, wheelOf, type Grid, type ValuesOf } from "../../../define/raw.ts";
import { rulebookOf } from "../base/rulebook.ts";
import type { TarotSpin } from "../base/spin.ts";
import type { TarotConfig } from "../config/fields.ts";
import { weightsOf } from "../config/symbols.ts";
import { revealPremiums } from "../helpers.ts";
import { checkTotal, madeOnce, multiplier, scaled, weight } from "../settings.ts";
import { cases } from "./cases.ts";
import { AnchorPlaced, BondChosen, BoxFormed } from "./events.ts";

/** The tiers that a bond comes from, in the order in which their weights are read. */
const BOND_TIERS = ["LOW", "PREMIUM", "WILD"] as const;

const settings = {
  bondTierWeights: field.object({ LOW: weight, PREMIUM: weight, WILD: weight }),
  two: field.object({ maxDistance: field.whole({ min: 1, max: 100 }), multiplier }),
  threeOrMore: field.object({ minDistance: field.whole(), multiplier }),
};

type Settings = ValuesOf<typeof settings>;

export const LOVERS_SETTINGS: Settings = {
  bondTierWeights: { LOW: 70, PREMIUM: 28, WILD: 2 },
  two: { maxDistance: 3, multiplier: 2 },
  threeOrMore: { minDistance: 2, multiplier: 1 },
};

/** The wheel of tiers, and by its outcome, the wheels of symbols. */
const wheelsOf = madeOnce((config: TarotConfig) => {
  const { bondTierWeights } = config.features.lovers as Settings;
  const bonds = BOND_TIERS.map((tier) => rulebookOf(config).byWeight(tier));
  const tiers = [...BOND_TIERS.keys()].filter((at) => bonds[at]!.lookup.length > 0);
  const weights = tiers.map((at) => bondTierWeights[BOND_TIERS[at]!]);
  return { bonds, tiers: wheelOf(tiers, weights, BOND_TIERS) };
});

/** The Lovers: one anchor for each column, and the box around the anchors fills with a bond symbol. */
export const lovers = defineFeature({
  id: "LOVERS",
  colour: "#ff7eb6",
  modes: [],
  events: [BondChosen, AnchorPlaced, BoxFormed],
  cases,
  settings,

  check({ bondTierWeights }, { symbols, tarots }: TarotConfig) {
    const path = ["features", "lovers", "bondTierWeights"];
    checkTotal(path, Object.values(bondTierWeights));
    for (const tier of tarots.priority.includes("LOVERS") ? BOND_TIERS : []) {
      if (bondTierWeights[tier] === 0) continue;
      const weights = weightsOf(symbols.filter((symbol) => symbol.tier === tier));
      checkTotal([...path, tier], weights, `to be a bond, the baseWeights of ${tier}`);
    }
  },

  play(spin: TarotSpin, trigger, settings) {
    const { grid, chance, log } = spin;
    revealPremiums(spin, trigger);
    const { tiers, bonds } = wheelsOf(spin.config);
    const bond = chance.weighted("lovers.bond", bonds[chance.weighted("lovers.tier", tiers)]!);
    log?.note(BondChosen, trigger.cause, { symbol: spin.idOf(bond) });

    const anchors: number[] = [];
    let placed: Cause;
    while (anchors.length < trigger.count) {
      const anchor = chance.cellOf("lovers.anchor", placesForAnchor(spin, trigger, settings, anchors));
      anchors.push(anchor);
      placed = log?.note(AnchorPlaced, trigger.cause, grid.positionOf(anchor));
    }

    const cols = anchors.map((cell) => grid.colOf(cell));
    const rows = anchors.map((cell) => grid.rowOf(cell));
    const box = {
      minCol: Math.min(...cols),
      maxCol: Math.max(...cols),
      minRow: Math.min(...rows),
      maxRow: Math.max(...rows),
    };
    const formed = log?.note(BoxFormed, placed, box);
    for (let col = box.minCol; col <= box.maxCol; col++) {
      for (let row = box.minRow; row <= box.maxRow; row++) spin.convert(grid.cellAt(col, row), bond, formed);
    }
    return { multiplier: scaled(settings, trigger).multiplier };
  },
});

/** Two anchors stay within a rolled reach. More keep their distance, where any cell allows it. */
function placesForAnchor(
  { grid, chance }: TarotSpin,
  trigger: Trigger,
  settings: Settings,
  anchors: readonly number[],
): number {
  const free = firstBits(grid.size) & ~cellsNear(grid, anchors, 0);
  if (anchors.length === 0) return free;
  if (trigger.count === 2) {
    return free & cellsNear(grid, anchors, chance.between("lovers.reach", 1, settings.two.maxDistance));
  }
  const apart = free & ~cellsNear(grid, anchors, settings.threeOrMore.minDistance - 1);
  return apart !== 0 ? apart : free;
}

/** The cells within `reach` of any anchor, as bits. */
function cellsNear(grid: Grid, anchors: readonly number[], reach: number): number {
  let near = 0;
  for (const anchor of anchors) {
    for (let cell = 0; cell < grid.size; cell++) if (distance(grid, cell, anchor) <= reach) near |= 1 << cell;
  }
  return near;
}

/** Manhattan distance. */
function distance(grid: Grid, a: number, b: number): number {
  return Math.abs(grid.colOf(a) - grid.colOf(b)) + Math.abs(grid.rowOf(a) - grid.rowOf(b));
}
