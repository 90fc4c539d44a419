import type { Feature } from "../../config/vocabulary.ts";
import { playCups } from "./cups.ts";
import { playDeath } from "./death.ts";
import type { FeatureRule } from "./feature.ts";
import { playFool } from "./fool.ts";
import { playLovers } from "./lovers.ts";
import { playPriestess } from "./priestess.ts";

export const FEATURE_RULES: Readonly<Record<Feature, FeatureRule>> = {
  FOOL: playFool,
  CUPS: playCups,
  LOVERS: playLovers,
  PRIESTESS: playPriestess,
  DEATH: playDeath,
};
