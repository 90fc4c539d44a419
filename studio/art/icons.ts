import { ornaments, symbols } from "virtual:game-icons";

/** The side of the square in which every icon is drawn. */
export const ICON_SIZE = 512;

/** A symbol's icon, as SVG path data. */
export function iconOf(symbolId: string): string | undefined {
  return Object.hasOwn(symbols, symbolId) ? symbols[symbolId] : undefined;
}

export const ORNAMENTS = ornaments;
