// The number cells of the symbols' table: which pays have a column, and what typing or pasting there does.
import { produce } from "immer";
import { cellFault, payIn, wholeIn, type Draft, type FormHints, type Json } from "../../../engine/config/index.ts";
import { LIMITS } from "../../../engine/declare/index.ts";
import type { Sheet } from "../../../engine/input/index.ts";

type Runs = NonNullable<FormHints["runs"]>;

/** A symbol's setting, or with `count`, one pay in its list. */
export interface NumberColumn {
  readonly keys: readonly string[];
  readonly count?: number;
}

export function paysOf(symbol: Json, key: string): readonly unknown[] {
  return (symbol[key] as unknown[] | undefined) ?? [];
}

export function mostOf({ anyCount }: Runs): number {
  return anyCount ? LIMITS.side ** 2 : LIMITS.side;
}

/** The counts that get a column, up to `asked` at least. Of those too small to pay anything, only the last does. */
export function countsShown(runs: Runs, symbols: readonly Json[], asked: number): number[] {
  const lists = symbols.map((symbol) => paysOf(symbol, runs.key));
  const last = Math.min(mostOf(runs), Math.max(runs.usual, asked, ...lists.map(({ length }) => length)));
  const counts = Array.from({ length: last }, (_, at) => at + 1).slice(runs.shortest - 1);
  const firstPaying = counts.findIndex((count) => lists.some((pays) => (pays[count - 1] ?? 0) !== 0));
  return counts.slice(Math.max(0, firstPaying - 1));
}

/** A count past the list pays its last entry, so the list grows to reach one that is edited. */
export function withPay(pays: readonly unknown[], count: number, pay: unknown): unknown[] {
  const length = Math.max(pays.length, count);
  return Array.from({ length }, (_, at) => (at === count - 1 ? pay : (pays[at] ?? pays.at(-1) ?? 0)));
}

/** Whether a block is of numbers alone, and so has no place but where it is pasted. */
export function isBare({ rows }: Sheet): boolean {
  return rows.flat().every(({ text }) => !/\p{L}/u.test(text));
}

/** A bare block, from the symbol `top` down and over `columns`. An empty cell changes nothing, and a dash is 0. */
export function withBlock(draft: Draft, block: Sheet, top: number, columns: readonly NumberColumn[]): Draft {
  return produce(draft, ({ symbols }) => {
    for (const cell of block.rows.flat()) {
      const [symbol, column] = [symbols[top + cell.row], columns[cell.col]];
      if (!symbol) throw cellFault(block, cell, "would land below the last symbol.");
      if (!column) throw cellFault(block, cell, "would land past the last column.");
      const { keys, count } = column;
      const key = keys.at(-1)!;
      const holder = keys.slice(0, -1).reduce<Json>((parent, part) => parent[part] as Json, symbol);
      const value = /^[-–—]$/.test(cell.text) ? 0 : (count === undefined ? wholeIn : payIn)(block, cell);
      holder[key] = count === undefined ? value : withPay(paysOf(holder, key), count, value);
    }
  });
}
