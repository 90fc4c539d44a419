import type { Row } from "./book.ts";
import { Weighing } from "./figures.ts";
import type { Source } from "./folder.ts";
import { isIn, type Ids } from "./ids.ts";
import { rowsIn } from "./read-table.ts";

export interface WeightsDiff {
  /** Those that both tables have, with other weights. A weight is in digits, as it may need all of 64 bits. */
  readonly books: readonly { readonly id: number; readonly a: string; readonly b: string }[];
  /** Each whole table's return. Null where nothing has any weight. */
  readonly rtp: { readonly a: number | null; readonly b: number | null };
}

/** Compares the weights of the books of these ids, or all. Undefined unless both sides have a table. */
export async function diffWeights(a: Source, b: Source, ids: Ids | undefined): Promise<WeightsDiff | undefined> {
  if (!a.table || !b.table) return undefined;
  const before = new Map<number, bigint>();
  const books: WeightsDiff["books"][number][] = [];
  const rtpA = await weigh(a, ({ id, weight }) => {
    if (!ids || ids.some((range) => isIn(range, id))) before.set(id, weight);
  });
  const rtpB = await weigh(b, ({ id, weight }) => {
    const was = before.get(id) ?? weight;
    if (was !== weight) books.push({ id, a: String(was), b: String(weight) });
  });
  return { books, rtp: { a: rtpA, b: rtpB } };
}

async function weigh({ table, cost }: Source, onRow: (row: Row) => void): Promise<number | null> {
  const weighing = new Weighing();
  for await (const row of rowsIn(table!)) {
    weighing.add(Number(row.weight), row.payout);
    onRow(row);
  }
  return weighing.figures(cost)?.rtp ?? null;
}
