// The slot's pays and rules, in a player's words. Each feature's are in its own view.
import { defineView } from "../../define/index.ts";
import { onWins, paysByCount } from "../../kit/raw-view.ts";
import { SHORTEST_RUN, payOf, symbolOf } from "./config/symbols.ts";
import { COLS, TRIGGER_COLUMNS } from "./constants.ts";
import type { Tarot } from "./game.ts";

export const slotRules = defineView<Tarot>({
  pays(id, config) {
    const symbol = symbolOf(config, id)!;
    // A feature that takes Death's place may have other settings.
    const thresholds: unknown = config.features.death.thresholds;
    const longest = COLS + (Array.isArray(thresholds) ? thresholds.length : 0);
    return paysByCount(
      Array.from({ length: longest }, (_, at) => payOf(symbol, at + 1)),
      longest,
    );
  },
  rules: {
    Wins: ({ paySystem, paylines }) => [onWins(paySystem, paylines.length), `A win needs ${SHORTEST_RUN} reels.`],
    WILD: () => "Stands in for any symbol, a tarot too.",
    Tarots: () => [
      `A tarot fills its reel, and pays like any symbol. The same tarot on ${TRIGGER_COLUMNS} or more reels starts its feature, and those reels turn to premium symbols.`,
      "Only one feature starts in a spin, and none in a free spin.",
    ],
  },
});
