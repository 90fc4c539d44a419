import { liveQuery } from "dexie";
import type { AnyConfig } from "../../engine/declare/index.ts";
import { DEFAULT_GAME } from "../../engine/games/built-in.ts";
import { InputError } from "../../engine/input/index.ts";
import type { CueSheet } from "../../engine/timeline/index.ts";
import type { StoredArt } from "../art/images.ts";
import type { Replay } from "../playback/replay.ts";
import type { StoredSound } from "../sound/recordings.ts";
import { guardWrites, isNewerThanPage, nameOf, reopened, type Database, type ReplayRecord } from "./database.ts";
import { describeFailure } from "./failure.ts";
import { Persistence } from "./persistence.svelte.ts";
import { ReplayFile, type FileListener } from "./replay-file.svelte.ts";
import { allRecords, findReplay, isLiveId, loadReplay, markDeleted, purgeDeleted, removeIfEmpty } from "./replays.ts";
import { partOf, Shelf, type Named } from "./shelf.svelte.ts";

/** All that the studio keeps. Without a database, or with one that fails, it works from memory. */
export class Library {
  readonly database: Database | undefined;
  /** By table. Configs and cue sheets belong to a game: see `configsOf` and `cueSheetsOf`. */
  readonly shelves: Readonly<
    Record<"configs" | "gameConfigs", Shelf<AnyConfig>> &
      Record<"cueSheets" | "gameCueSheets", Shelf<CueSheet>> &
      Record<"art" | "sounds" | "journal", Shelf<unknown>>
  >;
  readonly art: Shelf<StoredArt>;
  readonly sounds: Shelf<StoredSound>;
  readonly journal: Shelf<unknown>;
  readonly persistence = new Persistence();
  /** The stored replays, deleted ones too, newest first. */
  records: readonly ReplayRecord[] = $state.raw([]);
  /** Why the browser last refused something other than a replay's save. */
  failure: string | undefined = $state();
  /** A newer Arcana has upgraded the database. It is still read, and never written. */
  outdated: boolean = $state(false);

  /** The open replay, and any that are not saved yet: closing those would lose them. */
  private files: readonly ReplayFile[] = $state.raw([]);
  private readonly listener: FileListener;

  constructor(database: Database | undefined, listener: FileListener) {
    const fail = (error: unknown): void => void (this.failure = describeFailure(error));
    this.database = database;
    this.listener = listener;
    if (database) guardWrites(database, () => this.persistence.saving());
    this.art = new Shelf(database?.art, fail);
    this.sounds = new Shelf(database?.sounds, fail);
    this.journal = new Shelf(database?.journal, fail);
    this.shelves = {
      configs: new Shelf(database?.configs, fail),
      cueSheets: new Shelf(database?.cueSheets, fail),
      art: this.art,
      sounds: this.sounds,
      journal: this.journal,
      gameConfigs: new Shelf(database?.gameConfigs, fail),
      gameCueSheets: new Shelf(database?.gameCueSheets, fail),
    };
    if (!database) return;
    database.on("ready", () => void (this.outdated = isNewerThanPage(database)), true);
    liveQuery(() => allRecords(database)).subscribe({ next: (records) => this.list(records), error: fail });
    reopened(database).subscribe(() => void this.retry());
  }

  /** The replays that only this tab's memory holds. */
  get unsaved(): ReplayFile[] {
    return this.files.filter(({ status }) => status === "unsaved");
  }

  /** The stored replays that are not deleted, newest first. */
  get kept(): ReplayRecord[] {
    return this.records.filter(({ deletedAt }) => !deletedAt);
  }

  has(id: string): boolean {
    return [...this.kept, ...this.unsaved].some((entry) => entry.id === id);
  }

  configsOf(gameId: string): Named<AnyConfig> {
    return gameId === DEFAULT_GAME.id ? this.shelves.configs : partOf(this.shelves.gameConfigs, gameId);
  }

  cueSheetsOf(gameId: string): Named<CueSheet> {
    return gameId === DEFAULT_GAME.id ? this.shelves.cueSheets : partOf(this.shelves.gameCueSheets, gameId);
  }

  async start(): Promise<void> {
    await this.refresh();
    void this.ask(purgeDeleted);
  }

  async refresh(): Promise<void> {
    await this.ask(async (database) => this.list(await allRecords(database)));
  }

  /** A file that is not saved until it changes, or is told to. A label that is taken gets a number. */
  create(replay: Replay, label: string, id?: string): ReplayFile {
    const taken = [...this.records.map(nameOf), ...this.unsaved.map(({ name }) => name)];
    let free = label;
    for (let number = 2; taken.includes(free); number++) free = `${label} ${number}`;
    return new ReplayFile(this.database, this.listener, { replay, label: free, id });
  }

  async load(id: string): Promise<ReplayFile | undefined> {
    const held = this.files.find((file) => file.id === id);
    if (held && held.status !== "deleted") return held;
    const stored = await this.ask((database) => loadReplay(database, id));
    return stored && !stored.record.deletedAt ? new ReplayFile(this.database, this.listener, stored) : undefined;
  }

  /** The library's file with just this header and these events, if there is one that can be played on. */
  async find(replay: Replay): Promise<ReplayFile | undefined> {
    const stored = await this.ask((database) => findReplay(database, replay, (id) => !isLiveId(id)));
    if (!stored) return undefined;
    return this.files.find(({ id }) => id === stored.record.id) ?? new ReplayFile(this.database, this.listener, stored);
  }

  /** The first replay that passes a test, trying `id` first: a copy or a restored replay has another. */
  async locate(id: string, passes: (replay: Replay) => boolean): Promise<ReplayFile | undefined> {
    const others = [...this.unsaved, ...this.kept].map((entry) => entry.id).filter((other) => other !== id);
    for (const candidate of [id, ...others]) {
      const file = await this.load(candidate);
      if (file && passes(file.replay)) return file;
    }
    return undefined;
  }

  /** Changes a file that may not be open, and keeps it in memory in case its save fails. */
  change(file: ReplayFile, replay: Replay): Promise<void> {
    if (!this.files.includes(file)) this.files = [file, ...this.files];
    return file.change(replay);
  }

  /** Keeps `file` in memory, and lets go of the others that are safely stored. */
  hold(file: ReplayFile): void {
    const pending = this.files.filter(({ status }) => status === "saving" || status === "unsaved");
    this.files = [...pending.filter((held) => held !== file), file];
  }

  /** Returns a function that undoes it, as `undelete` does. */
  async delete(id: string, name: string): Promise<() => Promise<void>> {
    const held = this.files.find((file) => file.id === id);
    await held?.save();
    this.files = this.files.filter((file) => file !== held);
    const marked = await this.ask((database) => markDeleted(database, id, true));
    if (marked === undefined && this.kept.some((record) => record.id === id)) {
      if (held) this.files = [...this.files, held];
      throw new InputError(`“${name}” was not deleted. ${this.failure}`);
    }
    await this.refresh();
    return async () => {
      if (marked) await this.undelete(id, name);
      if (held?.status === "unsaved") this.files = [...this.files, held];
    };
  }

  /** Throws where it can't be brought back. */
  async undelete(id: string, name: string): Promise<void> {
    const found = await this.ask((database) => markDeleted(database, id, false));
    await this.refresh();
    if (found === undefined) throw new InputError(`“${name}” was not restored. ${this.failure}`);
    if (!found) throw new InputError(`“${name}” was removed for good, so it can't be brought back.`);
  }

  async discardIfEmpty(id: string): Promise<void> {
    this.files = this.files.filter((file) => file.id !== id || file.replay.length > 0);
    await this.ask((database) => removeIfEmpty(database, id));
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
    await Promise.all(Object.values(this.shelves).map((shelf) => shelf.storeMissing()));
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
