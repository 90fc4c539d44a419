import type { Collection, Table } from "dexie";
import { headerLine } from "../../engine/log/index.ts";
import { Replay } from "../playback/replay.ts";
import type { ChunkRecord, Database, ReplayRecord } from "./database.ts";

/** A replay as the library last had it. */
export interface Stored {
  readonly record: ReplayRecord;
  readonly replay: Replay;
}

/** `changed`: another tab saved it since. `missing`: the library no longer has it. Neither writes anything. */
export type SaveResult = Stored | "changed" | "missing";

const KEEP_DELETED_MS = 7 * 24 * 60 * 60 * 1000;

const LIVE = "live-";

/** The id of the replay that records a feed. The studio adds no events of its own to one. */
export function liveId(feed: string): string {
  return LIVE + feed;
}

export function isLiveId(id: string): boolean {
  return id.startsWith(LIVE);
}

function recordTables({ replays, gameReplays }: Database): Table<ReplayRecord, string>[] {
  return [replays, gameReplays];
}

/** All the tables that hold replays. */
export function replayTables(database: Database): Table[] {
  return [...recordTables(database), database.chunks];
}

export async function allRecords(database: Database): Promise<ReplayRecord[]> {
  return (await Promise.all(recordTables(database).map((table) => table.toArray()))).flat();
}

export async function recordOf(database: Database, id: string): Promise<ReplayRecord | undefined> {
  return (await Promise.all(recordTables(database).map((table) => table.get(id)))).find(Boolean);
}

/** Resolves to whether the library has the replay. */
export async function updateRecord(
  database: Database,
  id: string,
  changes: Partial<Pick<ReplayRecord, "updatedAt" | "deletedAt">>,
): Promise<boolean> {
  return (await Promise.all(recordTables(database).map((table) => table.update(id, changes)))).some(Boolean);
}

function tableOf(database: Database, { header }: ReplayRecord): Table<ReplayRecord, string> {
  return header.manifest ? database.gameReplays : database.replays;
}

/** Writes what differs from `over` in one transaction, so the library holds whole turns only. It undoes a delete. */
export function saveReplay(
  database: Database,
  id: string,
  label: string,
  replay: Replay,
  over?: Stored,
): Promise<SaveResult> {
  const record: ReplayRecord = {
    id,
    label,
    header: replay.header,
    events: replay.length,
    rounds: replay.turns.filter((turn) => turn.round).length,
    revision: (over?.record.revision ?? 0) + 1,
    updatedAt: Date.now(),
  };
  const chunks = replay.chunks.flatMap((chunk, index) =>
    chunk === over?.replay.chunks[index] ? [] : [{ ...chunk, replayId: id, index }],
  );
  return database.transaction("rw", replayTables(database), async (): Promise<SaveResult> => {
    const current = await recordOf(database, id);
    if (over && !current) return "missing";
    if (current?.revision !== over?.record.revision) return "changed";
    await database.chunks.bulkPut(chunks);
    await tableOf(database, record).put(record);
    return { record, replay };
  });
}

/** With `known`, an earlier version of the same replay, it reads only the chunks that can have changed. */
export async function loadReplay(database: Database, id: string, known?: Replay): Promise<Stored | undefined> {
  const kept = known?.chunks.slice(0, -1) ?? [];
  const [record, rows] = await database.transaction("r", replayTables(database), () =>
    Promise.all([recordOf(database, id), chunksOf(database, id, kept.length).toArray()]),
  );
  const chunks = rows.map(({ start, turns, text }) => ({ start, turns, text }));
  return record && { record, replay: new Replay(record.header, [...kept, ...chunks]) };
}

/** The library's replay with the same header and events, if it has one. */
export async function findReplay(
  database: Database,
  replay: Replay,
  counts: (id: string) => boolean = () => true,
): Promise<Stored | undefined> {
  const header = headerLine(replay.header);
  for (const record of await allRecords(database)) {
    if (!counts(record.id)) continue;
    if (record.deletedAt || record.events !== replay.length || headerLine(record.header) !== header) continue;
    const stored = await loadReplay(database, record.id);
    if (stored?.replay.chunks.every(({ text }, index) => text === replay.chunks[index]?.text)) return stored;
  }
  return undefined;
}

/** Resolves to whether the library has the replay. */
export function markDeleted(database: Database, id: string, deleted: boolean): Promise<boolean> {
  return updateRecord(database, id, { deletedAt: deleted ? Date.now() : undefined });
}

/** Removes for good the replays that were deleted before `time`. */
export function purgeDeleted(database: Database, time: number = Date.now() - KEEP_DELETED_MS): Promise<void> {
  return database.transaction("rw", replayTables(database), async () => {
    for (const record of await allRecords(database)) {
      const { id, deletedAt } = record;
      if (deletedAt === undefined || deletedAt > time) continue;
      await chunksOf(database, id, 0).delete();
      await tableOf(database, record).delete(id);
    }
  });
}

/** Removes it for good, with no stay in the bin. */
export function removeIfEmpty(database: Database, id: string): Promise<void> {
  return database.transaction("rw", replayTables(database), async () => {
    const record = await recordOf(database, id);
    if (record?.events === 0) await tableOf(database, record).delete(id);
  });
}

function chunksOf(database: Database, id: string, from: number): Collection<ChunkRecord> {
  return database.chunks.where("[replayId+index]").between([id, from], [id, Infinity]);
}
