import { freeze } from "immer";
import type { Tier } from "../../../define/raw.ts";
import { FEATURE_SETTINGS } from "../features.ts";
import type { Config } from "../types.ts";
import { poolsOf } from "./pools.ts";
import { withWand } from "./wand-preset.ts";

type PaySystem = Config["paySystem"];

const SYMBOLS: [id: string, tier: Tier, weights: Record<PaySystem, number>, paysFromThree: number[]][] = [
  ["WILD", "WILD", { lines: 5, ways: 5 }, [20, 100, 500]],
  ["COIN", "LOW", { lines: 30, ways: 30 }, [5, 10, 25]],
  ["CUP", "LOW", { lines: 16, ways: 23 }, [10, 20, 50]],
  ["KEY", "LOW", { lines: 12, ways: 20 }, [10, 25, 60]],
  ["SWORD", "LOW", { lines: 9, ways: 17 }, [10, 25, 75]],
  ["RING", "LOW", { lines: 8, ways: 15 }, [15, 30, 100]],
  ["FLEUR", "LOW", { lines: 6, ways: 12 }, [15, 40, 120]],
  ["SKULLCROSS", "PREMIUM", { lines: 4, ways: 8 }, [20, 50, 200]],
  ["DICE", "PREMIUM", { lines: 3, ways: 7 }, [20, 60, 250]],
  ["KING", "PREMIUM", { lines: 3, ways: 6 }, [20, 75, 300]],
  ["ANGEL", "PREMIUM", { lines: 2, ways: 4 }, [20, 100, 400]],
  ["T_FOOL", "TAROT", { lines: 8, ways: 8 }, [15, 30, 75]],
  ["T_CUPS", "TAROT", { lines: 8, ways: 8 }, [15, 30, 75]],
  ["T_LOVERS", "TAROT", { lines: 5, ways: 5 }, [20, 40, 100]],
  ["T_PRIESTESS", "TAROT", { lines: 3, ways: 3 }, [30, 60, 150]],
  ["T_DEATH", "TAROT", { lines: 3, ways: 3 }, [30, 60, 150]],
];

/** Each payline, as its row in every column. */
const PAYLINES = [
  [1, 1, 1, 1, 1],
  [0, 0, 0, 0, 0],
  [2, 2, 2, 2, 2],
  [0, 1, 2, 1, 0],
  [2, 1, 0, 1, 2],
  [0, 1, 0, 1, 0],
  [2, 1, 2, 1, 2],
  [1, 0, 1, 0, 1],
  [1, 2, 1, 2, 1],
  [0, 2, 0, 2, 0],
  [2, 0, 2, 0, 2],
  [0, 0, 1, 1, 2],
  [2, 2, 1, 1, 0],
  [0, 1, 1, 2, 2],
  [2, 1, 1, 0, 0],
  [1, 0, 1, 2, 2],
  [1, 2, 1, 0, 0],
  [2, 2, 1, 0, 1],
  [0, 0, 1, 2, 1],
  [0, 1, 1, 1, 2],
  [2, 1, 1, 1, 0],
  [0, 1, 2, 0, 0],
  [2, 1, 0, 2, 2],
  [0, 0, 1, 0, 0],
  [2, 2, 1, 2, 2],
];

function preset(paySystem: PaySystem, lineBets: number): Config {
  const symbols = SYMBOLS.map(([id, tier, weights, pays]) => ({
    id,
    tier,
    filename: `${id}.${tier === "TAROT" ? "jpg" : "png"}`,
    baseWeight: weights[paySystem],
    payValues: [0, 0, ...pays],
    isTarot: tier === "TAROT",
  }));
  return {
    name: paySystem,
    paySystem,
    lineBets,
    startBalance: 10_000,
    symbols,
    pools: poolsOf(symbols),
    paylines: PAYLINES,
    tarots: {
      chancePercent: 15,
      countWeights: [70, 25, 5],
      priority: ["DEATH", "PRIESTESS", "LOVERS", "FOOL", "CUPS"],
    },
    features: FEATURE_SETTINGS,
  };
}

const lines = preset("lines", 25);

/** The tuned configs that ship with the engine. */
export const presets = freeze({ lines, ways: preset("ways", 50), wand: withWand(lines) } as const, true);
