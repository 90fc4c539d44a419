import { NONE, total, type ExactPay } from "../../../define/raw.ts";
import type { Rulebook } from "../base/rulebook.ts";
import { COLS, ROWS } from "../constants.ts";
import { chanceOn, hasFeature, layoutsOf, type Layout, type Slot } from "./layouts.ts";

/** The chances of any one cell of a column: that it holds the symbol in question, and that it holds a WILD. */
interface CellOdds {
  readonly own: number;
  readonly wild: number;
}

/** Hears how many lines or ways win with a run of a symbol, on average. */
type Listener = (symbol: number, run: number, hits: number) => void;

/** The same return as `noFeatureReturn`, by symbol and run. */
export function noFeaturePays(slot: Slot, common: readonly Layout[]): ExactPay[] {
  const { rules } = slot;
  const hits = rules.ids.map(() => new Array<number>(COLS + 1).fill(0));
  noFeatureReturn(slot, common, (symbol, run, more) => (hits[symbol]![run]! += more));
  return hits.flatMap((byRun, symbol) =>
    byRun.map((mean, count) => ({ symbol, count, hits: mean, pay: rules.payOf(symbol, count), multiplier: 1 })),
  );
}

/**
 * The part of the return that comes from rounds with no feature, without a wand.
 * Once the tarots have landed the other cells are independent, so each symbol's mean pay has a closed form.
 */
export function noFeatureReturn(slot: Slot, common: readonly Layout[], hear?: Listener): number {
  const { rules } = slot;
  const { ids, wild, reels, config } = rules;
  const meanPay = rules.paysLines ? meanLinePay : meanWaysPay;
  const pays = ids.map((_, symbol) => {
    const ownLayouts = rules.tierOf(symbol) === "TAROT" && !hasFeature(slot, symbol);
    const reel = { own: symbol === wild ? 0 : chanceOn(reels, symbol), wild: chanceOn(reels, wild) };
    const oddsUnder = (tarot: number): CellOdds => (tarot === NONE ? reel : { own: Number(tarot === symbol), wild: 0 });
    return total(ownLayouts ? layoutsOf(slot, symbol) : common, ({ feature, chance, tarots }) => {
      if (feature) return 0;
      const weighted: Listener | undefined = hear && ((paid, run, hits) => hear(paid, run, chance * hits));
      return chance * meanPay(rules, symbol, tarots.map(oddsUnder), weighted);
    });
  });
  return total(pays, (pay) => pay) / config.lineBets;
}

/** Of the lines whose first symbol other than WILD is this one; for WILD, of those that have no other. */
function meanLinePay(rules: Rulebook, symbol: number, columns: readonly CellOdds[], hear?: Listener): number {
  const lines = rules.config.paylines.length;
  let mean = 0;
  let chanceOfWilds = 1;
  for (let wilds = 0; wilds < COLS; wilds++) {
    let chanceOfRun = chanceOfWilds * columns[wilds]!.own;
    for (let run = wilds + 1; run <= COLS; run++) {
      const goesOn = run < COLS ? columns[run]!.own + columns[run]!.wild : 0;
      const chance = chanceOfRun * (1 - goesOn);
      const isAlone = rules.payOf(rules.wild, wilds) > rules.payOf(symbol, run);
      const [paid, count] = isAlone ? [rules.wild, wilds] : [symbol, run];
      mean += chance * rules.payOf(paid, count);
      hear?.(paid, count, chance * lines);
      chanceOfRun *= goesOn;
    }
    chanceOfWilds *= columns[wilds]!.wild;
  }
  if (symbol === rules.wild) {
    mean += chanceOfWilds * rules.payOf(symbol, COLS);
    hear?.(symbol, COLS, chanceOfWilds * lines);
  }
  // Every line has one cell in each column, so all have the same mean.
  return mean * lines;
}

/** The ways are a product over independent columns, so their mean is the product of the columns' means. */
function meanWaysPay(rules: Rulebook, symbol: number, columns: readonly CellOdds[], hear?: Listener): number {
  let mean = 0;
  let allWays = 1;
  let wildWays = symbol === rules.wild ? 0 : 1;
  columns.forEach(({ own, wild }, col) => {
    allWays *= ROWS * (own + wild);
    wildWays *= ROWS * wild;
    const next = columns[col + 1];
    const endsHere = next ? (1 - next.own - next.wild) ** ROWS : 1;
    const ways = (allWays - wildWays) * endsHere;
    mean += ways * rules.payOf(symbol, col + 1);
    hear?.(symbol, col + 1, ways);
  });
  return mean;
}
