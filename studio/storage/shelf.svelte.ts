import { liveQuery, type Table } from "dexie";
import type { ShelfRecord } from "./database.ts";

/** Things kept by name, level with other tabs. What the browser refuses to store stays here until the page closes. */
export class Shelf<Value> {
  /** Resolves once the stored things are in `items`, or can't be read. */
  readonly ready: Promise<void>;

  private stored: readonly ShelfRecord<Value>[] = $state.raw([]);
  private unstored: readonly ShelfRecord<Value>[] = $state.raw([]);
  private readonly table: Table<ShelfRecord, string> | undefined;
  private readonly onFailure: (error: unknown) => void;

  constructor(table: Table<ShelfRecord, string> | undefined, onFailure: (error: unknown) => void) {
    this.table = table;
    this.onFailure = onFailure;
    this.ready = new Promise((resolve) => {
      if (!table) return resolve();
      liveQuery(() => table.toArray()).subscribe({
        next: (records) => {
          this.stored = records as ShelfRecord<Value>[];
          resolve();
        },
        error: () => resolve(),
      });
    });
  }

  /** By name. */
  readonly items: readonly ShelfRecord<Value>[] = $derived(
    [...this.stored.filter(({ name }) => !this.unstored.some((item) => item.name === name)), ...this.unstored].sort(
      (a, b) => a.name.localeCompare(b.name),
    ),
  );

  get(name: string): Value | undefined {
    return this.items.find((item) => item.name === name)?.value;
  }

  /** `value` is plain data: a `$state` proxy can't be stored. */
  async put(name: string, value: Value): Promise<void> {
    const record = { name, value };
    this.unstored = [...without(this.unstored, name), record];
    if (!(await this.write((table) => table.put(record)))) return;
    this.stored = [...without(this.stored, name), record];
    this.unstored = this.unstored.filter((item) => item !== record);
  }

  async delete(name: string): Promise<void> {
    this.unstored = without(this.unstored, name);
    this.stored = without(this.stored, name);
    await this.write((table) => table.delete(name));
  }

  /** After a failure, or after the browser cleared the library. */
  async storeMissing(): Promise<void> {
    const { items, unstored } = this;
    const stored = await this.write(async (table) => {
      const names = await table.toCollection().primaryKeys();
      await table.bulkPut(items.filter((item) => unstored.includes(item) || !names.includes(item.name)));
    });
    if (!stored) return;
    this.stored = items;
    this.unstored = this.unstored.filter((item) => !unstored.includes(item));
  }

  private async write(change: (table: Table<ShelfRecord, string>) => Promise<unknown>): Promise<boolean> {
    if (!this.table) return false;
    try {
      await change(this.table);
      return true;
    } catch (error) {
      this.onFailure(error);
      return false;
    }
  }
}

export type Named<Value> = Pick<Shelf<Value>, "ready" | "items" | "get" | "put" | "delete">;

/** One game's things, on a shelf that games share. */
export function partOf<Value>(shelf: Shelf<Value>, gameId: string): Named<Value> {
  const prefix = `${encodeURIComponent(gameId)}/`;
  return {
    ready: shelf.ready,
    get items() {
      const own = shelf.items.filter(({ name }) => name.startsWith(prefix));
      return own.map(({ name, value }) => ({ name: name.slice(prefix.length), value }));
    },
    get: (name) => shelf.get(prefix + name),
    put: (name, value) => shelf.put(prefix + name, value),
    delete: (name) => shelf.delete(prefix + name),
  };
}

function without<Value>(records: readonly ShelfRecord<Value>[], name: string): ShelfRecord<Value>[] {
  return records.filter((record) => record.name !== name);
}
