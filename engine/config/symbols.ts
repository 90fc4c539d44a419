import type { Config, Pools, SymbolConfig } from "./schema.ts";
import type { Tier } from "./vocabulary.ts";

export const SHORTEST_RUN = 3;

/** What a run of a symbol pays, in line bets. */
export function payOf(symbol: SymbolConfig, run: number): number {
  return run < SHORTEST_RUN ? 0 : symbol.payValues[Math.min(run, symbol.payValues.length) - 1]!;
}

export function symbolOf(config: Config, id: string): SymbolConfig | undefined {
  return config.symbols.find((symbol) => symbol.id === id);
}

export function poolsOf(symbols: readonly Pick<SymbolConfig, "id" | "tier">[]): Required<Pools> {
  const idsOf = (tier: Tier): string[] => symbols.filter((symbol) => symbol.tier === tier).map(({ id }) => id);
  return { LOW: idsOf("LOW"), PREMIUM: idsOf("PREMIUM"), TAROT: idsOf("TAROT") };
}
