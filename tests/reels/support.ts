import { createGame, extendConfig } from "arcana-engine";
import { reels } from "arcana-engine/games";
import "arcana-engine/testing";

export { ofType } from "../../engine/events/turns.ts";
export { cells } from "../support/rounds.ts";

export const SYMBOLS = [
  { id: "W", role: "wild" },
  { id: "S", role: "scatter" },
  { id: "A", payValues: [0, 0, 10, 20] },
  { id: "B", payValues: [0, 0, 3] },
  { id: "x" },
];

/** Strips from their letters: `strips("AAB", "Wx")`. */
export const strips = (...reels: string[]) => reels.map((reel) => [...reel]);

/** A whole config: one row of three reels on one line, with these parts laid over it. */
export function configOf(...parts) {
  const base = { game: "reels", name: "test", rows: 1, lineBets: 2, paySystem: "ways", symbols: SYMBOLS };
  return extendConfig(reels, { ...base, strips: { base: strips("x", "x", "x") } }, ...parts);
}

/** One round in which every reel stops at 0 in the paid spin, unless the options say otherwise. */
export function play(part, options = {}) {
  const config = configOf(part);
  const stops = config.strips.base.map((_, col) => ({ col, stop: 0 }));
  return createGame({ config, balance: 1e6 }).playRound({ force: { stops }, ...options });
}

/** One round on a grid as it looks, a row to a word: `playGrid("AAB xWx")`. */
export function playGrid(text: string, part = {}, options = {}) {
  const rows = text.split(" ");
  const base = [...rows[0]].map((_, col) => rows.map((row) => row[col]));
  return play({ rows: rows.length, strips: { base }, ...part }, options);
}

export const winsOf = (events) => events.filter(({ type }) => type.endsWith("Won"));
export const winOf = (events) => events.at(-1).win;
