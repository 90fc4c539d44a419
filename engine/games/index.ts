// arcana-engine/games: the built-in games, and their helpers. Whatever is exported here keeps working in every later release.
export { tarot } from "./tarot/game.ts";
export { drawPremium, drawSymbol, landReels, revealPremiums } from "./tarot/helpers.ts";
export { LineWon, payLines } from "../kit/index.ts";
