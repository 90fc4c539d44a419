import { expect } from "vitest";
import { parSheetOf } from "../../engine/par/par.ts";
import type { Sheet } from "../../engine/par/sheet.ts";
import { poolOf } from "../simulation/support.ts";

const games = (globalThis.parGames = []);

/** A worker imports a game that is not built in. These are in this thread, so the module only hands it over. */
export function playOf(game, config = game.config) {
  const rulesUrl = `data:text/javascript,export default globalThis.parGames[${games.push(game) - 1}]`;
  return { game, rulesUrl, config, seed: 1, betPerLine: 1 };
}

export async function sheetOf(game, config, rounds: number, { workers = 1, ...rest } = {}) {
  return (await parSheetOf(poolOf(workers), { ...playOf(game, config), ...rest }, rounds))!;
}

export function tableOf(sheet: Sheet, title: string) {
  return sheet.pages.flatMap(({ tables }) => tables).find((table) => table.title === title)!;
}

/** A table's rows, with each number as its value. */
export function rowsOf(sheet: Sheet, title: string) {
  return tableOf(sheet, title).rows.map(({ cells }) => cells.map((cell) => cell?.value ?? cell));
}

/** The same by heading. An interval goes under the heading before it, as in "Return ±". */
export function recordsOf(sheet: Sheet, title: string) {
  const headings = tableOf(sheet, title).columns!.map((name, at, all) => (name === "±" ? `${all[at - 1]} ±` : name));
  return rowsOf(sheet, title).map((cells) => Object.fromEntries(cells.map((cell, at) => [headings[at], cell])));
}

/** Matches rows whose numbers agree to ten significant digits. */
export const near = (rows) =>
  rows.map((cells) =>
    cells.map((cell) => (typeof cell === "number" ? expect.closeTo(cell, 10 - Math.log10(Math.abs(cell) || 1)) : cell)),
  );

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
