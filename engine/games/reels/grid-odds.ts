// What a grid pays on average, on lines and on ways, where each reel rests on its own.
import { total, type ExactPay } from "../../define/raw.ts";
import { NO_SYMBOL, type Paytable, type Reel } from "../../kit/index.ts";

const CERTAIN = 1 - 1e-12;

/** A reel that rests on one of some stops, each as likely. */
export class Resting {
  /** That it does. */
  readonly chance: number;
  private readonly reel: Reel;
  private readonly stops: readonly number[];
  /** By row and then by symbol, how many of the stops put it there. */
  private readonly counts: readonly (readonly number[])[];

  constructor(reel: Reel, rows: number, stops: readonly number[] = [...Array(reel.length).keys()]) {
    this.reel = reel;
    this.stops = stops;
    this.chance = stops.length / reel.length;
    this.counts = Array.from({ length: rows }, (_, row) => {
      const counts: number[] = [];
      for (const stop of stops) counts[reel.symbols[stop + row]!] = (counts[reel.symbols[stop + row]!] ?? 0) + 1;
      return counts;
    });
  }

  shareAt(row: number, symbol: number): number {
    return (this.counts[row]![symbol] ?? 0) / this.stops.length;
  }

  /** How many of a symbol it shows, on average. */
  meanOf(symbol: number): number {
    return total(this.counts, (counts) => counts[symbol] ?? 0) / this.stops.length;
  }

  chanceOfNo(...symbols: readonly number[]): number {
    const { reel, stops, counts } = this;
    const lacks = (stop: number): boolean => symbols.every((symbol) => reel.countAt(stop, counts.length, symbol) === 0);
    return stops.filter(lacks).length / stops.length;
  }
}

/** What one payline pays. */
export function paysOfLine(table: Paytable, reels: readonly Resting[], line: readonly number[]): ExactPay[] {
  const sharesOf = (symbol: number): number[] => reels.map((reel, col) => reel.shareAt(line[col]!, symbol));
  const wild = sharesOf(table.wild);
  const shares = table.ordinary.map(sharesOf);
  const scatter = sharesOf(table.scatter);
  const pays: ExactPay[] = [];
  let leading = 1;
  for (let wilds = 0; wilds <= reels.length; leading *= wild[wilds++] ?? 0) {
    const alone = wilds === 0 || table.wild === NO_SYMBOL ? 0 : table.payOf(table.wild, wilds);
    let hitsAlone = leading * (scatter[wilds] ?? 1);
    const contest = (symbol: number, count: number, hits: number, multiplier: number): void => {
      const pay = table.payOf(symbol, count);
      if (alone > pay * multiplier) hitsAlone += hits;
      else if (pay > 0) pays.push({ symbol, count, hits, pay, multiplier });
    };
    table.ordinary.forEach((symbol, at) => {
      const own = shares[at]!;
      // The chances of the run so far: with no wild, and with one or more.
      let pure = wilds === 0 ? own[0]! : 0;
      let mixed = wilds === 0 ? 0 : leading * (own[wilds] ?? 0);
      for (let run = wilds + 1; run <= reels.length; run++) {
        const [nextOwn, nextWild] = [own[run] ?? 0, wild[run] ?? 0];
        // On a strip of nothing else, rounding must not leave a chance that the run ends.
        const goesOn = nextOwn + nextWild >= CERTAIN ? 1 : nextOwn + nextWild;
        contest(symbol, run, (1 - goesOn) * pure, 1);
        contest(symbol, run, (1 - goesOn) * mixed, table.wildMultiplier);
        mixed = mixed * goesOn + pure * nextWild;
        pure *= nextOwn;
      }
    });
    if (alone > 0) pays.push({ symbol: table.wild, count: wilds, hits: hitsAlone, pay: alone, multiplier: 1 });
  }
  return pays;
}

/** The mean of a product of columns is the product of their means. */
export function paysOfWays(table: Paytable, reels: readonly Resting[]): ExactPay[] {
  const paysOfSymbol = (symbol: number, standIn: number): ExactPay[] => {
    let [all, ofStandIns] = [1, 1];
    return reels.map((reel, col) => {
      all *= reel.meanOf(symbol) + reel.meanOf(standIn);
      ofStandIns *= reel.meanOf(standIn);
      const hits = (all - ofStandIns) * (reels[col + 1]?.chanceOfNo(symbol, standIn) ?? 1);
      return { symbol, count: col + 1, hits, pay: table.payOf(symbol, col + 1), multiplier: 1 };
    });
  };
  const ofWild = table.wild === NO_SYMBOL ? [] : paysOfSymbol(table.wild, NO_SYMBOL);
  return [...ofWild, ...table.ordinary.flatMap((symbol) => paysOfSymbol(symbol, table.wild))];
}
