import { substanceOf } from "../declare/manifest.ts";
import { turnsOf, type Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { formatPath, type FieldPath } from "../input/errors.ts";
import { requireLog } from "../input/require-log.ts";
import { sameJson } from "../input/same-json.ts";
import type { Start } from "../state/state.ts";
import type { IndexPair } from "./align.ts";
import { alignCommands, diffCells, differingFields, diffTurns, type CellChange, type EventRow } from "./diff-turns.ts";
import { gameIdOf, vocabularyOf } from "./games.ts";
import type { AnyHeader } from "./header.ts";
import type { AnyLog } from "./log.ts";
import type { LogStream } from "./read.ts";

export interface LogDiff<Event = AnyEvent> {
  /** The same start and the same events. The configs may still differ, in ways that did not show. */
  readonly same: boolean;
  /** Where the events first part. */
  readonly first: EventRow<Event> | undefined;
  /** The rounds, and commands between rounds, that differ, in order. */
  readonly turns: readonly TurnDiff<Event>[];
  /** What differs in the headers' `config` and `start`, and in what their manifests declare, wording and cues aside. */
  readonly settings: readonly SettingChange[];
}

export interface TurnDiff<Event = AnyEvent> {
  /** The turn's first event, which records its command. Absent in the log that lacks the turn. */
  readonly a: Event | undefined;
  readonly b: Event | undefined;
  readonly first: EventRow<Event>;
  /** Null where a log has no round here. */
  readonly win: { readonly a: number | null; readonly b: number | null };
  readonly cells: readonly CellChange[];
}

export interface SettingChange {
  /** Such as `config.symbols.WILD.baseWeight`. */
  readonly path: string;
  readonly a: unknown;
  readonly b: unknown;
}

/** Compares two logs with their rounds and spins aligned, so that one extra event does not make all the rest differ. */
export function diffLogs(a: AnyLog, b: AnyLog): LogDiff {
  requireLog(a);
  requireLog(b);
  const [sideA, sideB] = [a, b].map(({ header, events }): Side => {
    const turns = [...turnsOf(events)];
    return {
      vocabulary: vocabularyOf(header),
      start: header.start,
      commands: turns.map((turn) => turn[0]!),
      turnAt: (index) => turns[index]!,
    };
  });
  const turns = [...pairTurns(sideA!, sideB!)].flatMap(({ diff }) => diff ?? []);
  return diffOf(a.header, b.header, turns);
}

/** The same for two logs of books whose ids rise. It holds one book of each at a time. */
export async function diffBooks(a: LogStream, b: LogStream): Promise<LogDiff> {
  const logs = [a, b].map(({ header, turns }) => ({
    vocabulary: vocabularyOf(header),
    balance: header.start.balance,
    rest: turns[Symbol.asyncIterator](),
    next: undefined as Turn | undefined,
  }));
  const turns: TurnDiff[] = [];
  for (;;) {
    for (const log of logs) log.next ??= (await log.rest.next()).value as Turn | undefined;
    const numbers = logs.map(({ next }) => (next?.[0]!.type === "RoundStarted" ? next[0].round : Infinity));
    const lowest = Math.min(...numbers);
    if (lowest === Infinity) break;
    const [sideA, sideB] = logs.map((log, at): Side => {
      const { vocabulary, balance } = log;
      const turn = numbers[at] === lowest ? log.next! : [];
      if (turn.length > 0) Object.assign(log, { next: undefined, balance: balanceAfter(balance, turn) });
      return { vocabulary, start: { balance }, commands: turn.slice(0, 1), turnAt: () => turn };
    });
    for (const { diff } of pairTurns(sideA!, sideB!)) if (diff) turns.push(diff);
  }
  return diffOf(a.header, b.header, turns);
}

function diffOf(a: AnyHeader, b: AnyHeader, turns: readonly TurnDiff[]): LogDiff {
  const same = turns.length === 0 && sameJson(a.start, b.start);
  return { same, first: turns[0]?.first, turns, settings: diffSettings(a, b) };
}

/** A log that gives its turns one at a time, so that it need not all be parsed at once. */
export interface Side {
  readonly vocabulary: Vocabulary;
  readonly start: Start;
  /** Each turn's first event. */
  readonly commands: readonly AnyEvent[];
  turnAt(index: number): Turn;
}

/** Each pair of aligned turns, by index, with what differs between them if anything does. */
export function* pairTurns(a: Side, b: Side): Generator<{ indexes: IndexPair; diff: TurnDiff | undefined }> {
  let [balanceA, balanceB] = [a.start.balance, b.start.balance];
  for (const indexes of alignCommands(a.commands, b.commands)) {
    const turnA = indexes[0] === undefined ? [] : a.turnAt(indexes[0]);
    const turnB = indexes[1] === undefined ? [] : b.turnAt(indexes[1]);
    const lead = balanceB - balanceA;
    const first = areAlike(turnA, turnB, lead) ? undefined : diffTurns(turnA, turnB, lead).find(({ same }) => !same);
    const win = { a: winOf(turnA), b: winOf(turnB) };
    yield {
      indexes,
      diff: first && {
        a: turnA[0],
        b: turnB[0],
        first,
        win,
        cells: diffCells(turnA, a.vocabulary, turnB, b.vocabulary),
      },
    };
    [balanceA, balanceB] = [balanceAfter(balanceA, turnA), balanceAfter(balanceB, turnB)];
  }
}

export function diffSettings(a: AnyHeader, b: AnyHeader): SettingChange[] {
  return [...diffGames(a, b), ...changesIn(a.config, b.config, ["config"]), ...changesIn(a.start, b.start, ["start"])];
}

function diffGames(a: AnyHeader, b: AnyHeader): SettingChange[] {
  if (gameIdOf(a) !== gameIdOf(b)) return [{ path: "manifest.id", a: gameIdOf(a), b: gameIdOf(b) }];
  return changesIn(a.manifest && substanceOf(a.manifest), b.manifest && substanceOf(b.manifest), ["manifest"]);
}

/** Most turns are the same event for event, and need no aligning. */
function areAlike(a: Turn, b: Turn, lead: number): boolean {
  const reach = (event: AnyEvent): number => ("cause" in event ? event.seq - event.cause : 0);
  const alike = (event: AnyEvent, at: number): boolean =>
    reach(event) === reach(b[at]!) && differingFields(event, b[at]!, lead).length === 0;
  return a.length === b.length && a.every(alike);
}

function winOf(turn: Turn): number | null {
  const last = turn.at(-1);
  return last?.type === "RoundEnded" ? last.win : null;
}

function balanceAfter(before: number, turn: Turn): number {
  const last = turn.at(-1);
  return last?.type === "RoundEnded" ? last.balance : before + (last?.type === "CreditsAdded" ? last.amount : 0);
}

function changesIn(a: unknown, b: unknown, path: FieldPath): SettingChange[] {
  if (sameJson(a, b)) return [];
  const [membersA, membersB] = [membersOf(a), membersOf(b)];
  if (membersA && membersB) {
    const keys = new Set([...membersA.keys(), ...membersB.keys()]);
    const changes = [...keys].flatMap((key) => changesIn(membersA.get(key), membersB.get(key), [...path, key]));
    // With none, it is their order that differs.
    if (changes.length > 0) return changes;
  }
  return [{ path: formatPath(path), a, b }];
}

/** An object's members by key, and a list's by `id` where they have one. Other lists count as one value. */
function membersOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (!Array.isArray(value)) return new Map(Object.entries(value));
  const entries = value as readonly { id?: string; kind?: string }[];
  const named = entries.length > 0 && entries.every((entry) => entry?.id !== undefined && entry.kind === undefined);
  return named ? new Map(entries.map((entry) => [entry.id!, entry])) : undefined;
}
