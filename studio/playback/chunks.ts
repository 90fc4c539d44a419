import { LRUCache } from "lru-cache";
import type { AnyEvent, Turn, Vocabulary } from "../../engine/events/index.ts";
import { LineBuffer, vocabularyOf, type AnyHeader } from "../../engine/log/index.ts";
import { startAfter, type Start } from "../../engine/state/index.ts";

/** What lists and strips show of a turn, without reading its events. */
export interface TurnInfo {
  /** Of its first event. */
  readonly seq: number;
  readonly length: number;
  /** Absent for a command between rounds. */
  readonly round?: RoundInfo;
}

export interface RoundInfo {
  readonly seed: number;
  readonly round: number;
  readonly book?: number;
  readonly bet: number;
  readonly win: number;
  readonly feature: string | null;
}

/**
 * Whole turns, about a thousand events of them, as the lines of a log. Text is small, and quick to store and load,
 * so a replay of any length stays in memory, and only the events in use are parsed.
 */
export interface Chunk {
  /** The state before its first turn. */
  readonly start: Start;
  readonly turns: readonly TurnInfo[];
  readonly text: string;
}

const CHUNK_EVENTS = 1_000;
const buffer = new LineBuffer();
/** Of the chunks in use. An event takes the place of its line when it is first asked for. */
const lines = new LRUCache<Chunk, (string | AnyEvent)[]>({ max: 32, memoMethod: ({ text }) => linesIn(text) });

/** Those from one `seq` to another, or all. */
export function eventsOf(chunk: Chunk, first: number = chunk.turns[0]!.seq, last = Infinity): AnyEvent[] {
  const [all, { seq }] = [lines.memo(chunk), chunk.turns[0]!];
  return all
    .slice(first - seq, last - seq + 1)
    .map((line, at) => (typeof line === "string" ? (all[first - seq + at] = JSON.parse(line) as AnyEvent) : line));
}

/** Of whole lines that have been checked. */
export function eventsIn(text: string): AnyEvent[] {
  return linesIn(text).map((line) => JSON.parse(line) as AnyEvent);
}

function linesIn(text: string): string[] {
  return text.split("\n").slice(0, -1);
}

/** Packs turns into chunks. The same turns give the same chunks, however they are handed over. */
export class ChunkWriter {
  /** All but the last, which more turns may join. */
  readonly full: Chunk[];
  private readonly vocabulary: Vocabulary;
  private start: Start;
  private events: AnyEvent[] = [];
  private turns: TurnInfo[] = [];

  /** Goes on from `chunks`, which are of a log with this header. */
  constructor(header: AnyHeader, chunks: readonly Chunk[] = []) {
    const last = chunks.at(-1);
    this.full = chunks.slice(0, -1);
    this.vocabulary = vocabularyOf(header);
    this.start = last?.start ?? header.start;
    if (!last) return;
    this.events = eventsOf(last);
    this.turns = [...last.turns];
  }

  add(turn: Turn): void {
    if (this.events.length >= CHUNK_EVENTS) {
      this.full.push(this.openChunk());
      this.start = startAfter(this.start, this.events, this.vocabulary);
      this.events = [];
      this.turns = [];
    }
    for (const event of turn) this.events.push(event);
    this.turns.push(infoOf(turn));
  }

  chunks(): Chunk[] {
    return this.turns.length > 0 ? [...this.full, this.openChunk()] : [];
  }

  private openChunk(): Chunk {
    return { start: this.start, turns: [...this.turns], text: buffer.add(this.events).takeText() };
  }
}

function infoOf(turn: Turn): TurnInfo {
  const [first, last] = [turn[0]!, turn.at(-1)!];
  const info = { seq: first.seq, length: turn.length };
  if (first.type !== "RoundStarted" || last.type !== "RoundEnded") return info;
  const feature = turn.find((event) => event.type === "FeatureTriggered")?.feature ?? null;
  const { seed, round, bet, book } = first;
  return { ...info, round: { seed, round, bet, win: last.win, feature, ...(book !== undefined && { book }) } };
}
