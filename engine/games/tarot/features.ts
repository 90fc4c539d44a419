import { cups, CUPS_SETTINGS } from "./cups/rule.ts";
import { death } from "./death/rule.ts";
import { DEATH_SETTINGS } from "./death/settings.ts";
import { fool, FOOL_SETTINGS } from "./fool/rule.ts";
import { lovers, LOVERS_SETTINGS } from "./lovers/rule.ts";
import { priestess, PRIESTESS_SETTINGS } from "./priestess/rule.ts";

/** Their order is that of their settings in a config, and of their figures in a simulation. */
export const FEATURES = [fool, cups, lovers, priestess, death] as const;

/** As the presets have them. */
export const FEATURE_SETTINGS = {
  fool: FOOL_SETTINGS,
  cups: CUPS_SETTINGS,
  lovers: LOVERS_SETTINGS,
  priestess: PRIESTESS_SETTINGS,
  death: DEATH_SETTINGS,
};
