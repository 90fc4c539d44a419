import type { Turn, Vocabulary } from "../../../engine/events/index.ts";
import { FILE_LIMITS, InputError, quote } from "../../../engine/input/index.ts";
import { matchesIn, type Pattern } from "../../../engine/pattern/index.ts";
import { HEADER_FILE, type Mode } from "../../../engine/stake/index.ts";
import { isLanding } from "../../../engine/state/index.ts";
import type { PathFile } from "../../art/dropped.ts";
import { Replay } from "../../playback/replay.ts";
import { exportAmong, isPartOf, withFiles } from "../../sharing/books-drop.ts";
import { BooksReader } from "../../sharing/books-reader.ts";
import type { Listing, Reading } from "../../sharing/books-request.ts";
import { orderOf, type BookSort } from "./book-order.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Inspection } from "../debugging/inspection.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Screen } from "../screen.svelte.ts";
import { Task } from "../task.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly inspection: Inspection;
  readonly notices: Notices;
  readonly screen: Screen;
}

export const PAGE_LENGTH = 100;

/** A Stake Engine export, as a list of its books. It stays in its files: only a book that is opened enters the library. */
export class Books {
  reading: Reading | undefined = $state.raw();
  /** None without an index. */
  modes: readonly Mode[] = $state.raw([]);
  listing: Listing | undefined = $state.raw();
  /** Why there is no listing. */
  fault: string | undefined = $state();
  sort: BookSort = $state.raw({ by: "id", falling: false });
  page = $state(0);
  /** The text of the pattern to search for. */
  wanted = $state("");
  found: { readonly pattern: Pattern; readonly places: readonly number[] } | undefined = $state.raw();
  /** The place of the book that was last opened. */
  opened: number | undefined = $state();
  readonly order = $derived(this.listing ? orderOf(this.listing, this.sort, this.found?.places) : new Uint32Array());

  readonly listTask: Task;
  readonly searchTask: Task;
  readonly openTask: Task;

  private readonly parts: Parts;
  private reader: BooksReader | undefined;

  constructor(parts: Parts) {
    this.parts = parts;
    const fail = (error: unknown): void => parts.notices.fail(error);
    this.listTask = new Task((error) => (error instanceof InputError ? (this.fault = error.message) : fail(error)));
    this.searchTask = new Task(fail);
    this.openTask = new Task(fail);
  }

  /** Arcana's own books come with a header that declares their grid and events, so there is one way to read them. */
  get isPublished(): boolean {
    return this.reading?.files.has(HEADER_FILE) === true;
  }

  /** The files that the index names, and that were not given with it. */
  get lacking(): string[] {
    return this.modes
      .flatMap(({ events, weights }) => [events, weights])
      .filter((name) => !this.reading?.files.has(name));
  }

  /** Takes an export, or files that the index at hand was waiting for. Resolves to whether these were either. */
  async take(dropped: readonly PathFile[]): Promise<boolean> {
    const { reading, lacking } = this;
    if (reading && lacking.length > 0 && dropped.length > 0 && dropped.every((one) => isPartOf(lacking, one))) {
      this.show(withFiles(reading, dropped));
      return true;
    }
    const found = await exportAmong(dropped);
    if (found) this.show(found);
    return found !== undefined;
  }

  show(reading: Reading): void {
    this.modes = [];
    this.read(reading);
    this.parts.screen.dialog = undefined;
    this.parts.screen.view = "Books";
  }

  /** Reads the same files again, in another way. */
  change(part: Partial<Pick<Reading, "mode" | "padding" | "effects">> = {}): void {
    this.read({ ...this.reading!, ...part });
  }

  async useEffects(file: File): Promise<void> {
    this.change({ effects: { name: file.name, text: await file.slice(0, FILE_LIMITS.documentBytes + 1).text() } });
  }

  close(): void {
    this.forget();
    [this.reading, this.modes, this.wanted] = [undefined, [], ""];
  }

  cancelListing(): void {
    this.forget();
    this.fault = "Reading was cancelled.";
  }

  /** By another column, or by the same the other way. */
  sortBy(by: BookSort["by"]): void {
    this.sort = { by, falling: by === this.sort.by ? !this.sort.falling : by === "payout" || by === "events" };
    this.page = 0;
  }

  /** Without a pattern, all the books are listed again. */
  search(pattern: Pattern | undefined): void {
    const list = (found: Books["found"]): void => void ([this.found, this.page] = [found, 0]);
    this.searchTask.cancel();
    if (!pattern) return list(undefined);
    this.searchTask.start(
      (job) => this.reader!.ask({ kind: "search", pattern }, job),
      (places) => list({ pattern, places }),
    );
  }

  /** Opens the book at a place in the file: at an event, or else at its first finding or its first board. */
  open(at: number, seq?: number): void {
    const { desk, inspection, notices } = this.parts;
    const { mode, columns } = this.listing!;
    const label = `Book ${columns.id[at]} of ${this.reading!.title}, ${mode}`;
    const { pattern } = this.found ?? {};
    this.openTask.start(
      (job) => this.reader!.ask({ kind: "open", at }, job),
      (log) =>
        void notices.attempt(async () => {
          this.opened = at;
          const replay = Replay.of(log);
          const match = pattern && matchesIn(pattern, log.events)[0];
          const start = seq ?? match?.seq ?? log.header.at ?? firstBoardOf(log.events, replay.vocabulary);
          await desk.add(replay, label, start);
          if (log.header.notes?.some((note) => note.seq === start)) inspection.tab = "Notes";
        }),
    );
  }

  openById(text: string): void {
    const at = /^\s*\d+\s*$/.test(text) ? this.listing!.columns.id.indexOf(Number(text)) : -1;
    if (at < 0) this.parts.notices.fail(new InputError(`There is no book ${quote(text.trim())}.`));
    else this.open(at);
  }

  private read(reading: Reading): void {
    this.forget();
    this.reading = reading;
    const reader = (this.reader = new BooksReader());
    this.listTask.start(
      async (job) => {
        this.modes = await reader.ask({ kind: "modes", reading }, job);
        return reader.ask({ kind: "list", reading }, job);
      },
      (listing) => (this.listing = listing),
    );
  }

  private forget(): void {
    for (const task of [this.listTask, this.searchTask, this.openTask]) task.cancel();
    this.reader?.close();
    this.reader = this.listing = this.fault = this.found = this.opened = undefined;
    this.page = 0;
  }
}

/** The `seq` at which it has landed whole, as a board may come a reel at a time. */
function firstBoardOf(round: Turn, vocabulary: Vocabulary): number | undefined {
  const lands = round.map((event) => isLanding(event, vocabulary));
  return round.find((_, at) => lands[at] && !lands[at + 1])?.seq;
}
