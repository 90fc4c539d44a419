import { defineGame, field } from "arcana-engine/define";
import { LineWon, payLines } from "arcana-engine/games";
import { COIN, CoinValued, prizesField, valueCoins } from "./coins.ts";
import { respins } from "./respins.ts";

export default defineGame({
  id: "hold-and-win",
  version: "1.0.0",
  title: "Hold and Win",
  grid: { cols: 5, rows: 4 },
  events: [CoinValued, LineWon],
  features: [respins],

  symbol: { weight: field.whole(), payValues: field.optional(field.list(field.whole(), { min: 1 })) },
  settings: {
    paylines: field.list(field.list(field.row())),
    prizes: prizesField,
    coinsToTrigger: field.whole({ min: 1, max: 20, default: 6 }),
  },
  config: {
    lineBets: 10,
    symbols: [
      { id: "WILD", role: "wild", weight: 4, payValues: [0, 0, 30, 150, 750] },
      { id: COIN, role: "scatter", weight: 9 },
      { id: "CROWN", tier: "PREMIUM", weight: 7, payValues: [0, 0, 25, 100, 400] },
      { id: "BELL", tier: "PREMIUM", weight: 10, payValues: [0, 0, 15, 50, 200] },
      { id: "CLOVER", weight: 14, payValues: [0, 0, 10, 25, 100] },
      { id: "GRAPES", weight: 16, payValues: [0, 0, 8, 25, 75] },
      { id: "LEMON", weight: 18, payValues: [0, 0, 6, 20, 50] },
      { id: "CHERRY", weight: 22, payValues: [0, 0, 5, 15, 40] },
      { id: "BLANK", weight: 0 },
    ],
    paylines: [
      [0, 0, 0, 0, 0],
      [1, 1, 1, 1, 1],
      [2, 2, 2, 2, 2],
      [3, 3, 3, 3, 3],
      [0, 1, 2, 1, 0],
      [1, 2, 3, 2, 1],
      [2, 1, 0, 1, 2],
      [3, 2, 1, 2, 3],
      [0, 1, 0, 1, 0],
      [3, 2, 3, 2, 3],
    ],
    prizes: [
      { value: 1, weight: 40 },
      { value: 2, weight: 27 },
      { value: 3, weight: 15 },
      { value: 5, weight: 10 },
      { value: 10, weight: 6 },
      { value: 50, weight: 2 },
    ],
  },

  play(spin) {
    const { symbols, coinsToTrigger } = spin.config;
    spin.land(() => spin.draws.weighted("reels.symbol", symbols));
    const coins = valueCoins(spin);
    payLines(spin);
    if (coins.length >= coinsToTrigger) spin.trigger(respins, coins);
  },
});
