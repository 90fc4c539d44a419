import { defineView } from "../../../define/index.ts";
import type { Tarot } from "../game.ts";

export const foolExplained = defineView<Tarot>({
  explain: {
    WildsRolled: (e, { config, before }) => ({
      text: `The Fool rolls wilds for each of its columns. The cap of ${config.features.fool.wildCap} is spent from left to right.`,
      lines: e.rolled.map((rolled, at) => ({
        label: `column ${before.spin?.feature?.columns[at] ?? "?"}: ${rolled} rolled`,
        detail: `${e.granted[at]} granted`,
      })),
    }),
  },
});
