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

export default defineView<typeof game>({
  images: { BELL, CHERRY, CLOVER, COIN, CROWN, GRAPES, LEMON, WILD },
  features: { RESPINS: { symbol: "COIN" } },

  /** What a build tells its player. */
  rules: {
    RESPINS: ({ coinsToTrigger, features: { respins } }) => [
      `${coinsToTrigger} or more coins start ${respins.respins} respins. Coins stay, and each new one resets the count.`,
      `At the end every coin pays its prize, and a full grid also the jackpot of ${respins.jackpot} bets.`,
    ],
  },

  /** The jackpot is always on show, and the respins say how near it is. */
  rest(scene, { state, config }) {
    scene.readout("Jackpot", config.features.respins.jackpot * (state.round?.bet ?? config.lineBets));
    if (!state.freeSpins) return;
    const cells = state.grid.flat();
    scene.subtitle = `${cells.filter((cell) => cell?.symbolId === "COIN").length} OF ${cells.length} COINS`;
  },

  effects: {
    /** A wave runs through the coins, and the amount counts up over them. */
    jackpot(scene, { event, cells, t, hold, play }) {
      if (event.type !== "JackpotWon") return;
      play("caption");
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
