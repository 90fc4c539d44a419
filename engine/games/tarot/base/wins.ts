import { lowestBit } from "../../../define/raw.ts";
import { TAROT_LIMITS } from "../constants.ts";
import { LINES_PER_SET } from "./paylines.ts";
import type { Rulebook } from "./rulebook.ts";

/** Marks a ways win, in place of a payline. */
export const NO_LINE = -1;

/** One win, as its event tells it. */
export interface Win {
  readonly symbol: number;
  readonly run: number;
  readonly line: number;
  readonly ways: number;
  /** In line bets. */
  readonly pay: number;
}

/** What one symbol won: on its ways, or on a set of paylines. */
class Award {
  symbol = 0;
  /** In line bets. */
  pay = 0;
  /** The line that bit 0 of the sets stands for, or NO_LINE. */
  firstLine = NO_LINE;
  /** The lines on which it runs to at least 3, at least 4, and 5. */
  threes = 0;
  fours = 0;
  fives = 0;
  /** Only for ways. */
  run = 0;
  ways = 0;
}

const MOST_AWARDS = 1 + TAROT_LIMITS.paylines + TAROT_LIMITS.symbols * Math.ceil(TAROT_LIMITS.paylines / LINES_PER_SET);

/** One spin's wins. The next spin writes over them, so paying allocates nothing. A win of 0 is no win. */
export class Wins {
  awardCount = 0;
  /** In line bets. */
  total = 0;
  private readonly awards = Array.from({ length: MOST_AWARDS }, () => new Award());

  clear(): void {
    this.awardCount = 0;
    this.total = 0;
  }

  awardAt(index: number): { readonly symbol: number; readonly pay: number } {
    return this.awards[index]!;
  }

  addWays(symbol: number, pay: number, run: number, ways: number): void {
    const award = this.add(symbol, pay, NO_LINE);
    award.run = run;
    award.ways = ways;
  }

  addLines(symbol: number, pay: number, firstLine: number, threes: number, fours: number, fives: number): void {
    const award = this.add(symbol, pay, firstLine);
    award.threes = threes;
    award.fours = fours;
    award.fives = fives;
  }

  /** The wins one by one, in the order of their events. */
  list(rules: Rulebook): Win[] {
    const wins: Win[] = [];
    for (let at = 0; at < this.awardCount; at++) {
      const { symbol, pay, firstLine, threes, fours, fives, run, ways } = this.awards[at]!;
      if (firstLine === NO_LINE) {
        wins.push({ symbol, run, line: NO_LINE, ways, pay });
        continue;
      }
      for (let left = threes; left !== 0; left &= left - 1) {
        const bit = lowestBit(left);
        const lineRun = 3 + ((fours >>> bit) & 1) + ((fives >>> bit) & 1);
        const win = { symbol, run: lineRun, line: firstLine + bit, ways: 1, pay: rules.payOf(symbol, lineRun) };
        if (win.pay > 0) insertByLine(wins, win);
      }
    }
    return wins;
  }

  private add(symbol: number, pay: number, firstLine: number): Award {
    const award = this.awards[this.awardCount]!;
    // An award of 0 is written over by the next. That takes no branch, which could not be foreseen.
    this.awardCount += +(pay !== 0);
    award.symbol = symbol;
    award.pay = pay;
    award.firstLine = firstLine;
    this.total += pay;
    return award;
  }
}

function insertByLine(wins: Win[], win: Win): void {
  let at = wins.push(win) - 1;
  for (; at > 0 && wins[at - 1]!.line > win.line; at--) wins[at] = wins[at - 1]!;
  wins[at] = win;
}
