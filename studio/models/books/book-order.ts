import type { Columns, Listing } from "../../sharing/books-request.ts";

export interface BookSort {
  readonly by: keyof Columns;
  readonly falling: boolean;
}

/** The places in the file of some books, or of all, in the order in which they are listed. */
export function orderOf({ columns, kinds }: Listing, sort: BookSort, only?: readonly number[]): Uint32Array {
  const places = only ? Uint32Array.from(only) : Uint32Array.from(columns.id.keys());
  const names = kinds.toSorted();
  const ranks = kinds.map((kind) => names.indexOf(kind));
  const keys = sort.by === "kind" ? columns.kind.map((kind) => ranks[kind]!) : columns[sort.by];
  const sign = sort.falling ? -1 : 1;
  return places.sort((a, b) => sign * (keys[a]! - keys[b]!) || a - b);
}
