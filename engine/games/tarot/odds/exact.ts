import { NONE, total } from "../../../define/raw.ts";
import type { Rulebook } from "../base/rulebook.ts";
import { COLS, ROWS } from "../constants.ts";
import { chanceOn, hasFeature, layoutsOf, type Layout, type Slot } from "./layouts.ts";

/** The chances of any one cell of a column: that it holds the symbol in question, and that it holds a WILD. */
interface CellOdds {
  readonly own: number;
  readonly wild: number;
}

/**
 * The part of the return that comes from rounds with no feature, without a wand.
 * Once the tarots have landed the other cells are independent, so each symbol's mean pay has a closed form.
 */
export function noFeatureReturn(slot: Slot, common: readonly Layout[]): number {
  const { rules } = slot;
  const { ids, wild, reels, config } = rules;
  const meanPay = rules.paysLines ? meanLinePay : meanWaysPay;
  const pays = ids.map((_, symbol) => {
    const ownLayouts = rules.tierOf(symbol) === "TAROT" && !hasFeature(slot, symbol);
    const reel = { own: symbol === wild ? 0 : chanceOn(reels, symbol), wild: chanceOn(reels, wild) };
    const oddsUnder = (tarot: number): CellOdds => (tarot === NONE ? reel : { own: Number(tarot === symbol), wild: 0 });
    return total(ownLayouts ? layoutsOf(slot, symbol) : common, ({ feature, chance, tarots }) =>
      feature ? 0 : chance * meanPay(rules, symbol, tarots.map(oddsUnder)),
    );
  });
  return total(pays, (pay) => pay) / config.lineBets;
}

/** Of the lines whose first symbol other than WILD is this one; for WILD, of those that have no other. */
function meanLinePay(rules: Rulebook, symbol: number, columns: readonly CellOdds[]): number {
  let mean = 0;
  let chanceOfWilds = 1;
  for (let wilds = 0; wilds < COLS; wilds++) {
    let chanceOfRun = chanceOfWilds * columns[wilds]!.own;
    for (let run = wilds + 1; run <= COLS; run++) {
      const goesOn = run < COLS ? columns[run]!.own + columns[run]!.wild : 0;
      mean += chanceOfRun * (1 - goesOn) * Math.max(rules.payOf(symbol, run), rules.payOf(rules.wild, wilds));
      chanceOfRun *= goesOn;
    }
    chanceOfWilds *= columns[wilds]!.wild;
  }
  if (symbol === rules.wild) mean += chanceOfWilds * rules.payOf(symbol, COLS);
  // Every line has one cell in each column, so all have the same mean.
  return mean * rules.config.paylines.length;
}

/** The ways are a product over independent columns, so their mean is the product of the columns' means. */
function meanWaysPay(rules: Rulebook, symbol: number, columns: readonly CellOdds[]): number {
  let mean = 0;
  let allWays = 1;
  let wildWays = symbol === rules.wild ? 0 : 1;
  columns.forEach(({ own, wild }, col) => {
    allWays *= ROWS * (own + wild);
    wildWays *= ROWS * wild;
    const next = columns[col + 1];
    const endsHere = next ? (1 - next.own - next.wild) ** ROWS : 1;
    mean += (allWays - wildWays) * endsHere * rules.payOf(symbol, col + 1);
  });
  return mean;
}
