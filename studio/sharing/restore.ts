import type { Table } from "dexie";
import { z } from "zod";
import { parseConfig } from "../../engine/config/index.ts";
import { counted } from "../../engine/events/index.ts";
import { DEFAULT_GAME } from "../../engine/games/built-in.ts";
import { InputError, messageOf, quote, sameJson, textOfFile, validate, within } from "../../engine/input/index.ts";
import { parseCueSheet } from "../../engine/timeline/index.ts";
import { Replay } from "../playback/replay.ts";
import { storedSoundSchema } from "../sound/recordings.ts";
import { type Database, type ShelfRecord } from "../storage/database.ts";
import { describeFailure } from "../storage/failure.ts";
import type { Library } from "../storage/library.svelte.ts";
import { findReplay, recordOf, saveReplay, updateRecord } from "../storage/replays.ts";
import { indexSchema, LATER_TABLES, plainTables, VERSION, type Index } from "./backup-index.ts";
import { INDEX, LARGEST_BYTES, unzipBackup } from "./backup-zip.ts";
import { readInWorker, type Job } from "./read-in-worker.ts";

const artSchema = z.object({ kind: z.enum(["symbol", "sequence"]), name: z.string(), images: z.array(z.string()) });

/** The rest is for its game to check, which may not be at hand. */
const anyConfigSchema = z.object({ name: z.string(), symbols: z.array(z.object({ id: z.string() })) });

/** For the shelves whose rows the studio uses unchecked. Those that users name are `renamed` where a name is taken. */
const SHELVES: Readonly<Record<string, { check(value: unknown): unknown; renamed?: true }>> = {
  configs: { check: (value) => parseConfig(DEFAULT_GAME.shape, value), renamed: true },
  cueSheets: { check: (value) => parseCueSheet(value), renamed: true },
  gameConfigs: { check: (value) => validate(anyConfigSchema, value), renamed: true },
  gameCueSheets: { check: (value) => parseCueSheet(value), renamed: true },
  art: { check: (value) => validate(artSchema, value) },
  sounds: { check: (value) => validate(storedSoundSchema, value) },
};

/** Adds a backup to the library, all of it or none, and overwrites nothing. Resolves to what it did, in words. */
export async function restore(library: Library, file: File, job: Job): Promise<string> {
  const database = library.database!;
  const backup = await unzipBackup(file);
  const index = within(file.name, () => parseIndex(backup.index, database));
  const replays: (Index["replays"][number] & { replay: Replay })[] = [];
  for (const [at, entry] of index.replays.entries()) {
    const name = `${file.name}: ${entry.file}`;
    const bytes = backup.logAt(entry.file);
    if (!bytes)
      throw new InputError(`${name} is missing, so nothing was restored. Put it back, or take it out of ${INDEX}.`);
    const progress = (done: number): void => job.progress((at + done) / index.replays.length);
    const { header, chunks, cutOff } = await readInWorker(new Blob([bytes as BlobPart]), name, { ...job, progress });
    if (cutOff) throw new InputError(`${name}: ${cutOff.message} Nothing was restored.`);
    replays.push({ ...entry, replay: new Replay(header, chunks) });
  }
  job.signal.throwIfAborted();

  const count = { replays: 0, rows: 0, same: 0, kept: 0 };
  const write = async (): Promise<void> => {
    for (const { id, label, updatedAt, replay } of replays) {
      if (await findReplay(database, replay)) {
        count.same++;
        continue;
      }
      // The journal points at replays by id, so each keeps its own where it can.
      const free = await freeId(database, id);
      await saveReplay(database, free, label, replay);
      await updateRecord(database, free, { updatedAt });
      count.replays++;
    }
    for (const [name, rows] of Object.entries(index.tables)) {
      for (const row of rows) count[await restoreRow(database.table(name), row)]++;
    }
  };
  await database.transaction("rw", database.tables, write).catch((error: unknown) => {
    throw new InputError(`${describeFailure(error)} Nothing was restored.`, { cause: error });
  });
  await library.refresh();
  const [stray, ...strays] = backup.filesBeside(index.replays.map((entry) => entry.file));
  const more = strays.length > 0 ? ` and ${strays.length} more` : "";
  return [
    `Restored ${counted(count.replays, "replay")} and ${counted(count.rows, "other item")}.`,
    ...(count.same > 0 ? [`${count.same} more ${count.same === 1 ? "was" : "were"} here already.`] : []),
    ...(count.kept > 0 ? [`For ${counted(count.kept, "item")}, the library's own version stays.`] : []),
    ...(stray ? [`Left out, as the backup does not list them: ${stray}${more}. Unzip and import those.`] : []),
  ].join(" ");
}

async function restoreRow(table: Table, row: Readonly<Record<string, unknown>>): Promise<"rows" | "same" | "kept"> {
  const key = String(table.schema.primKey.keyPath);
  const existing: unknown = await table.get(row[key] as string);
  if (existing === undefined) return table.add(row).then(() => "rows");
  if (sameJson(existing, row)) return "same";
  if (!SHELVES[table.name]?.renamed) return "kept";
  const { name, value } = row as unknown as ShelfRecord<{ name: string }>;
  // On a shelf that games share, a name starts with its game's.
  const prefix = LATER_TABLES.includes(table.name) ? name.slice(0, name.indexOf("/") + 1) : "";
  for (let copy = 2; ; copy++) {
    const own = `${name.slice(prefix.length).slice(0, 90)} ${copy}`;
    const renamed = prefix + own;
    const twin = { name: renamed, value: prefix + value.name === name ? { ...value, name: own } : value };
    const taken: unknown = await table.get(renamed);
    if (taken === undefined) return table.add(twin).then(() => "rows");
    if (sameJson(taken, twin)) return "same";
  }
}

async function freeId(database: Database, id: string): Promise<string> {
  let free = id;
  for (let copy = 2; await recordOf(database, free); copy++) free = `${id}-${copy}`;
  return free;
}

function parseIndex(bytes: Uint8Array, database: Database): Index {
  let json: { version?: unknown; tables?: object } | null;
  try {
    // Not `readDocument`: with art in it, an index is far past the limit for a file that a person writes.
    json = JSON.parse(textOfFile(bytes, LARGEST_BYTES).trimStart());
  } catch (error) {
    throw new InputError(`its ${INDEX} is damaged: ${messageOf(error)}`);
  }
  const known = plainTables(database).map(({ name }) => name);
  if (Number(json?.version) > VERSION || Object.keys(json?.tables ?? {}).some((name) => !known.includes(name))) {
    throw new InputError("this backup is from a newer Arcana. Update Arcana to restore it.");
  }
  const index = validate(indexSchema, json);
  for (const [table, rows] of Object.entries(index.tables)) {
    const key = String(database.table(table).schema.primKey.keyPath);
    for (const row of rows) {
      if (typeof row[key] !== "string") throw new InputError(`${table}: a row has no ${key}.`);
      within(`${table}, ${quote(row[key])}`, () => SHELVES[table]?.check(row.value));
    }
  }
  return index;
}
