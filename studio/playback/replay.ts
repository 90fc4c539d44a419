import { turnsOf, type AnyEvent, type Turn, type Vocabulary } from "../../engine/events/index.ts";
import { within } from "../../engine/input/index.ts";
import { cutEvents, headerLine, readLog, vocabularyOf, type AnyHeader, type AnyLog } from "../../engine/log/index.ts";
import { initialState, skipOver, startAfter, type Start, type State } from "../../engine/state/index.ts";
import { ChunkWriter, eventsOf, type Chunk, type TurnInfo } from "./chunks.ts";

/** The parts of a header that can change without changing any event. */
export type HeaderEdit = Partial<Pick<AnyHeader, "title" | "notes" | "cues" | "overrides">>;

/** A log of any length, as the studio holds it. It never changes: adding a round gives a new one. */
export class Replay {
  readonly header: AnyHeader;
  /** Without a project's wording in code, which `Now` adds. */
  readonly vocabulary: Vocabulary;
  readonly chunks: readonly Chunk[];
  readonly turns: readonly TurnInfo[];

  constructor(
    header: AnyHeader,
    chunks: readonly Chunk[] = [],
    turns: readonly TurnInfo[] = chunks.flatMap((chunk) => chunk.turns),
  ) {
    this.header = "at" in header ? withoutMoment(header) : header;
    this.vocabulary = vocabularyOf(header);
    this.chunks = chunks;
    this.turns = turns;
  }

  static of(log: AnyLog): Replay {
    return new Replay(log.header).append(turnsOf(log.events));
  }

  /** The number of events, which is the last position. */
  get length(): number {
    return this.lastSeqOf(this.turns.length - 1);
  }

  append(turns: Iterable<Turn>): Replay {
    const writer = new ChunkWriter(this.header, this.chunks);
    for (const turn of turns) writer.add(turn);
    return new Replay(this.header, writer.chunks());
  }

  /** `header` keeps this replay's config and start. */
  withHeader(header: AnyHeader): Replay {
    return new Replay(header, this.chunks, this.turns);
  }

  /** Throws if a log with the edited header could not be opened again. */
  edited(edit: HeaderEdit): Replay {
    const header = { ...this.header, ...edit };
    within("The replay can't hold that", () => readLog(headerLine(header)));
    return this.withHeader(header);
  }

  /** The index of the turn that holds `seq`; 0 for position 0. */
  turnAt(seq: number): number {
    return lastAtOrBefore(this.turns, seq, (turn) => turn.seq);
  }

  lastSeqOf(turn: number): number {
    const info = this.turns[turn];
    return info ? info.seq + info.length - 1 : 0;
  }

  /** Empty where there is no such turn, as in an empty replay. */
  eventsOf(turn: number): Turn {
    const info = this.turns[turn];
    return info ? eventsOf(this.chunkAt(info.seq), info.seq, this.lastSeqOf(turn)) : [];
  }

  eventAt(seq: number): AnyEvent | undefined {
    return seq >= 1 && seq <= this.length ? eventsOf(this.chunkAt(seq), seq, seq)[0] : undefined;
  }

  *eachTurn(first = 0, last: number = this.turns.length - 1): Generator<Turn> {
    for (let turn = first; turn <= last; turn++) yield this.eventsOf(turn);
  }

  /** The balance and wand before a turn. For the turn after the last, those at the end. */
  startOf(turn: number): Start {
    if (turn === 0) return this.header.start;
    const before = this.lastSeqOf(turn - 1);
    const chunk = this.chunkAt(before);
    // A round's end states the balance, so only a wand depends on the turns before it.
    const from = this.header.config.wand ? undefined : chunk.turns.findLast(({ round, seq }) => round && seq <= before);
    return startAfter(chunk.start, eventsOf(chunk, from?.seq, before), this.vocabulary);
  }

  /** The whole state before a turn, reduced from the start of the last round before it. */
  stateBefore(turn: number): State {
    let round = Math.max(0, turn - 1);
    while (round > 0 && !this.turns[round]!.round) round--;
    const start = initialState(this.startOf(round), this.vocabulary);
    return skipOver(start, [...this.eachTurn(round, turn - 1)].flat(), this.vocabulary);
  }

  /** Some turns as a log of their own. */
  cut(first: number, last: number = first): AnyLog {
    return cutEvents(this.header, this.startOf(first), [...this.eachTurn(first, last)].flat());
  }

  /** The log's text, in pieces: the whole may be too long for one string. */
  textParts(): string[] {
    return [headerLine(this.header), ...this.chunks.map(({ text }) => text)];
  }

  private chunkAt(seq: number): Chunk {
    return this.chunks[lastAtOrBefore(this.chunks, seq, (chunk) => chunk.turns[0]!.seq)]!;
  }
}

/** A log's moment is for the playhead, and no part of a replay. Even unset, older pages refuse the key in a stored row. */
function withoutMoment(header: AnyHeader): AnyHeader {
  const rest = { ...header };
  delete rest.at;
  return rest;
}

/** Binary search: the index of the last item whose key is at most `key`, or 0. */
export function lastAtOrBefore<T>(items: readonly T[], key: number, keyOf: (item: T) => number): number {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (keyOf(items[middle]!) <= key) low = middle;
    else high = middle - 1;
  }
  return low;
}
