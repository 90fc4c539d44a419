import type { Json } from "../config/shape.ts";
import type { Play } from "../simulation/play.ts";

/** A config's pays by count, where its symbols have such a list. */
export interface Paytable {
  /** The symbols' field that holds them. */
  readonly key: string;
  /** The counts at which any symbol's pay changes. */
  readonly steps: readonly number[];
  /** Those at which this symbol's does. */
  stepsOf(symbol: number): readonly number[];
  /** As the config gives it. A list's last entry serves for any more. */
  entryOf(symbol: number, count: number): number;
  /** The same in line bets, as a scatter's entries are in whole bets. */
  payOf(symbol: number, count: number): number;
}

export function paytableOf({ game, config }: Play): Paytable | undefined {
  const { key = "payValues", shortest = 1 } = game.shape.form?.runs ?? {};
  const field = game.shape.fields.symbols?.of?.fields?.[key];
  if (field?.kind !== "list" || field.of?.kind !== "whole") return undefined;
  const symbols = config.symbols as readonly Json[];
  const lists = symbols.map((symbol) => (symbol[key] ?? []) as readonly number[]);
  const entryOf = (symbol: number, count: number): number => {
    const list = lists[symbol]!;
    return count < shortest ? 0 : (list[Math.min(count, list.length) - 1] ?? 0);
  };
  const counts = Array.from({ length: Math.max(shortest, ...lists.map(({ length }) => length)) }, (_, at) => at + 1);
  const isStep = (symbol: number, count: number): boolean => entryOf(symbol, count) !== entryOf(symbol, count - 1);
  return {
    key,
    steps: counts.filter((count) => lists.some((_, symbol) => isStep(symbol, count))),
    stepsOf: (symbol) => counts.filter((count) => isStep(symbol, count)),
    entryOf,
    payOf: (symbol, count) => entryOf(symbol, count) * (symbols[symbol]!.role === "scatter" ? config.lineBets : 1),
  };
}
