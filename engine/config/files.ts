import type { ConfigPart } from "./layers.ts";
import type { Config } from "./schema.ts";

/** The files of a config folder, in the order in which they are laid over a preset. */
export const CONFIG_FILES = ["symbols.json", "paytable.json", "tarots.json"] as const;

/** A config as the three files of a folder. Laid over any preset in order, they give it back. */
export function splitConfig(config: Config): Record<(typeof CONFIG_FILES)[number], ConfigPart> {
  const { symbols, paySystem, lineBets, startBalance, paylines, tarots, features, ...rest } = config;
  return {
    // What follows from `tier` is left out, so that a tier is changed in one place.
    "symbols.json": {
      ...rest,
      pools: undefined,
      symbols: symbols.map((symbol) => ({ ...symbol, payValues: undefined, isTarot: undefined })),
    },
    "paytable.json": {
      paySystem,
      lineBets,
      startBalance,
      symbols: symbols.map(({ id, payValues }) => ({ id, payValues })),
      paylines,
    },
    "tarots.json": { tarots, features },
  };
}
