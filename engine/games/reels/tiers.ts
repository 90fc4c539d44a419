import type { DeclaredSymbol } from "../../define/raw.ts";
import type { ReelsConfig } from "./config.ts";

type ReelSymbol = ReelsConfig["symbols"][number];

/** Designers' names for high and low symbols: H1, HP2, M1, L3, LP4. */
export const RANKED = /^(?:(h|m)|l)[a-z]?_?\d+$/i;

function bestPayOf({ payValues = [] }: ReelSymbol): number {
  return Math.max(0, ...payValues);
}

/** The symbols as a log declares them. The better half by pay are framed richly, unless their names give their rank. */
export function symbolsOf({ symbols }: ReelsConfig): DeclaredSymbol[] {
  const pays = symbols.filter(({ role }) => !role).map(bestPayOf);
  const middle = pays.sort((a, b) => b - a)[Math.floor(pays.length / 2)] ?? 0;
  return symbols.map((symbol) => {
    const { id, role } = symbol;
    if (role) return { id, role };
    const ranked = RANKED.exec(id);
    return (ranked ? ranked[1] : bestPayOf(symbol) > middle) ? { id, tier: "PREMIUM" } : { id };
  });
}
