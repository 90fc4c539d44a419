import { liveQuery } from "dexie";
import type { Config } from "../../engine/config/schema.ts";
import type { CueSheet } from "../../engine/timeline/cue-sheet.ts";
import type { StoredArt } from "../art/images.ts";
import type { Replay } from "../playback/replay.ts";
import { describeFailure, reopened, type Database, type ReplayRecord } from "./database.ts";
import { ReplayFile, type FileListener } from "./replay-file.svelte.ts";
import { findReplay, loadReplay, markDeleted, purgeDeleted } from "./replays.ts";
import { Shelf } from "./shelf.svelte.ts";

/** All that the studio keeps. Without a database, or with one that fails, it works from memory. */
export class Library {
  readonly database: Database | undefined;
  readonly configs: Shelf<Config>;
  readonly cueSheets: Shelf<CueSheet>;
  readonly art: Shelf<StoredArt>;
  readonly journal: Shelf<unknown>;
  /** The stored replays, deleted ones too, newest first. */
  records: readonly ReplayRecord[] = $state.raw([]);
  /** Why the browser last refused something other than a replay's save. */
  failure: string | undefined = $state();

  /** The open replay, and any that are not saved yet: closing those would lose them. */
  private files: readonly ReplayFile[] = $state.raw([]);
  private readonly listener: FileListener;

  constructor(database: Database | undefined, listener: FileListener) {
    const fail = (error: unknown): void => void (this.failure = describeFailure(error));
    this.database = database;
    this.listener = listener;
    this.configs = new Shelf(database?.configs, fail);
    this.cueSheets = new Shelf(database?.cueSheets, fail);
    this.art = new Shelf(database?.art, fail);
    this.journal = new Shelf(database?.journal, fail);
    if (!database) return;
    liveQuery(() => database.replays.toArray()).subscribe({ next: (records) => this.list(records), error: fail });
    reopened(database).subscribe(() => void this.retry());
  }

  /** The replays that only this tab's memory holds. */
  get unsaved(): ReplayFile[] {
    return this.files.filter(({ status }) => status === "unsaved");
  }

  async start(): Promise<void> {
    await this.refresh();
    void this.ask(purgeDeleted);
    void navigator.storage?.persist?.().catch(() => false);
  }

  async refresh(): Promise<void> {
    await this.ask(async (database) => this.list(await database.replays.toArray()));
  }

  /** A file that is not saved until it changes, or is told to. */
  create(replay: Replay, label: string): ReplayFile {
    return new ReplayFile(this.database, this.listener, { replay, label });
  }

  async load(id: string): Promise<ReplayFile | undefined> {
    const held = this.files.find((file) => file.id === id);
    if (held) return held;
    const stored = await this.ask((database) => loadReplay(database, id));
    return stored && !stored.record.deletedAt ? new ReplayFile(this.database, this.listener, stored) : undefined;
  }

  /** The library's file with just this header and these events, if there is one. */
  async find(replay: Replay): Promise<ReplayFile | undefined> {
    const stored = await this.ask((database) => findReplay(database, replay));
    if (!stored) return undefined;
    return this.files.find(({ id }) => id === stored.record.id) ?? new ReplayFile(this.database, this.listener, stored);
  }

  /** Keeps `file` in memory, and lets go of the others that are safely stored. */
  hold(file: ReplayFile): void {
    this.files = [...this.files.filter((held) => held !== file && held.status !== "saved"), file];
  }

  /** Returns a function that undoes it. */
  async delete(id: string): Promise<() => Promise<void>> {
    const held = this.files.find((file) => file.id === id);
    await held?.save();
    this.files = this.files.filter((file) => file !== held);
    await this.setDeleted(id, true);
    return async () => {
      if (held?.status === "unsaved") this.files = [...this.files, held];
      await this.setDeleted(id, false);
    };
  }

  async setDeleted(id: string, deleted: boolean): Promise<void> {
    await this.ask((database) => markDeleted(database, id, deleted));
    await this.refresh();
  }

  async emptyBin(): Promise<void> {
    await this.ask((database) => purgeDeleted(database, Infinity));
    await this.retry();
  }

  /** Stores whatever memory holds and the database lacks. */
  async retry(): Promise<void> {
    this.failure = undefined;
    await this.ask((database) => database.open());
    await this.refresh();
    await Promise.all(this.files.map((file) => file.save()));
    await Promise.all([this.configs, this.cueSheets, this.art, this.journal].map((shelf) => shelf.storeMissing()));
  }

  private list(records: ReplayRecord[]): void {
    this.records = records.sort((a, b) => b.updatedAt - a.updatedAt);
    for (const file of this.files) void file.follow(records.find(({ id }) => id === file.id));
  }

  private async ask<T>(query: (database: Database) => Promise<T>): Promise<T | undefined> {
    try {
      return this.database && (await query(this.database));
    } catch (error) {
      this.failure = describeFailure(error);
      return undefined;
    }
  }
}
