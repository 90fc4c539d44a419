import { InputError } from "../../engine/input/index.ts";
import type { ShelfName, ShelfRecord } from "../storage/database.ts";
import type { Library } from "../storage/library.svelte.ts";
import { fileStem } from "../ui/files.ts";
import { LATER_TABLES, plainTables, VERSION, type Index } from "./backup-index.ts";
import { zipBackup } from "./backup-zip.ts";
import { gzipped } from "./gzip.ts";
import { bytesOf } from "./read-replay.ts";

/** Rows for a library's shelves. */
export type Shelved = Partial<Record<ShelfName, readonly ShelfRecord<unknown>[]>>;

/**
 * The whole library as one file, with whatever the browser has refused to store. Deleted replays are left out. What is
 * `inProject` goes on its shelves, and where the library has another of that name, the library's stays, as only the backup can save it.
 */
export async function backUp(library: Library, inProject: Shelved = {}): Promise<Blob> {
  await library.refresh();
  const index: Index = { version: VERSION, replays: [], tables: {} };
  const logs: Record<string, Uint8Array> = {};
  const { kept } = library;
  for (const id of new Set([...library.unsaved, ...kept].map((entry) => entry.id))) {
    const stored = await library.load(id);
    if (!stored) throw new InputError(`${library.failure ?? "A replay went while it was read."} No backup was made.`);
    const file = `replays/${index.replays.length + 1}-${fileStem(stored.name)}.arcana.jsonl.gz`;
    const updatedAt = kept.find((record) => record.id === id)?.updatedAt ?? Date.now();
    index.replays.push({ id, label: stored.label, updatedAt, file });
    logs[file] = await bytesOf(await gzipped(new Blob(stored.replay.textParts())), file);
  }
  for (const table of plainTables(library.database!)) {
    const shelf = library.shelves[table.name as ShelfName];
    await shelf.ready;
    const filed = inProject[table.name as ShelfName] ?? [];
    const rows = [...shelf.items, ...filed.filter(({ name }) => shelf.get(name) === undefined)];
    if (rows.length === 0 && LATER_TABLES.includes(table.name)) continue;
    index.tables[table.name] = rows.map((row) => ({ ...row }));
  }
  return zipBackup(JSON.stringify(index), logs);
}
