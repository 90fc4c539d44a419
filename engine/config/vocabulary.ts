export const TIERS = ["WILD", "LOW", "PREMIUM", "TAROT"] as const;
export type Tier = (typeof TIERS)[number];

/** The tiers that a Lovers bond comes from, in the order in which their weights are read. */
export const BOND_TIERS = ["LOW", "PREMIUM", "WILD"] as const;

/** Each feature, with the log version that brought it. Only a log whose config has it on needs that version. */
export const FEATURE_VERSIONS = { FOOL: 1, CUPS: 1, LOVERS: 1, PRIESTESS: 1, DEATH: 1 } as const;
export type Feature = keyof typeof FEATURE_VERSIONS;
export const FEATURES = Object.keys(FEATURE_VERSIONS) as readonly Feature[];

export const MODES = ["BASE", "FEATURE_PRIESTESS", "FEATURE_DEATH"] as const;
export type Mode = (typeof MODES)[number];

/** The grid of a paid spin. Only Death grows it. */
export const COLS = 5;
export const ROWS = 3;

export const LIMITS = {
  symbols: 32,
  paylines: 100,
  freeSpins: 100,
  thresholds: 5,
  slashes: 10,
  totalWeight: 2_000_000,
  seed: 2 ** 32 - 1,
  nameLength: 200,
} as const;

export const MAX_COLS = COLS + LIMITS.thresholds;
export const MAX_ROWS = ROWS + LIMITS.thresholds;

/** The tarot chance is drawn in millionths, so `chancePercent` is exact to four decimals. */
export const CHANCE_SCALE = 1_000_000;

export function tarotOf(feature: Feature): string {
  return `T_${feature}`;
}

/** The feature that a tarot stands for, whether or not a config has it on. */
export function featureOfTarot(symbolId: string): Feature | undefined {
  return FEATURES.find((feature) => tarotOf(feature) === symbolId);
}

export function featureOfMode(mode: Mode): Feature | undefined {
  return FEATURES.find((feature) => `FEATURE_${feature}` === mode);
}

/** `DEATH` or `FEATURE_DEATH` as "Death". */
export function titleOf(name: Feature | Mode): string {
  const word = name.replace("FEATURE_", "");
  return word.charAt(0) + word.slice(1).toLowerCase();
}

/** A feature's settings for the number of columns that triggered it. */
export function scaled<Two, More>(settings: { two: Two; threeOrMore: More }, trigger: { count: number }): Two | More {
  return trigger.count === 2 ? settings.two : settings.threeOrMore;
}

export const NO_WAND = 'this config has no wand. Use the preset "wand", or give the config a "wand" key.';
