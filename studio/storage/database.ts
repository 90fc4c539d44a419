import { Dexie, type Table } from "dexie";
import { catchError, exhaustMap, Observable, of, retry, switchMap, take, timer } from "rxjs";
import { headerSchema, type AnyHeader } from "../../engine/log/index.ts";
import type { Chunk } from "../playback/chunks.ts";
import { OUTDATED } from "./failure.ts";

export interface ReplayRecord {
  readonly id: string;
  /** Shown where the header has no title, such as the name of an imported file. */
  readonly label: string;
  readonly header: AnyHeader;
  readonly events: number;
  readonly rounds: number;
  /** Counts its saves. A tab saves only on top of the revision that it has seen. */
  readonly revision: number;
  readonly updatedAt: number;
  /** A deleted replay is kept for a while, so that the delete can be undone. */
  readonly deletedAt?: number | undefined;
}

export interface ChunkRecord extends Chunk {
  readonly replayId: string;
  readonly index: number;
}

/** Something kept by name: a config, a cue sheet, a picture, a sound, the journal. */
export interface ShelfRecord<Value = unknown> {
  readonly name: string;
  readonly value: Value;
}

export type ShelfName = "configs" | "cueSheets" | "gameConfigs" | "gameCueSheets" | "art" | "sounds" | "journal";

export type Database = Dexie & {
  readonly replays: Table<ReplayRecord, string>;
  readonly gameReplays: Table<ReplayRecord, string>;
  readonly chunks: Table<ChunkRecord, [string, number]>;
} & Readonly<Record<ShelfName, Table<ShelfRecord, string>>>;

const REOPEN_MS = 200;
const REOPEN_TRIES = 25;

/** Users keep their work in this. Add stores to it, and never change the shape of a row. */
export function openDatabase(name = "arcana"): Database {
  const database = new Dexie(name, { cache: "disabled" });
  database.version(1).stores({
    replays: "id",
    chunks: "[replayId+index]",
    configs: "name",
    cueSheets: "name",
    art: "name",
    journal: "name",
  });
  // A page of the first release goes on using the stores above, and takes all in them for the default game's.
  database.version(2).stores({ gameReplays: "id", gameConfigs: "name", gameCueSheets: "name", sounds: "name" });
  database.table("replays").hook("reading", withFittingTitle);
  return database as Database;
}

/** A stored title may be longer than a log can hold. As the label it is still the replay's name, and breaks no export. */
function withFittingTitle(record: ReplayRecord | undefined): ReplayRecord | undefined {
  if (!record || headerSchema.shape.title.safeParse(record.header.title).success) return record;
  return { ...record, label: nameOf(record), header: { ...record.header, title: undefined } };
}

/** Dexie opens a database at whatever version it finds. The browser counts ten to each of Dexie's. */
export function isNewerThanPage(database: Dexie): boolean {
  return database.backendDB().version > database.verno * 10;
}

/** Every write passes here. It is refused where the database is newer than the page, and a save is told to `onSave`. */
export function guardWrites(database: Database, onSave: () => void): void {
  database.use({
    stack: "dbcore",
    name: "guardWrites",
    create: (core) => ({
      table(name) {
        const table = core.table(name);
        return {
          ...table,
          mutate(request) {
            if (isNewerThanPage(database)) throw new Error(OUTDATED);
            if (request.type === "add" || request.type === "put") onSave();
            return table.mutate(request);
          },
        };
      },
    }),
  });
}

/** The browser closes a database to clear it, and refuses to open it again until that is done. */
export function reopened(database: Database): Observable<unknown> {
  const opened$ = new Observable<void>((subscriber) => database.on("ready", () => subscriber.next(), true));
  const closed$ = new Observable<void>((subscriber) => database.on("close", () => subscriber.next()));
  const reopen$ = timer(REOPEN_MS).pipe(
    switchMap(() => database.open()),
    retry(REOPEN_TRIES),
    catchError(() => of(undefined)),
  );
  return opened$.pipe(
    switchMap(() => closed$.pipe(take(1))),
    exhaustMap(() => reopen$),
  );
}

export function nameOf({ header, label }: Pick<ReplayRecord, "header" | "label">): string {
  return header.title || label;
}
