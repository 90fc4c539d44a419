import { LIMITS, NONE } from "../define/raw.ts";

/** A list of symbols for each column. */
export type Strips = readonly (readonly string[])[];

export const STOP_DRAW = "reels.stop";

/** One strip, in the raw board's symbols. */
export class Reel {
  readonly length: number;
  /** It runs on past its end, so that no window need wrap. */
  readonly symbols: Uint8Array;
  /** The same, to be read four at a time. */
  readonly quads: DataView;

  constructor(strip: readonly number[]) {
    this.length = strip.length;
    this.symbols = Uint8Array.from({ length: strip.length + LIMITS.side }, (_, at) => strip[at % strip.length]!);
    this.quads = new DataView(this.symbols.buffer);
  }

  /** How many of a symbol it shows at a stop. */
  countAt(stop: number, rows: number, symbol: number): number {
    let count = 0;
    for (let row = 0; row < rows; row++) if (this.symbols[stop + row] === symbol) count++;
    return count;
  }

  /** For a count of 0, 1, 2… of a symbol, the stops that show so many. */
  stopsByCount(rows: number, symbol: number): number[][] {
    const stops = Array.from({ length: rows + 1 }, (): number[] => []);
    for (let stop = 0; stop < this.length; stop++) stops[this.countAt(stop, rows, symbol)]!.push(stop);
    return stops;
  }
}

export function reelsOf(strips: Strips, symbolOf: (id: string) => number): Reel[] {
  return strips.map((strip, col) => {
    if (strip.length === 0) throw new RangeError(`the strip of column ${col} is empty.`);
    const symbols = strip.map(symbolOf);
    if (symbols.includes(NONE)) throw new RangeError(`the strip of column ${col} holds null, which is no symbol.`);
    return new Reel(symbols);
  });
}
