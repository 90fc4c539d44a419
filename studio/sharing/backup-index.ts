// What a backup's index holds. It is a stored format.
import type { Table } from "dexie";
import { z } from "zod";
import type { Database } from "../storage/database.ts";
import { replayTables } from "../storage/replays.ts";

export const VERSION = 1;

export const indexSchema = z.object({
  version: z.literal(VERSION),
  replays: z.array(
    z.object({ id: z.string().min(1), label: z.string(), updatedAt: z.int().min(0).max(8e15), file: z.string() }),
  ),
  tables: z.record(z.string(), z.array(z.looseObject({}))),
});
export type Index = z.output<typeof indexSchema>;

/** An earlier release refuses a backup that names one of these, so they are left out while they are empty. */
export const LATER_TABLES = ["gameConfigs", "gameCueSheets", "sounds"];

/** Every table but those that hold replays, so a new one is backed up without a word here. */
export function plainTables(database: Database): Table[] {
  return database.tables.filter(({ name }) => !replayTables(database).some((table) => table.name === name));
}
