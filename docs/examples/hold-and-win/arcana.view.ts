import { defineView, phase, swell } from "arcana-engine/define";
import type game from "./arcana.game.ts";
import BELL from "./art/bell.svg";
import CHERRY from "./art/cherry.svg";
import CLOVER from "./art/clover.svg";
import COIN from "./art/coin.svg";
import CROWN from "./art/crown.svg";
import GRAPES from "./art/grapes.svg";
import LEMON from "./art/lemon.svg";
import WILD from "./art/wild.svg";

const GOLD = "#ffc94d";
/** Positions go on past the grid's edge. This one is to the right of its top row. */
const JACKPOT_SIGN = { col: 5.95, row: 0.3 };

export default defineView<typeof game>({
  images: { BELL, CHERRY, CLOVER, COIN, CROWN, GRAPES, LEMON, WILD },
  features: { RESPINS: { symbol: "COIN" } },

  /** The jackpot is always on show, and the respins say how near it is. */
  rest(scene, { state, config }) {
    const jackpot = config.features.respins.jackpot * (state.round?.bet ?? config.lineBets);
    scene.label(JACKPOT_SIGN, "JACKPOT", { colour: GOLD, size: 0.14 });
    scene.label({ ...JACKPOT_SIGN, row: JACKPOT_SIGN.row + 0.38 }, jackpot, { colour: GOLD, size: 0.26 });
    if (!state.freeSpins) return;
    const cells = state.grid.flat();
    scene.subtitle = `${cells.filter((cell) => cell?.held).length} OF ${cells.length} COINS HELD`;
  },

  effects: {
    /** A wave runs through the coins, and the sign over them grows. */
    jackpot(scene, { event, cells, t, hold }) {
      if (event.type !== "JackpotWon") return;
      for (const cell of cells) {
        const lift = swell(cell.t);
        scene.pose(cell, { scale: 1 + 0.2 * lift, alpha: 1 - 0.5 * phase(t, 0.3, 0.5) * hold });
        scene.glow(cell, { alpha: 0.8 * lift });
      }
      const alpha = phase(t, 0.2, 0.4) * hold;
      scene.label({ col: 2, row: 1 }, "JACKPOT", { size: 0.5, alpha });
      scene.label({ col: 2, row: 2 }, Math.round(event.payout * phase(t, 0.2, 0.9)), { size: 0.6, alpha });
    },
  },

  explain: {
    CoinsHeld: ({ cells, respins }, { before }) => ({
      text: `Coins stay until the respins end, and each new one sets the count back to ${respins}.`,
      lines: [
        { label: "newly held", detail: `${cells.length}`, cells },
        { label: "respins left", detail: `${before.freeSpins?.left} → ${respins}`, marked: true },
      ],
    }),
  },
});
