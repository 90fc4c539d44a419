import { defineView, phase } from "../../../define/index.ts";
import { labelChoice } from "../chosen.ts";
import type { Tarot } from "../game.ts";

export const cupsView = defineView<Tarot>({
  features: { CUPS: { numeral: "ACE" } },
  rules: {
    CUPS: ({ features: { cups } }) =>
      `The most common low symbol turns premium: up to ${cups.two.limit} of it from two reels, and ${cups.threeOrMore.limit} from three or more.`,
  },
  rest: labelChoice("CUPS", "CONVERTS"),
  effects: {
    /** The LOW that is chosen lights up wherever it stands. */
    choose(scene, { event, after, t, hold, colour }) {
      if (event.type !== "LowChosen") return;
      for (const cell of after.grid.flat()) {
        if (cell?.symbolId === event.symbol)
          scene.outline(cell, { colour, style: "glowing", alpha: phase(t, 0.5, 1) * hold });
      }
    },
  },
});
