import { layParts, NO_CONFIG, type PartOf } from "../../../define/raw.ts";
import { shapeWith, type ReelsConfig } from "../config.ts";

/** Checked, frozen and with its defaults, as any user's config is. */
export function presetOf(config: PartOf<ReelsConfig>): ReelsConfig {
  return layParts(shapeWith([]), NO_CONFIG, [config]) as ReelsConfig;
}

/** Each strip from its symbols, with spaces between. */
export function stripsOf(...strips: readonly string[]): string[][] {
  return strips.map((strip) => strip.split(/\s+/));
}
