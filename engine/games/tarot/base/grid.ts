import { Grid } from "../../../define/raw.ts";

/** Of four cells from `first`, those that hold the symbol, as bits. */
const matchFour = (quads: DataView, first: number, symbol: number): number => {
  const differences = quads.getInt32(first, true) ^ Math.imul(symbol, 0x01010101);
  // A byte keeps its top bit only where nothing is taken from it. The product gathers those four bits.
  const tops = ((0x80808080 | 0) - differences) & 0x80808080;
  return (Math.imul(tops, 0x00204081) >>> 28) << first;
};

export class TarotGrid extends Grid {
  /** The cells that hold a symbol, as bits. For a full 5×3 grid only. It compares four cells at a time. */
  bitsOf(symbol: number): number {
    const { quads } = this;
    const first = matchFour(quads, 0, symbol) | matchFour(quads, 4, symbol);
    return (first | matchFour(quads, 8, symbol) | matchFour(quads, 12, symbol)) & 0x7fff;
  }
}
