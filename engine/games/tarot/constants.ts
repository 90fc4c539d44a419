/** The grid of a paid spin. */
export const COLS = 5;
export const ROWS = 3;
export const HEIGHTS: readonly number[] = new Array<number>(COLS).fill(ROWS);

/** What the slot's fast paths rest on, within the limits of any game. */
export const TAROT_LIMITS = { symbols: 32, paylines: 100, freeSpins: 100 } as const;

/** The tarot chance is drawn in millionths, so `chancePercent` is exact to four decimals. */
export const CHANCE_SCALE = 1_000_000;

/** The fewest columns of one tarot that trigger its feature. */
export const TRIGGER_COLUMNS = 2;

export function tarotOf(feature: string): string {
  return `T_${feature}`;
}
