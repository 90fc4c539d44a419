import { defineView } from "../../../define/index.ts";
import { counted, formatPosition } from "../../../define/raw.ts";
import type { Tarot } from "../game.ts";
import { gameStateOf } from "../state.ts";

export const priestessExplained = defineView<Tarot>({
  explain: {
    CoverPlaced: (e) => `A mystery cover goes on ${formatPosition(e)}, before the reels land.`,
    CoverRemoved: (e) => `A tarot stays whole, so it throws the cover off ${formatPosition(e)}.`,
    MysteryChosen(e, { before }) {
      const covers = gameStateOf(before).spin?.covers.length;
      return `The mystery symbol is ${e.symbol}. ${covers ? `It goes to ${counted(covers, "cover")}` : "There is no cover to flip"}.`;
    },
    CoverFlipped: (e) => `The cover on ${formatPosition(e)} flips to ${e.to}, in place of the ${e.from} under it.`,
  },
});
