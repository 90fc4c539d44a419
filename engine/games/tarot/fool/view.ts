import { defineView, lerp, phase } from "../../../define/index.ts";
import { counted } from "../../../define/raw.ts";
import type { Tarot } from "../game.ts";

export const foolView = defineView<Tarot>({
  features: { FOOL: { title: "The Fool", numeral: "0" } },
  rules: {
    FOOL: ({ features: { fool } }) => [
      `Wilds land on his reels, up to ${fool.wildCap} in all.`,
      `The spin pays ×${fool.two.multiplier} from two reels, and ×${fool.threeOrMore.multiplier} from three or more.`,
    ],
  },
  effects: {
    /** The wilds that each column is granted rise over it. */
    choose(scene, { event, after, t, hold, colour }) {
      if (event.type !== "WildsRolled") return;
      for (const [at, col] of (after.spin?.feature?.columns ?? []).entries()) {
        const shown = phase(t, at * 0.12, at * 0.12 + 0.3);
        const words = counted(event.granted[at] ?? 0, "WILD", "WILDS");
        scene.label({ col, row: lerp(1.5, 1, shown) }, words, { colour, size: 0.15, alpha: shown * hold });
      }
    },
  },
});
