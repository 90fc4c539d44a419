import type { Turn } from "../events/turns.ts";
import type { KnownEvent } from "../events/types.ts";
import { InputError, within } from "../input/errors.ts";
import { vocabularyOf } from "../log/games.ts";
import type { AnyHeader } from "../log/header.ts";
import type { AnyLog } from "../log/log.ts";
import { exactAmount } from "../rules/faults.ts";
import type { Book, Row } from "./book.ts";
import { entriesOf } from "./entries.ts";
import type { OnProgress } from "./files.ts";
import type { Finding } from "./finding.ts";
import type { Source } from "./folder.ts";
import { formatIds, isIn, type Ids } from "./ids.ts";
import { roundsOf, type ReadOptions, type Round, type Rounds } from "./rounds.ts";
import type { Place } from "./translate.ts";

/** Any more are only counted. */
export const MOST_FINDINGS = 1_000;

/** Where a round is put while its place in a log is of no account. No bet is as large as this balance. */
const ALONE: Place = { seq: 1, balance: 2 ** 50 };

interface Watch {
  readonly onProgress?: OnProgress | undefined;
  /** Hears of each book that is chosen. A file may be gone through again, and `at` then starts afresh. */
  readonly onBook?: (at: number, book: Book, row: Row | undefined, round: Round) => void;
}

/** What one reading of a whole file has found of the books that are chosen. */
export interface Checked {
  /** For the log of those books, with the findings as its notes. It opens at the first. */
  readonly header: AnyHeader;
  readonly books: number;
  readonly events: number;
  readonly findings: readonly Finding[];
  readonly findingCount: number;
  /** The place in the file of the last of them. */
  readonly last: number;
  /** Whether each has a higher id than the one before. */
  readonly isRising: boolean;
}

/** One mode's books, as a log. They are read twice, as a log's header declares what all its events hold. */
export class BookImport {
  readonly source: Source;
  private readonly rounds: Rounds;
  private readonly hasEffects: boolean;
  private excusesAtFirstFinding: number | undefined;

  constructor(source: Source, options: ReadOptions) {
    this.source = source;
    this.rounds = roundsOf(source, options);
    this.hasEffects = options.effects.length > 0;
  }

  /** After `check`: the types that were given effects, and that no book has. */
  get unseen(): readonly string[] {
    return this.rounds.survey?.unseen ?? [];
  }

  /** Reads the whole file, and checks the books of these ids, or all. Anything else comes after this. */
  async check(ids: Ids | undefined, watch: Watch = {}): Promise<Checked> {
    const { rounds, source } = this;
    // Effects are held against the fields that they name before they are played.
    if (this.hasEffects) {
      for await (const { read } of entriesOf(source, watch.onProgress)) this.learn(read());
      rounds.header();
    }
    const checked = await this.goThrough(ids, watch, !this.hasEffects);
    // A later book may have shown that a symbol is a wild, or an amount the cap.
    const mayBeExcused = checked.findingCount > 0 && this.excusesAtFirstFinding !== rounds.survey?.excuses;
    return mayBeExcused ? this.goThrough(ids, watch, false) : checked;
  }

  /** The rounds of the log that `checked` has the header of. */
  async *turns({ header, last }: Checked, ids: Ids | undefined, onProgress?: OnProgress): AsyncGenerator<Turn> {
    let place = { seq: 1, balance: header.start.balance };
    for await (const { at, read, row } of entriesOf(this.source, onProgress)) {
      const book = read();
      if (!ids || ids.some((range) => isIn(range, book.id))) {
        const turn = this.tidy(header, book, this.roundOf(book, row, place));
        place = { seq: place.seq + turn.length, balance: (turn.at(-1) as KnownEvent<"RoundEnded">).balance };
        yield turn;
      }
      if (at === last) return;
    }
  }

  /** The book at one place in the file, as a log of its own. */
  async logAt(place: number, onProgress?: OnProgress): Promise<AnyLog> {
    for await (const { at, read, row } of entriesOf(this.source, onProgress)) {
      if (at < place) continue;
      const book = read();
      const balance = betOf(this.roundOf(book, row, ALONE));
      const round = this.roundOf(book, row, { seq: 1, balance });
      const header = this.headerWith(balance, round.findings.slice(0, MOST_FINDINGS));
      return { header, events: this.tidy(header, book, round) };
    }
    throw new InputError(`${this.source.books.name}: has changed since it was read.`);
  }

  /** The places in the file of the books whose rounds pass a test. */
  async search(passes: (round: Turn) => boolean, onProgress?: OnProgress): Promise<number[]> {
    const places: number[] = [];
    for await (const { at, read, row } of entriesOf(this.source, onProgress)) {
      if (passes(this.roundOf(read(), row, ALONE).events)) places.push(at);
    }
    return places;
  }

  private async goThrough(ids: Ids | undefined, watch: Watch, learns: boolean): Promise<Checked> {
    const findings: Finding[] = [];
    const unmet = new Set(ids);
    let [books, events, findingCount, staked, last] = [0, 0, 0, 0, 0];
    let [lastId, isRising] = [-1, true];
    for await (const { at, read, row } of entriesOf(this.source, watch.onProgress)) {
      const book = read();
      if (learns) this.learn(book);
      const met = ids?.filter((range) => isIn(range, book.id));
      if (met?.length === 0) continue;
      for (const range of met ?? []) unmet.delete(range);
      const round = this.roundOf(book, row, { ...ALONE, seq: events + 1 });
      for (const finding of round.findings) {
        if (++findingCount <= MOST_FINDINGS) findings.push(finding);
        this.excusesAtFirstFinding ??= this.rounds.survey?.excuses;
      }
      watch.onBook?.(at, book, row, round);
      books++;
      events += round.events.length;
      staked += betOf(round);
      isRising &&= book.id > lastId;
      [last, lastId] = [at, book.id];
    }
    if (unmet.size > 0) throw new InputError(`${this.source.books.name}: has no book ${formatIds([...unmet])}.`);
    const header = this.headerWith(exactAmount(staked, "the credits for these books"), findings);
    return { header, books, events, findings, findingCount, last, isRising };
  }

  private headerWith(balance: number, findings: readonly Finding[]): AnyHeader {
    const header = this.rounds.header();
    const notes = findings.map(({ seq, text }) => ({ seq, text: text.charAt(0).toUpperCase() + text.slice(1) }));
    const found = notes.length > 0 && { notes, at: notes[0]!.seq };
    return { ...header, start: { ...header.start, balance }, ...found };
  }

  private learn(book: Book): void {
    this.inBook(book, () => this.rounds.learn(book));
  }

  private roundOf(book: Book, row: Row | undefined, place: Place): Round {
    return this.inBook(book, () => this.rounds.roundOf(book, row, place));
  }

  /** With each event's keys in their declared order. */
  private tidy(header: AnyHeader, book: Book, { events }: Round): Turn {
    const vocabulary = vocabularyOf(header);
    return this.inBook(book, () => events.map((event) => vocabulary.parse(event)));
  }

  private inBook<Result>({ id }: Book, work: () => Result): Result {
    return within(`${this.source.books.name}: book ${id}`, work);
  }
}

function betOf({ events }: Round): number {
  return (events[0] as KnownEvent<"RoundStarted">).bet;
}
