import { MOST_CELLS, type AnyConfig } from "../define/raw.ts";

interface PayingSymbol {
  readonly id: string;
  readonly role?: string | undefined;
  /** In line bets, for a count of 1, 2, 3… A scatter's are in whole bets. */
  readonly payValues?: readonly number[] | undefined;
  /** Of the wild, on a line that it completes. */
  readonly winMultiplier?: number | undefined;
}

export interface PayingConfig extends AnyConfig {
  readonly symbols: readonly PayingSymbol[];
}

/** What a list of pays, awards or multipliers gives for a count. Its last entry serves for any more, and 0 gives 0. */
export function entryFor(list: readonly number[] | undefined, count: number): number {
  return list === undefined || count === 0 ? 0 : (list[Math.min(count, list.length) - 1] ?? 0);
}

/** The wild or the scatter of a game that has none. No cell holds it. */
export const NO_SYMBOL = -1;

/** All that a cell of the raw board can hold, the marks of an empty cell too. */
export const SYMBOL_SLOTS = 256;

const COUNTS = MOST_CELLS + 1;

/** A config's pays, by the raw board's symbols. */
export class Paytable {
  readonly wild: number;
  readonly scatter: number;
  readonly wildMultiplier: number;
  /** The symbols with no role. */
  readonly ordinary: readonly number[];
  /** By symbol: the least count for which an ordinary one pays. For all else, more than a grid holds. */
  readonly least = new Uint8Array(SYMBOL_SLOTS).fill(COUNTS);
  private readonly pays: Float64Array;

  constructor({ symbols }: PayingConfig) {
    this.wild = symbols.findIndex(({ role }) => role === "wild");
    this.scatter = symbols.findIndex(({ role }) => role === "scatter");
    this.wildMultiplier = symbols[this.wild]?.winMultiplier ?? 1;
    this.ordinary = [...symbols.keys()].filter((symbol) => symbols[symbol]!.role === undefined);
    this.pays = new Float64Array(symbols.length * COUNTS);
    symbols.forEach(({ role, payValues }, symbol) => {
      for (let count = MOST_CELLS; count > 0; count--) {
        const pay = (this.pays[symbol * COUNTS + count] = entryFor(payValues, count));
        if (pay > 0 && role === undefined) this.least[symbol] = count;
      }
    });
  }

  payOf(symbol: number, count: number): number {
    return this.pays[symbol * COUNTS + count]!;
  }
}
