import type { TarotConfig } from "./fields.ts";
import { picturesOf } from "./pools.ts";

/** A config as the three files of a folder. Laid over any preset in order, they give it back. */
export const CONFIG_FILES = {
  // What follows from `tier` is left out, so that a tier is changed in one place.
  "symbols.json": ({ name, pools, symbols, wand }: TarotConfig): object => ({
    name,
    pools: picturesOf(pools, symbols).length > 0 ? { PREMIUM: pools!.PREMIUM } : undefined,
    wand,
    symbols: symbols.map((symbol) => ({ ...symbol, payValues: undefined, isTarot: undefined })),
  }),
  "paytable.json": ({ paySystem, lineBets, startBalance, maxWin, symbols, paylines }: TarotConfig): object => ({
    paySystem,
    lineBets,
    startBalance,
    maxWin,
    symbols: symbols.map(({ id, payValues }) => ({ id, payValues })),
    paylines,
  }),
  "tarots.json": ({ tarots, features }: TarotConfig): object => ({ tarots, features }),
};
