export const INDEX_FILE = "index.json";
/** A log's header, beside the books that Arcana published. */
export const HEADER_FILE = "arcana.json";

export function filesOfMode(mode: string): { readonly events: string; readonly weights: string } {
  return { events: `books_${mode}.jsonl.zst`, weights: `lookUpTable_${mode}_0.csv` };
}
