import type { Spin } from "../define/index.ts";
import type { AnyConfig } from "../define/raw.ts";
import { LineWon } from "./wins.ts";

interface PayingSymbol {
  readonly id: string;
  readonly role?: string | undefined;
  readonly payValues?: readonly number[] | undefined;
  readonly winMultiplier?: number | undefined;
}

interface LinesConfig extends AnyConfig {
  readonly symbols: readonly PayingSymbol[];
  readonly paylines: readonly (readonly number[])[];
}

/** A symbol may leave its `payValues` out, but the game must have declared them. */
type WithPays<Config extends AnyConfig> = "payValues" extends keyof Config["symbols"][number]
  ? unknown
  : { readonly "the game's symbols need payValues": never };

/** Pays each payline once, from column 0, and returns what was won, in credits. The game lists `LineWon` in its events. */
export function payLines<Config extends LinesConfig>(spin: Spin<Config> & WithPays<Config>): number {
  const { board, config } = spin;
  const payOf = (symbol: PayingSymbol | undefined, count: number): number =>
    symbol?.payValues?.[Math.min(count, symbol.payValues.length) - 1] ?? 0;
  const wild = config.symbols.find(({ role }) => role === "wild");
  let won = 0;
  config.paylines.forEach((rows, line) => {
    const ids = rows.map((row, col) => board.symbolAt({ col, row }));
    const runOf = (id: string | undefined): number => [...ids, null].findIndex((one) => one !== id && one !== wild?.id);
    const wilds = runOf(wild?.id);
    const other = config.symbols.find(({ id, role }) => id === ids[wilds] && role === undefined);
    const run = other ? runOf(other.id) : 0;
    const boost = wild && ids.slice(0, run).includes(wild.id) ? (wild.winMultiplier ?? 1) : 1;
    const [alone, together] = [payOf(wild, wilds), payOf(other, run) * boost];
    const [symbol, count] = alone > together ? [wild, wilds] : [other, run];
    const payout = Math.max(alone, together) * spin.betPerLine;
    if (payout === 0) return;
    const cells = rows.slice(0, count).map((row, col) => board.cellAt(col, row));
    spin.emit(LineWon, { line, symbol: symbol!.id, count, cells, payout });
    won += payout;
  });
  return won;
}
