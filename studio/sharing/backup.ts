import type { Table } from "dexie";
import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from "fflate";
import { z } from "zod";
import { parseConfig } from "../../engine/config/parse.ts";
import { counted } from "../../engine/events/wording.ts";
import { InputError, quote, within } from "../../engine/input/errors.ts";
import { formatBytes } from "../../engine/input/limits.ts";
import { sameJson } from "../../engine/input/same-json.ts";
import { validate } from "../../engine/input/validate.ts";
import { parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { Replay } from "../playback/replay.ts";
import { describeFailure, type Database, type ShelfRecord } from "../storage/database.ts";
import type { Library } from "../storage/library.svelte.ts";
import { findReplay, saveReplay } from "../storage/replays.ts";
import { Shelf } from "../storage/shelf.svelte.ts";
import { fileStem } from "../ui/files.ts";
import { gzipped } from "./excerpt.ts";
import { readInWorker, type Job } from "./read-in-worker.ts";
import { bytesOf } from "./read-replay.ts";

// A backup is a zip: this index first, and then each replay as an ordinary log, which outlives any way of storing it.
const INDEX = "arcana-library.json";
const VERSION = 1;
const LARGEST_BYTES = 2 ** 30;
/** Where the first entry's name starts in a zip. */
const FIRST_NAME = 30;

const indexSchema = z.object({
  version: z.literal(VERSION),
  replays: z.array(
    z.object({ id: z.string().min(1), label: z.string(), updatedAt: z.int().min(0).max(8e15), file: z.string() }),
  ),
  tables: z.record(z.string(), z.array(z.looseObject({}))),
});
type Index = z.output<typeof indexSchema>;

const artSchema = z.object({ kind: z.enum(["symbol", "sequence"]), name: z.string(), images: z.array(z.string()) });

/** For the shelves whose rows the studio uses unchecked. Those that users name are `renamed` where a name is taken. */
const SHELVES: Readonly<Record<string, { check(value: unknown): unknown; renamed?: true }>> = {
  configs: { check: parseConfig, renamed: true },
  cueSheets: { check: (value) => parseCueSheet(value), renamed: true },
  art: { check: (value) => validate(artSchema, value) },
};

/** Every table but the two that hold replays, so a new one is backed up without a word here. */
function plainTables(database: Database): Table[] {
  return database.tables.filter(({ name }) => name !== "replays" && name !== "chunks");
}

/** The whole library as one file, with whatever the browser has refused to store. Deleted replays are left out. */
export async function backUp(library: Library): Promise<Blob> {
  await library.refresh();
  const index: Index = { version: VERSION, replays: [], tables: {} };
  const logs: Zippable = {};
  const kept = library.records.filter(({ deletedAt }) => !deletedAt);
  for (const id of new Set([...library.unsaved, ...kept].map((entry) => entry.id))) {
    const stored = await library.load(id);
    if (!stored) throw new InputError(`${library.failure ?? "A replay went while it was read."} No backup was made.`);
    const file = `replays/${index.replays.length + 1}-${fileStem(stored.name)}.arcana.jsonl.gz`;
    const updatedAt = kept.find((record) => record.id === id)?.updatedAt ?? Date.now();
    index.replays.push({ id, label: stored.label, updatedAt, file });
    logs[file] = [await bytesOf(await gzipped(new Blob(stored.replay.textParts())), file), { level: 0 }];
  }
  for (const table of plainTables(library.database!)) {
    const shelf: unknown = library[table.name as keyof Library];
    if (shelf instanceof Shelf) await shelf.ready;
    index.tables[table.name] = shelf instanceof Shelf ? shelf.items.map((row) => ({ ...row })) : await table.toArray();
  }
  const zip = zipSync({ [INDEX]: [strToU8(JSON.stringify(index)), { level: 1 }], ...logs });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}

export async function isBackup(file: Blob): Promise<boolean> {
  const name = await file
    .slice(FIRST_NAME, FIRST_NAME + INDEX.length)
    .text()
    .catch(() => "");
  return name === INDEX;
}

/** Adds a backup to the library, all of it or none, and overwrites nothing. Resolves to what it did, in words. */
export async function restore(library: Library, file: File, job: Job): Promise<string> {
  const database = library.database!;
  if (file.size > LARGEST_BYTES) throw tooLarge(file.name);
  const entries = unzip(await bytesOf(file, file.name), file.name);
  const index = within(file.name, () => parseIndex(entries[INDEX], database));
  const replays: (Index["replays"][number] & { replay: Replay })[] = [];
  for (const [at, entry] of index.replays.entries()) {
    const name = `${file.name}: ${entry.file}`;
    const log = new Blob([(entries[entry.file] ?? "") as BlobPart]);
    const progress = (done: number): void => job.progress((at + done) / index.replays.length);
    const { header, chunks, cutOff } = await readInWorker(log, name, { ...job, progress });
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
      const free = await firstFree(database.replays, id, (copy) => `${id}-${copy}`);
      await saveReplay(database, free, label, replay);
      await database.replays.update(free, { updatedAt });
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
  return [
    `Restored ${counted(count.replays, "replay")} and ${counted(count.rows, "other item")}.`,
    ...(count.same > 0 ? [`${count.same} more ${count.same === 1 ? "was" : "were"} here already.`] : []),
    ...(count.kept > 0 ? [`For ${counted(count.kept, "item")}, the library's own version stays.`] : []),
  ].join(" ");
}

async function restoreRow(table: Table, row: Readonly<Record<string, unknown>>): Promise<"rows" | "same" | "kept"> {
  const key = String(table.schema.primKey.keyPath);
  const existing: unknown = await table.get(row[key] as string);
  if (existing === undefined) return table.add(row).then(() => "rows");
  if (sameJson(existing, row)) return "same";
  if (!SHELVES[table.name]?.renamed) return "kept";
  const { name, value } = row as unknown as ShelfRecord<{ name: string }>;
  for (let copy = 2; ; copy++) {
    const renamed = `${name.slice(0, 90)} ${copy}`;
    const twin = { name: renamed, value: value.name === name ? { ...value, name: renamed } : value };
    const taken: unknown = await table.get(renamed);
    if (taken === undefined) return table.add(twin).then(() => "rows");
    if (sameJson(taken, twin)) return "same";
  }
}

async function firstFree(table: Table, key: string, nth: (copy: number) => string): Promise<string> {
  let free = key;
  for (let copy = 2; await table.get(free); copy++) free = nth(copy);
  return free;
}

function unzip(bytes: Uint8Array, name: string): Record<string, Uint8Array> {
  let size = 0;
  try {
    return unzipSync(bytes, {
      filter({ originalSize, size: packed }) {
        if ((size += Math.max(originalSize, packed)) > LARGEST_BYTES) throw tooLarge(name);
        return true;
      },
    });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${name}: this backup was cut off or is damaged.`);
  }
}

function tooLarge(name: string): InputError {
  return new InputError(`${name}: holds more than ${formatBytes(LARGEST_BYTES)}. Unzip it, and import its replays.`);
}

function parseIndex(bytes: Uint8Array | undefined, database: Database): Index {
  let json: { version?: unknown; tables?: object } | null;
  try {
    json = JSON.parse(strFromU8(bytes!));
  } catch {
    throw new InputError(`its ${INDEX} is damaged.`);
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
