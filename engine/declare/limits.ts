/** What holds for every game. A game may ask for less. */
export const LIMITS = {
  /** Columns of a grid, and rows of a column. */
  side: 12,
  symbols: 200,
  features: 50,
  eventTypes: 200,
  /** Default cues, of all of a game's events together. */
  cues: 400,
  /** Spins after the paid one. */
  spins: 1_000,
  totalWeight: 2_000_000,
  seed: 2 ** 32 - 1,
  nameLength: 200,
} as const;
