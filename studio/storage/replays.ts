import type { Collection } from "dexie";
import { headerLine } from "../../engine/log/write.ts";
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
  return database.transaction("rw", database.replays, database.chunks, async (): Promise<SaveResult> => {
    const current = await database.replays.get(id);
    if (over && !current) return "missing";
    if (current?.revision !== over?.record.revision) return "changed";
    await database.chunks.bulkPut(chunks);
    await database.replays.put(record);
    return { record, replay };
  });
}

/** With `known`, an earlier version of the same replay, it reads only the chunks that can have changed. */
export async function loadReplay(database: Database, id: string, known?: Replay): Promise<Stored | undefined> {
  const kept = known?.chunks.slice(0, -1) ?? [];
  const [record, rows] = await database.transaction("r", database.replays, database.chunks, () =>
    Promise.all([database.replays.get(id), chunksOf(database, id, kept.length).toArray()]),
  );
  const chunks = rows.map(({ start, turns, text }) => ({ start, turns, text }));
  return record && { record, replay: new Replay(record.header, [...kept, ...chunks]) };
}

/** The library's replay with the same header and events, if it has one. */
export async function findReplay(database: Database, replay: Replay): Promise<Stored | undefined> {
  const header = headerLine(replay.header);
  for (const record of await database.replays.toArray()) {
    if (record.deletedAt || record.events !== replay.length || headerLine(record.header) !== header) continue;
    const stored = await loadReplay(database, record.id);
    if (stored?.replay.chunks.every(({ text }, index) => text === replay.chunks[index]?.text)) return stored;
  }
  return undefined;
}

/** Resolves to whether the library has the replay. */
export async function markDeleted(database: Database, id: string, deleted: boolean): Promise<boolean> {
  return (await database.replays.update(id, { deletedAt: deleted ? Date.now() : undefined })) > 0;
}

/** Removes for good the replays that were deleted before `time`. */
export function purgeDeleted(database: Database, time: number = Date.now() - KEEP_DELETED_MS): Promise<void> {
  return database.transaction("rw", database.replays, database.chunks, async () => {
    for (const { id, deletedAt } of await database.replays.toArray()) {
      if (deletedAt === undefined || deletedAt > time) continue;
      await chunksOf(database, id, 0).delete();
      await database.replays.delete(id);
    }
  });
}

function chunksOf(database: Database, id: string, from: number): Collection<ChunkRecord> {
  return database.chunks.where("[replayId+index]").between([id, from], [id, Infinity]);
}
