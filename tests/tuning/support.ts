import { NO_CONFIG } from "../../engine/config/layers.ts";
import { extendOver } from "../../engine/config/parse.ts";
import { reelsRules } from "../../engine/games/reels/game.ts";

/** Three reels that show one stop each, and pay for three alike. */
export const TINY = {
  game: "reels",
  name: "tiny",
  rows: 1,
  lineBets: 10,
  paySystem: "lines",
  paylines: [[0, 0, 0]],
  symbols: [
    { id: "A", payValues: [0, 0, 400] },
    { id: "B", payValues: [0, 0, 90] },
    { id: "C", payValues: [0, 0, 30] },
  ],
  strips: { base: ["CBCACBCBAC", "BCACBCCABC", "CACBCBACBC"].map((strip) => [...strip]) },
};

export const tinyWith = (...parts: object[]) => ({
  game: reelsRules,
  config: extendOver(reelsRules.shape, NO_CONFIG, TINY, ...parts),
  seed: 1,
  betPerLine: 1,
});

/** A tiny game's figures, from every combination of its stops. */
export function bruteForce({ symbols, strips, lineBets }) {
  const [first, second, third] = strips.base;
  const payOf = (id) => symbols.find((symbol) => symbol.id === id).payValues[2] / lineBets;
  const wins = first.flatMap((a) => second.flatMap((b) => third.map((c) => (a === b && b === c ? payOf(a) : 0))));
  const meanOf = (valueOf) => wins.reduce((sum, win) => sum + valueOf(win), 0) / wins.length;
  const rtp = meanOf((win) => win);
  return { rtp, hitRate: meanOf(Math.sign), deviation: Math.sqrt(meanOf((win) => (win - rtp) ** 2)) };
}
