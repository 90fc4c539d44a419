import { lowestBit, MOST_CELLS } from "../define/raw.ts";
import type { Payer } from "./payer.ts";
import { lineSetsOf, type LineSet, type Paylines } from "./paylines.ts";
import { NO_SYMBOL, SYMBOL_SLOTS } from "./paytable.ts";
import { LineWon } from "./wins.ts";

/** For each cell of the first three columns, the symbols that it can stand for. Shared between calls. */
const standsFor = new Int32Array(MOST_CELLS);

/** All bits if a set has this member, and else none, so that it can be chosen by with no branch. */
const ifHas = (set: number, member: number): number => (set << ~member) >> 31;

/**
 * Each payline pays once: the better of its leading wilds alone, and the run of its first other symbol. The first three
 * columns rule out most symbols, and then most lines, so few are walked.
 */
export class LinePays {
  private readonly payer: Payer;
  private readonly paylines: Paylines;
  /** By symbol, one bit, and for the wild every symbol's. Past 32 they share bits, which only has more lines walked. */
  private readonly bits = new Int32Array(SYMBOL_SLOTS);
  /** The symbols that pay for so short a run. */
  private readonly paysForOne: number;
  private readonly paysForTwo: number;
  private sets: readonly LineSet[] = [];
  /** The grid that those were traced on. A feature may resize it. */
  private cols = 0;
  private rows = 0;

  constructor(payer: Payer) {
    const { paylines } = payer.spin.config;
    if (!paylines) throw new RangeError("payLines needs a config with paylines.");
    const { table } = payer;
    const { ordinary, wild } = table;
    const onLines = wild === NO_SYMBOL ? ordinary : [...ordinary, wild];
    const setOf = (symbols: readonly number[]): number => symbols.reduce((set, symbol) => set | (1 << symbol), 0);
    for (const symbol of onLines) this.bits[symbol] = symbol === wild ? setOf(onLines) : 1 << symbol;
    this.payer = payer;
    this.paylines = paylines;
    this.paysForOne = setOf(onLines.filter((symbol) => table.payOf(symbol, 1) > 0));
    this.paysForTwo = setOf(onLines.filter((symbol) => table.payOf(symbol, 2) > 0));
  }

  pay(): number {
    const contenders = this.contenders();
    return contenders === 0 ? 0 : this.payContenders(contenders);
  }

  /** The symbols that are in enough of the first three columns to pay. */
  private contenders(): number {
    const { bits } = this;
    const { symbols, rows } = this.payer.grid;
    let first = 0;
    let second = 0;
    let third = 0;
    for (let row = 0; row < rows; row++) {
      first |= standsFor[row] = bits[symbols[row]!]!;
      second |= standsFor[rows + row] = bits[symbols[rows + row]!]!;
      third |= standsFor[2 * rows + row] = bits[symbols[2 * rows + row]!]!;
    }
    return first & (this.paysForOne | (second & (this.paysForTwo | third)));
  }

  private payContenders(contenders: number): number {
    const { grid } = this.payer;
    if (grid.cols !== this.cols || grid.rows !== this.rows) this.trace();
    const { sets } = this;
    let won = 0;
    for (let at = 0; at < sets.length; at++) {
      const set = sets[at]!;
      let lines = 0;
      for (let left = contenders; left !== 0; left &= left - 1) lines |= this.openedBy(lowestBit(left), set);
      for (; lines !== 0; lines &= lines - 1) won += this.payLine(set, lowestBit(lines));
    }
    return won;
  }

  /** The lines on which a symbol runs far enough into the first three columns to pay. */
  private openedBy(symbol: number, { through }: LineSet): number {
    const { rows } = this;
    let first = 0;
    let second = 0;
    let third = 0;
    for (let row = 0; row < rows; row++) {
      first |= through[row]! & ifHas(standsFor[row]!, symbol);
      second |= through[rows + row]! & ifHas(standsFor[rows + row]!, symbol);
      third |= through[2 * rows + row]! & ifHas(standsFor[2 * rows + row]!, symbol);
    }
    return first & (ifHas(this.paysForOne, symbol) | (second & (ifHas(this.paysForTwo, symbol) | third)));
  }

  private payLine({ first, paths }: LineSet, line: number): number {
    const { payer } = this;
    const { table, cells, spin } = payer;
    const { symbols } = payer.grid;
    const { wild } = table;
    const path = paths[line]!;
    let wilds = 0;
    while (wilds < path.length && symbols[path[wilds]!] === wild) wilds++;
    const symbol = wilds < path.length ? symbols[path[wilds]!]! : wild;
    let run = 0;
    let hasWild = 0;
    for (; run < path.length; run++) {
      const held = symbols[(cells[run] = path[run]!)];
      if ((+(held === symbol) | +(held === wild)) === 0) break;
      hasWild |= +(held === wild);
    }
    const boost = hasWild ? table.wildMultiplier : 1;
    const alone = wilds > 0 ? table.payOf(wild, wilds) : 0;
    const together = run >= table.least[symbol]! ? table.payOf(symbol, run) * boost : 0;
    if (alone === 0 && together === 0) return 0;
    const isAlone = alone > together;
    const paid = isAlone ? wild : symbol;
    const count = isAlone ? wilds : run;
    const payout = payer.pay(LineWon, paid, isAlone ? alone : together, count);
    if (spin.log) {
      const tail = !isAlone && boost > 1 ? { wildMultiplier: boost } : undefined;
      payer.record(LineWon, { line: first + line, symbol: spin.ids[paid], count }, count, payout, tail);
    }
    return payout;
  }

  private trace(): void {
    const { grid } = this.payer;
    this.sets = lineSetsOf(this.paylines, grid);
    this.cols = grid.cols;
    this.rows = grid.rows;
  }
}
