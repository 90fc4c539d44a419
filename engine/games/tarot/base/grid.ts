import { Grid } from "../../../define/raw.ts";

const TOP_BITS = 0x80808080 | 0;

/** Of eight cells from `first`, those that hold a symbol, as bits. `four` has that symbol in each byte. */
const matchEight = (quads: DataView, first: number, four: number): number => {
  // A byte keeps its top bit only where nothing is taken from it. The product gathers those eight bits.
  const low = (TOP_BITS - (quads.getInt32(first, true) ^ four)) & TOP_BITS;
  const high = (TOP_BITS - (quads.getInt32(first + 4, true) ^ four)) & TOP_BITS;
  return Math.imul((low >>> 4) | high, 0x00204081) >>> 24;
};

export class TarotGrid extends Grid {
  /** The cells that hold a symbol, as bits. For a full 5×3 grid only. It compares eight cells at a time. */
  bitsOf(symbol: number): number {
    const { quads } = this;
    const four = Math.imul(symbol, 0x01010101);
    return (matchEight(quads, 0, four) | (matchEight(quads, 8, four) << 8)) & 0x7fff;
  }
}
