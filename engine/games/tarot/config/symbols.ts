import type { SymbolConfig, TarotConfig } from "./fields.ts";

export const SHORTEST_RUN = 3;

/** What a run of a symbol pays, in line bets. */
export function payOf(symbol: SymbolConfig, run: number): number {
  return run < SHORTEST_RUN ? 0 : symbol.payValues[Math.min(run, symbol.payValues.length) - 1]!;
}

export function symbolOf(config: TarotConfig, id: string): SymbolConfig | undefined {
  return config.symbols.find((symbol) => symbol.id === id);
}

export function weightsOf(symbols: readonly SymbolConfig[]): number[] {
  return symbols.map(({ baseWeight }) => baseWeight);
}
