// What was played, in the browser's IndexedDB. All files that are opened from disk may share one database.
import Dexie, { type Table } from "dexie";
import type { Start } from "../../engine/state/index.ts";
import { recall, remember } from "../storage/preferences.ts";

/** One turn that was played. */
export interface Entry {
  /** Its lines of the log. */
  readonly text: string;
  readonly start: Start;
  /** How many rounds the sitting has, with this turn. */
  readonly rounds: number;
  readonly time: number;
  /** False until the player has seen how it ends. */
  readonly shown: boolean;
}

/** One log's worth of play. */
export interface Sitting {
  readonly game: string;
  /** A build goes on with the latest sitting that has its identity. */
  readonly identity: string;
  /** The log's first line. */
  readonly header: string;
}

/** How far a tab has got with a sitting. */
export interface Bookmark {
  readonly id: number;
  readonly entries: number;
}

export interface Earlier {
  readonly id: number;
  readonly header: string;
  readonly last: Entry;
}

export interface Sittings {
  /** The latest of this identity. Of the bookmark's, only its last entry and those after it. */
  read(identity: string, known?: Bookmark): Promise<{ id: number; from: number; entries: Entry[] } | undefined>;
  /** Gives its id. */
  begin(sitting: Sitting, entries: readonly Entry[]): Promise<number>;
  /** Says whether it could: another tab may have got there first, or the sitting may be gone. */
  append(after: Bookmark, entries: readonly Entry[]): Promise<boolean>;
  markShown(last: Bookmark): Promise<void>;
}

type Row = Entry & { readonly sitting: number; readonly index: number };

/** Kept at once, as a reload just after a round's end may come before the database has heard of it. */
const LAST_SHOWN = "build.shown";

export class SittingsDatabase implements Sittings {
  private readonly db = new Dexie("arcana-builds");
  private readonly sittings: Table<Sitting & { id?: number }, number>;
  private readonly rows: Table<Row, [number, number]>;

  constructor() {
    this.db.version(1).stores({ sittings: "++id, game, identity", rows: "[sitting+index]" });
    this.sittings = this.db.table("sittings");
    this.rows = this.db.table("rows");
  }

  read(identity: string, known?: Bookmark): ReturnType<Sittings["read"]> {
    return this.atOnce(async () => {
      const id = (await this.sittings.where({ identity }).primaryKeys()).at(-1);
      if (id === undefined) return undefined;
      const from = id === known?.id ? Math.max(0, known.entries - 1) : 0;
      const shown = recall(LAST_SHOWN) as Bookmark | null;
      if (shown?.id === id) await this.rows.update([id, shown.entries - 1], { shown: true });
      return { id, from, entries: await this.rowsOf(id, from).toArray() };
    });
  }

  begin(sitting: Sitting, entries: readonly Entry[]): Promise<number> {
    return this.atOnce(async () => {
      const id = await this.sittings.add({ ...sitting });
      await this.put({ id, entries: 0 }, entries);
      return id;
    });
  }

  append(after: Bookmark, entries: readonly Entry[]): Promise<boolean> {
    return this.atOnce(async () => {
      const isThere = (await this.sittings.where(":id").equals(after.id).count()) > 0;
      if (!isThere || (await this.rowsOf(after.id, after.entries).count()) > 0) return false;
      await this.put(after, entries);
      return true;
    });
  }

  async markShown({ id, entries }: Bookmark): Promise<void> {
    remember(LAST_SHOWN, { id, entries });
    await this.rows.update([id, entries - 1], { shown: true });
  }

  /** A game's sittings in which something was played, the latest first. */
  async list(game: string): Promise<Earlier[]> {
    const found: Earlier[] = [];
    for (const { id, header } of await this.sittings.where({ game }).toArray()) {
      const last = await this.rowsOf(id!).last();
      if (last) found.unshift({ id: id!, header, last });
    }
    return found;
  }

  async textOf({ id, header }: Earlier): Promise<string[]> {
    return [header, ...(await this.rowsOf(id).toArray()).map(({ text }) => text)];
  }

  delete({ id }: Earlier): Promise<void> {
    return this.atOnce(async () => {
      await this.rowsOf(id).delete();
      await this.sittings.delete(id);
    });
  }

  private atOnce<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.db.transaction("rw", [this.sittings, this.rows], work);
  }

  private rowsOf(id: number, from = 0): ReturnType<Table<Row, [number, number]>["toCollection"]> {
    return this.rows.where("[sitting+index]").between([id, from], [id, Infinity]);
  }

  private async put(after: Bookmark, entries: readonly Entry[]): Promise<void> {
    await this.rows.bulkAdd(entries.map((entry, at) => ({ ...entry, sitting: after.id, index: after.entries + at })));
  }
}
