import { sameJson } from "../../engine/input/index.ts";
import type { AnyHeader } from "../../engine/log/index.ts";
import type { HeaderEdit, Replay } from "../playback/replay.ts";
import { nameOf, type Database, type ReplayRecord } from "./database.ts";
import { describeFailure } from "./failure.ts";
import { isLiveId, loadReplay, saveReplay, type Stored } from "./replays.ts";

export type SaveStatus = "saved" | "saving" | "unsaved" | "deleted";

/** What a file has to tell the studio. */
export interface FileListener {
  /** Another tab added to the replay, and this is the result. */
  caughtUp(file: ReplayFile): void;
  /** Both tabs changed it, so this tab's version became a copy. */
  copied(file: ReplayFile): void;
  /** The browser dropped the library. */
  evicted(file: ReplayFile): void;
}

/** A replay in memory, and the work of keeping the library's copy level with it. Memory is the truth. */
export class ReplayFile {
  id: string = $state("");
  label: string = $state("");
  replay: Replay;
  /** Why the last save failed. */
  failure: string | undefined = $state();

  private stored: Stored | undefined = $state.raw();
  /** The connection that `stored` came over. The browser breaks it to clear the library, and a tab's delete does not. */
  private connection: IDBDatabase | undefined;
  /** By another tab. It stays so until it is changed or restored. */
  private deleted: boolean = $state(false);
  private queue: Promise<void> = Promise.resolve();
  private readonly firstHeader: AnyHeader;
  private readonly database: Database | undefined;
  private readonly listener: FileListener;

  constructor(
    database: Database | undefined,
    listener: FileListener,
    source: Stored | { replay: Replay; label: string; id?: string | undefined },
  ) {
    this.database = database;
    this.listener = listener;
    if ("record" in source) this.see(source);
    this.id = "record" in source ? source.record.id : (source.id ?? newId());
    this.label = "record" in source ? source.record.label : source.label;
    this.firstHeader = source.replay.header;
    this.replay = $state.raw(source.replay);
  }

  get name(): string {
    return nameOf({ header: this.replay.header, label: this.label });
  }

  get status(): SaveStatus {
    if (this.stored?.replay === this.replay) return this.deleted ? "deleted" : "saved";
    return this.failure || !this.database ? "unsaved" : "saving";
  }

  /** Resolves once the replay is saved, or has failed to be. */
  change(replay: Replay): Promise<void> {
    this.replay = replay;
    return this.save();
  }

  save(): Promise<void> {
    return this.enqueue((database) => this.write(database));
  }

  /** Puts back a replay that another tab deleted, even for good. */
  restore(): Promise<void> {
    return this.change(this.replay.withHeader(this.replay.header));
  }

  /** Follows what the library now holds: another tab may have played on or deleted it, or the browser dropped it. */
  follow(record: ReplayRecord | undefined): Promise<void> {
    const level = record?.revision === this.stored?.record.revision && Boolean(record?.deletedAt) === this.deleted;
    if (!this.stored || level) return this.queue;
    return this.enqueue(async (database) => {
      const seen = this.stored;
      if (seen?.replay !== this.replay) return;
      const latest = await loadReplay(database, this.id, seen.replay);
      if (!latest && this.wasEvicted(database)) return this.saveAnew(database);
      this.deleted = !latest || latest.record.deletedAt !== undefined;
      if (!latest || latest.record.revision === seen.record.revision || seen.replay !== this.replay) return;
      this.see(latest);
      this.replay = latest.replay;
      this.listener.caughtUp(this);
    });
  }

  private see(stored: Stored): void {
    this.stored = stored;
    this.connection = this.database?.backendDB();
  }

  /** For a replay that the library lacks. */
  private wasEvicted(database: Database): boolean {
    return !this.deleted && database.backendDB() !== this.connection;
  }

  private enqueue(work: (database: Database) => Promise<void>): Promise<void> {
    const { database } = this;
    if (!database) return this.queue;
    return (this.queue = this.queue
      .then(() => work(database))
      .catch((error: unknown) => {
        this.failure = describeFailure(error);
      }));
  }

  private async write(database: Database): Promise<void> {
    if (this.stored?.replay === this.replay) return;
    const result = await saveReplay(database, this.id, this.label, this.replay, this.stored);
    if (result === "missing") return this.saveAnew(database);
    if (result === "changed") return isLiveId(this.id) ? this.saveMerged(database) : this.saveAsCopy(database);
    this.see(result);
    this.failure = undefined;
    this.deleted = false;
  }

  private saveAnew(database: Database): Promise<void> {
    this.stored = undefined;
    if (this.wasEvicted(database)) this.listener.evicted(this);
    return this.write(database);
  }

  /** Every tab records the same events of a feed, so the longer replay holds the other, and no copy is needed. */
  private async saveMerged(database: Database): Promise<void> {
    const latest = await loadReplay(database, this.id, this.stored?.replay);
    if (!latest) return this.saveAnew(database);
    const [ours, theirs] = [this.replay, latest.replay];
    const edits = editsOf(ours.header, this.stored?.replay.header ?? this.firstHeader);
    const longer = ours.length > theirs.length ? ours : theirs;
    const isLevel = longer === theirs && Object.keys(edits).length === 0;
    this.see(latest);
    this.replay = isLevel ? theirs : longer.withHeader({ ...theirs.header, ...edits });
    this.failure = undefined;
    this.listener.caughtUp(this);
    return this.write(database);
  }

  private saveAsCopy(database: Database): Promise<void> {
    const { header } = this.replay;
    this.id = newId();
    this.label = `${this.name} (copy)`;
    if (header.title) this.replay = this.replay.withHeader({ ...header, title: this.label.slice(-1_000) });
    this.stored = undefined;
    this.listener.copied(this);
    return this.write(database);
  }
}

function editsOf(header: AnyHeader, before: AnyHeader): HeaderEdit {
  const keys = (["title", "notes", "cues", "overrides"] as const).filter((key) => !sameJson(header[key], before[key]));
  return Object.fromEntries(keys.map((key) => [key, header[key]]));
}

/** Not `randomUUID`, which a page served over plain HTTP from another host lacks. */
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join("");
}
