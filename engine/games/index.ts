// arcana-engine/games: the built-in games, and their helpers. Whatever is exported here keeps working in every later release.
export { tarot } from "./tarot/game.ts";
export { drawPremium, drawSymbol, landReels, revealPremiums } from "./tarot/helpers.ts";
export type { ReelsConfig } from "./reels/config.ts";
export { reelsFrom } from "./reels/from-files.ts";
export { reels } from "./reels/game.ts";
export { payReels } from "./reels/rule.ts";
export { freeSpinsMode, landStrips, triggerOnScatters, tumble } from "../kit/index.ts";
export { payAnywhere, payClusters, payLines, payScatters, payWays } from "../kit/index.ts";
export { AnywhereWon, ClusterWon, LineWon, ScattersWon, WaysWon } from "../kit/index.ts";
export { MaxWinReached, ScatterAwaited, SpinsRetriggered, TUMBLE_EVENTS } from "../kit/index.ts";
