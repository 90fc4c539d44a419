// The tarot slot as it is. A game of your own goes here.
export { tarot as default } from "arcana-engine/games";
