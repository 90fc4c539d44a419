export const INDEX_FILE = "index.json";
/** A log's header, beside the books that Arcana published. */
export const HEADER_FILE = "arcana.json";

export function filesOfMode(mode: string): { readonly events: string; readonly weights: string } {
  return { events: `books_${mode}.jsonl.zst`, weights: `lookUpTable_${mode}_0.csv` };
}

/** Where `arcana studio` tells the page of an export that it serves. */
export const SERVED_EXPORT = "books/export.json";

/** The folders that the SDK writes into, which do not name a game. */
const SDK_FOLDERS = ["publish_files", "books", "library"];

/** What a game is called, from the folders that lead to its files. */
export function titleFromPath(folders: readonly string[]): string {
  return folders.findLast((name) => name !== "" && !SDK_FOLDERS.includes(name)) ?? "Books";
}
