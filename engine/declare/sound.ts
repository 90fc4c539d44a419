/** The sounds that the studio makes itself. A cue names one as `stock:thud`. */
export const STOCK_SOUNDS = [
  ...["stock:click", "stock:flick", "stock:pop", "stock:thud", "stock:whoosh", "stock:slice", "stock:rumble"],
  ...["stock:bell", "stock:chime", "stock:coin", "stock:coins", "stock:sparkle", "stock:swell", "stock:fanfare"],
] as const;

export type StockSound = (typeof STOCK_SOUNDS)[number];

export function isStockSound(sound: string): sound is StockSound {
  return (STOCK_SOUNDS as readonly string[]).includes(sound);
}
