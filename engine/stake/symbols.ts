import { isName } from "../declare/check-declared.ts";
import { LIMITS } from "../declare/limits.ts";
import { isObject } from "../input/is-object.ts";
import { isAmount, type BookEvent, type Json } from "./book.ts";

/** A symbol as a board holds it, with flags such as `wild` and values such as `prize`. */
export interface BookSymbol extends Json {
  readonly name: string;
}

export function isSymbolName(name: unknown): name is string {
  return typeof name === "string" && name !== "" && name.length <= LIMITS.nameLength;
}

function isSymbol(value: unknown): value is BookSymbol {
  return isObject(value) && isSymbolName(value.name);
}

/** The symbols that an event brings, reel by reel. Undefined where they are not in Stake's form. */
export function reelsIn({ type, board, newSymbols }: BookEvent): readonly (readonly BookSymbol[])[] | undefined {
  const reels = type === "reveal" ? board : type === "tumbleBoard" ? newSymbols : undefined;
  const isReel = (reel: unknown): boolean => Array.isArray(reel) && reel.every(isSymbol);
  return Array.isArray(reels) && reels.length > 0 && reels.every(isReel) ? reels : undefined;
}

/** Calls `take` with each value that is to be shown on a symbol. */
export function eachValueOn(symbol: BookSymbol, take: (name: string, value: number | string) => void): void {
  for (const key in symbol) {
    const value = symbol[key];
    if (key !== "name" && (typeof value === "number" || typeof value === "string") && isName(key)) take(key, value);
  }
}

export interface BookWin {
  readonly symbol: string;
  readonly win: number;
  readonly positions?: unknown;
}

/** The wins of a `winInfo`. Undefined where they are not in Stake's form. */
export function winsIn({ type, wins }: BookEvent): readonly BookWin[] | undefined {
  const isWin = (win: unknown): boolean => isObject(win) && isSymbolName(win.symbol) && isAmount(win.win);
  return type === "winInfo" && Array.isArray(wins) && wins.every(isWin) ? wins : undefined;
}

/** A position as a book gives it. Its row counts any padding. */
export interface Spot {
  readonly reel: number;
  readonly row: number;
}

/** Every `{reel, row}` within a value, however nested, in order. */
export function spotsIn(value: unknown, found: Spot[] = []): Spot[] {
  if (typeof value !== "object" || value === null) return found;
  const { reel, row } = value as Json;
  if (Number.isInteger(reel) && Number.isInteger(row)) found.push(value as Spot);
  for (const member of Array.isArray(value) ? value : Object.values(value)) spotsIn(member, found);
  return found;
}
