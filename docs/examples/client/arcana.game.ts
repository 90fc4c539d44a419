// The tarot slot as it is. A game of your own goes here, with its own rounds in picture.test.ts.
export { tarot as default } from "arcana-engine/games";
