import {
  defineFeature,
  event,
  field,
  hold,
  pay,
  setSpinsLeft,
  type Figure,
  type Position,
  type Spin,
} from "arcana-engine/define";
import { COIN, valueCoins, type Prizes } from "./coins.ts";

export const CoinsHeld = event("CoinsHeld", {
  fields: { cells: field.cells(), respins: field.whole() },
  does: [hold("cells"), setSpinsLeft("respins")],
  says: "{cells} held, with {respins} respins to go",
});

export const CoinPaid = event("CoinPaid", {
  fields: { cell: field.cell(), symbol: field.symbol(), payout: field.whole() },
  does: [pay({ at: "cell", symbol: "symbol", payout: "payout" })],
  says: "the coin on {cell} pays {payout}",
  cues: [{ effect: "win", lane: "Wins", duration: 250 }],
});

export const JackpotWon = event("JackpotWon", {
  fields: { cells: field.cells(), payout: field.whole() },
  does: [pay({ at: "cells", payout: "payout" })],
  says: "the grid is full: the jackpot pays {payout}",
  cues: [
    { effect: "jackpot", standIn: "win", lane: "Wins", duration: 1000, stagger: 50 },
    { effect: "sparkle", lane: "Flourish", duration: 900, stagger: 40 },
  ],
});

const FinalCoins: Figure = { id: "finalCoins", title: "Coins when the respins end", label: "Coins" };

/** Respins: the coins are held, and a new one resets the count. They all pay at the end, and a full grid a jackpot. */
export const respins = defineFeature({
  id: "RESPINS",
  title: "Respins",
  colour: "#ffc94d",
  events: [CoinsHeld, CoinPaid, JackpotWon],
  figures: [FinalCoins],
  settings: {
    respins: field.whole({ min: 1, max: 20, default: 3 }),
    coinChance: field.whole({ max: 1000, default: 70, about: "For each empty cell, in thousandths." }),
    jackpot: field.whole({ default: 1000, about: "In bets." }),
  },

  play(spin: Spin<{ prizes: Prizes }>, trigger, settings) {
    const { board, draws } = spin;
    const isFull = (): boolean => board.cellsOf(COIN).length === board.cells.length;
    const holdCoins = (cells: readonly Position[]): void => {
      if (cells.length > 0) spin.emit(CoinsHeld, { cells, respins: settings.respins });
    };

    return {
      mode: {
        spins: settings.respins,
        start: () => holdCoins(trigger.cells),
        stepSpin() {
          spin.land(() => (draws.happens("respins.coin", settings.coinChance, 1000) ? COIN : "BLANK"));
          holdCoins(valueCoins(spin));
        },
        isFinished: () => spin.spinsLeft === 0 || isFull(),
        finish() {
          const coins = board.cellsOf(COIN);
          for (const cell of coins)
            spin.emit(CoinPaid, { cell, symbol: COIN, payout: Number(board.valueAt(cell, "prize")) });
          if (isFull()) spin.emit(JackpotWon, { cells: coins, payout: settings.jackpot * spin.bet });
          spin.tally(FinalCoins, coins.length);
        },
      },
    };
  },
});
